#include "formats/assets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>

#include "core/input_file.hpp"
#include "core/source_text.hpp"
#include "formats/examples.hpp"
#include "formats/images/image_import.hpp"
#include "formats/meshes/mesh_import.hpp"
#include "formats/meshes/triangle_limit.hpp"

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

std::string AssetFinder::bytesOf(const std::filesystem::path& path) {
  if (path.is_relative()) {
    borrowed_.push_back(path.string());
    return std::string(findExampleAsset(path.string()).value_or(""));
  }
  return readFile(path, INT_MAX);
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
      return MeshAsset{{source, std::make_shared<const TriangleMesh>(weldedSurface(file.mesh))},
                       file.warnings};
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

std::vector<std::filesystem::path> AssetFinder::filesRead() const {
  std::vector<std::filesystem::path> files;
  for (const AssetPath& asset : read_) {
    std::ranges::copy_if(asset.withSideFiles(), std::back_inserter(files),
                         &std::filesystem::path::is_absolute);
  }
  return files;
}

ImageAsset loadImage(const std::filesystem::path& path, const std::filesystem::path& folder) {
  return AssetFinder({folder}).image(path.string());
}

MeshAsset loadMesh(const std::filesystem::path& path, const std::filesystem::path& folder) {
  return AssetFinder({folder}).mesh(path.string());
}

ShapeAsset loadShape(const std::filesystem::path& path, const std::filesystem::path& folder) {
  return AssetFinder({folder}).shape(path.string());
}

}  // namespace cloth
