#include "render/passes/textures.hpp"

#include <algorithm>

#include "render/passes/weave.hpp"

namespace cloth {
namespace {

/// Multiplies by alpha, so that the colour of transparent pixels cannot bleed into their neighbours, and
/// thins an image that is larger than the driver allows.
Image preparedForUpload(const Image& image) {
  GLint largest = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
  const int stride = (std::max(image.width, image.height) - 1) / largest + 1;
  Image result{(image.width - 1) / stride + 1, (image.height - 1) / stride + 1, {}};
  result.pixels.reserve(4 * static_cast<std::size_t>(result.width) * result.height);
  for (int y = 0; y < image.height; y += stride) {
    for (int x = 0; x < image.width; x += stride) {
      const std::uint8_t* pixel = &image.pixels[4 * (static_cast<std::size_t>(y) * image.width + x)];
      for (int c = 0; c < 3; ++c)
        result.pixels.push_back(static_cast<std::uint8_t>(pixel[c] * pixel[3] / 255));
      result.pixels.push_back(pixel[3]);
    }
  }
  return result;
}

}  // namespace

GLuint Textures::image(const std::shared_ptr<const LazyImage>& image, GLint wrap) {
  const std::shared_ptr<const LazyImage>& shown = image ? image : transparent_;
  const auto [entry, isNew] = images_.try_emplace(shown);
  if (isNew) {
    const Image ready = preparedForUpload(shown->get());
    fillTexture(entry->second, {ready.width, ready.height}, ready.pixels.data(), wrap);
  } else {
    // Another sheet may have used it otherwise.
    setWrap(entry->second, wrap);
  }
  return entry->second;
}

GLuint Textures::weave(Fabric fabric) {
  const auto [entry, isNew] = weaves_.try_emplace(fabric);
  if (isNew) {
    const Image patch = weavePatch(fabric);
    fillTexture(entry->second, {patch.width, patch.height}, patch.pixels.data(), GL_REPEAT);
  }
  return entry->second;
}

void Textures::dropUnused() {
  std::erase_if(images_, [](const auto& entry) { return entry.first.expired(); });
}

}  // namespace cloth
