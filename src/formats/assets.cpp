#include "formats/assets.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/input_file.hpp"
#include "core/source_text.hpp"
#include "formats/examples.hpp"
#include "formats/images/image_import.hpp"
#include "formats/meshes/animation/point_cache.hpp"
#include "formats/meshes/animation/skinned_clip.hpp"
#include "formats/meshes/mesh_import.hpp"
#include "formats/meshes/rig_paint.hpp"
#include "formats/meshes/triangle_limit.hpp"
#include "formats/patterns/pattern_reader.hpp"
#include "scene/animation/mesh_motion.hpp"
#include "scene/scene_limits.hpp"

namespace cloth {
namespace {

/// Puts the file's name in front of what `read` has against it.
template <typename Read>
auto namingFile(const std::filesystem::path& path, Read read) {
  try {
    return read();
  } catch (const InputError& cause) {
    throw InputError(fmt::format("cannot read '{}': {}", path.string(), cause.what()));
  }
}

std::string clipsInWords(std::span<const Clip> clips) {
  return (clips.size() == 1 ? "the clip " : "the clips ") + listOfClips(clips);
}

Mesh setMoving(Mesh mesh, const PolygonMesh& source, std::shared_ptr<const Animation> animation,
               Playback playback) {
  MovingSurface surface = movingSurface(source, std::move(animation));
  mesh.content = std::make_shared<const TriangleMesh>(std::move(surface.rest));
  playback.motion = std::make_shared<const MeshMotion>(std::move(surface.motion));
  mesh.playback = std::move(playback);
  return mesh;
}

std::string withSlashes(std::string path) {
  std::ranges::replace(path, '\\', '/');
  return path;
}

}  // namespace

std::filesystem::path AssetFinder::find(const std::string& written) const {
  std::error_code error;
  for (const std::filesystem::path& folder : folders_) {
    for (const std::string& spelling : {written, withSlashes(written)}) {
      if (written.find('\0') != std::string::npos || !is_regular_file(folder / spelling, error)) continue;
      std::filesystem::path found = canonical(folder / spelling, error);
      // A link's own name may be all that tells the format.
      if (found.extension() != std::filesystem::path(spelling).extension())
        found = absolute(folder / spelling, error);
      if (!error) return found;
    }
  }
  return findExampleAsset(written) ? written : std::string();
}

std::string AssetFinder::bytesOf(const std::filesystem::path& path, std::uintmax_t limit) {
  if (path.is_relative()) {
    if (std::ranges::count(borrowed_, path.string()) == 0) borrowed_.push_back(path.string());
    return std::string(findExampleAsset(path.string()).value_or(""));
  }
  return readFile(path, limit);
}

template <typename Content, typename Read>
Content AssetFinder::readOnce(Cache<Content>& cache, const std::string& written, Read read) {
  const std::filesystem::path path = find(written);
  if (path.empty()) {
    const bool anchored = !folders_.empty() && !folders_.front().empty() &&
                          std::filesystem::path(withSlashes(written)).is_relative();
    throw InputError(fmt::format("cannot find the file '{}'{}", printable(written, 400),
                                 anchored ? fmt::format(" in '{}'", folders_.front().string()) : ""));
  }
  try {
    if (!cache.contains(path)) cache.emplace(path, read(path));
  } catch (const InputError& refusal) {
    cache.emplace(path, refusal);
  }
  if (const auto* refusal = std::get_if<InputError>(&cache.at(path))) throw *refusal;
  return std::get<Content>(cache.at(path));
}

ImageAsset AssetFinder::openImage(const std::string& written, TextureDecoding decoding) {
  ImageAsset asset = readOnce(images_, written, [&](const std::filesystem::path& path) {
    std::string bytes = namingFile(path, [&] { return bytesOf(path); });
    namingFile(path, [&] { checkImage(bytes); });
    auto decode = [path, bytes = std::move(bytes)] {
      return namingFile(path, [&] { return decodeImage(bytes); });
    };
    return ImageAsset{read_.emplace_back(path), std::make_shared<const LazyImage>(std::move(decode))};
  });
  if (decoding == TextureDecoding::AtOnce) asset.content->get();
  return asset;
}

ImageAsset AssetFinder::image(const std::string& written) {
  return openImage(written, TextureDecoding::AtOnce);
}

ImageAsset AssetFinder::texture(const std::string& written) { return openImage(written, textures_); }

MeshAsset AssetFinder::mesh(const std::string& written) {
  return readOnce(meshes_, written, [&](const std::filesystem::path& path) {
    return namingFile(path, [&] {
      if (path.is_absolute()) checkTrianglesOfFile(path);
      MeshFile file = importMesh(bytesOf(path), path);
      const AssetPath& source = read_.emplace_back(path, std::move(file.sideFiles));
      MeshAsset asset{{source, std::make_shared<const TriangleMesh>(weldedSurface(file.mesh))},
                      file.warnings};
      if (file.rig) asset.mesh.paint = paintOfRig(*file.rig, file.mesh);
      if (file.rig && !file.rig->clips.empty()) {
        asset.clipNotice =
            fmt::format("this mesh stays still, though its file has {}; to move it, add 'play'",
                        clipsInWords(file.rig->clips));
        filesWithClips_[path] = std::make_shared<const MeshFile>(std::move(file));
      }
      return asset;
    });
  });
}

Mesh AssetFinder::playingMesh(const std::string& written, const std::string& clip) {
  return readOnce(playingMeshes_[clip], written, [&](const std::filesystem::path& path) {
    if (!filesWithClips_.contains(path))
      throw InputError(fmt::format("there is nothing to play: '{}' has no clips", path.string()));
    const MeshFile& file = *filesWithClips_[path];
    const Clip* found = findClip(file.rig->clips, clip);
    if (!found) {
      throw InputError(fmt::format("there is no clip '{}' in '{}'; it has {}", printable(clip), path.string(),
                                   clipsInWords(file.rig->clips)));
    }
    return namingFile(path, [&] {
      return setMoving(mesh(written).mesh, file.mesh, skinnedClip(file.rig, *found), {.clip = clip});
    });
  });
}

Mesh AssetFinder::cachedMesh(const std::string& written, const std::string& cache) {
  const std::filesystem::path meshFile = find(written);
  return readOnce(cachedMeshes_[meshFile], cache, [&](const std::filesystem::path& path) {
    // A cache has a point for each vertex that a Shape of the file has.
    const bool isObj = sameWord(meshFile.extension().string(), ".obj");
    const MeshFile file = namingFile(meshFile, [&] {
      return importMesh(bytesOf(meshFile), meshFile, isObj ? MeshDetail::Surface : MeshDetail::Whole);
    });
    return namingFile(path, [&] {
      return setMoving(mesh(written).mesh, file.mesh, openPointCache(path, file.mesh.vertices.size()),
                       {.cache = read_.emplace_back(path)});
    });
  });
}

ShapeAsset AssetFinder::shape(const std::string& written) {
  return readOnce(shapes_, written, [&](const std::filesystem::path& path) {
    return namingFile(path, [&] {
      if (path.is_absolute()) checkTrianglesOfFile(path);
      MeshFile file = importMesh(bytesOf(path), path, MeshDetail::Whole);
      if (file.mesh.faceEnds.empty()) throw InputError("it has no faces");
      const AssetPath& source = read_.emplace_back(path, std::move(file.sideFiles));
      return ShapeAsset{{source, std::make_shared<const PolygonMesh>(std::move(file.mesh))}, file.warnings};
    });
  });
}

Asset<Pattern> AssetFinder::pattern(const std::string& written) {
  return readOnce(patterns_, written, [&](const std::filesystem::path& path) {
    std::string bytes = namingFile(path, [&] { return bytesOf(path, kMaxPatternBytes); });
    Pattern read = readPattern(decodeText(std::move(bytes)), path.string());
    return Asset<Pattern>{read_.emplace_back(path), std::make_shared<const Pattern>(std::move(read))};
  });
}

std::vector<std::filesystem::path> AssetFinder::filesRead() const {
  std::vector<std::filesystem::path> files;
  for (const AssetPath& asset : read_) {
    std::ranges::copy_if(asset.withSideFiles(), std::back_inserter(files),
                         &std::filesystem::path::is_absolute);
  }
  return files;
}

ImageAsset loadImage(const std::filesystem::path& path) {
  return AssetFinder({std::filesystem::path()}).image(path.string());
}

MeshAsset loadMesh(const std::filesystem::path& path) {
  return AssetFinder({std::filesystem::path()}).mesh(path.string());
}

ShapeAsset loadShape(const std::filesystem::path& path) {
  return AssetFinder({std::filesystem::path()}).shape(path.string());
}

}  // namespace cloth
