#include "formats/assets.hpp"

#include <fmt/core.h>
#include <stb_image.h>

#include <algorithm>
#include <climits>

#include "cloth/error.hpp"
#include "core/input_file.hpp"
#include "core/source_text.hpp"
#include "formats/examples.hpp"
#include "formats/meshes/mesh_import.hpp"
#include "formats/meshes/triangle_limit.hpp"
#include "scene/scene_limits.hpp"

namespace cloth {
namespace {

/// Read from the header alone. stb gives no size for a PNG that is too large for it.
std::array<std::int64_t, 2> imageSize(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG") && bytes.size() >= 24) {
    std::array<std::int64_t, 2> size{};
    for (int i = 0; i < 8; ++i) size[i / 4] = size[i / 4] << 8 | static_cast<unsigned char>(bytes[16 + i]);
    return size;
  }
  if (!bytes.starts_with("\xFF\xD8")) throw InputError("it is not a PNG or a JPEG");
  int width = 0;
  int height = 0;
  stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                        &width, &height, nullptr);
  return {width, height};
}

Image decodeImage(std::string_view bytes) {
  if (const auto [width, height] = imageSize(bytes); std::max(width, height) > kMaxTextureSide) {
    throw InputError(
        fmt::format("it is {}x{} pixels; the limit is {} a side", width, height, kMaxTextureSide));
  }
  Image image;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                            &image.width, &image.height, nullptr, 4),
      stbi_image_free);
  if (!pixels) {
    const std::string_view reason = stbi_failure_reason() ? stbi_failure_reason() : "";
    if (reason == "outofmem") throw std::bad_alloc();
    throw InputError(fmt::format("the image is damaged or cut short ({})", printable(reason)));
  }
  image.pixels.assign(pixels.get(), pixels.get() + std::size_t{4} * image.width * image.height);
  return image;
}

/// Puts the file's name in front of what `read` has against it.
template <typename Read>
auto namingFile(const std::filesystem::path& path, Read read) {
  try {
    return read();
  } catch (const InputError& cause) {
    throw InputError(fmt::format("cannot read '{}': {}", path.string(), cause.what()));
  }
}

}  // namespace

std::filesystem::path AssetFinder::find(const std::string& written) const {
  std::string slashed = written;
  std::ranges::replace(slashed, '\\', '/');
  std::error_code error;
  for (const std::filesystem::path& folder : folders_) {
    for (const std::string& spelling : {written, slashed}) {
      if (written.find('\0') != std::string::npos || !is_regular_file(folder / spelling, error)) continue;
      std::filesystem::path found = canonical(folder / spelling, error);
      // A link's own name may be all that tells the format.
      if (found.extension() != std::filesystem::path(spelling).extension())
        found = absolute(folder / spelling, error);
      if (!error) return found;
    }
  }
  if (findExampleAsset(written)) return written;
  const bool anchored =
      !folders_.empty() && !folders_.front().empty() && std::filesystem::path(slashed).is_relative();
  throw InputError(fmt::format("cannot find the file '{}'{}", printable(written, 400),
                               anchored ? fmt::format(" in '{}'", folders_.front().string()) : ""));
}

std::string AssetFinder::bytesOf(const std::filesystem::path& path) {
  if (path.is_relative()) {
    borrowed_.push_back(path.string());
    return std::string(findExampleAsset(path.string()).value_or(""));
  }
  return readFile(path, INT_MAX);
}

template <typename Content, typename Read>
Asset<Content> AssetFinder::readOnce(Cache<Content>& cache, const std::string& written, Read read) {
  const std::filesystem::path path = find(written);
  if (const auto refusal = cache.refusals.find(path); refusal != cache.refusals.end()) throw refusal->second;
  std::shared_ptr<const Content>& content = cache.contents[path];
  try {
    if (!content) content = std::make_shared<const Content>(read(path));
  } catch (const InputError& refusal) {
    cache.refusals.emplace(path, refusal);
    throw;
  }
  return {path, content};
}

Asset<Image> AssetFinder::image(const std::string& written) {
  return readOnce(images_, written, [&](const std::filesystem::path& path) {
    return namingFile(path, [&] { return decodeImage(bytesOf(path)); });
  });
}

Mesh AssetFinder::mesh(const std::string& written) {
  return readOnce(meshes_, written, [&](const std::filesystem::path& path) {
    const std::string bytes = namingFile(path, [&] {
      if (path.is_absolute()) checkTrianglesOfFile(path);
      return bytesOf(path);
    });
    return importMesh(bytes, path);
  });
}

Asset<Image> loadImage(const std::filesystem::path& path, const std::filesystem::path& folder) {
  return AssetFinder({folder}).image(path.string());
}

Mesh loadMesh(const std::filesystem::path& path, const std::filesystem::path& folder) {
  return AssetFinder({folder}).mesh(path.string());
}

}  // namespace cloth
