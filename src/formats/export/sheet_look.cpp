#include "formats/export/sheet_look.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>

#include "core/input_file.hpp"
#include "core/output_file.hpp"
#include "formats/export/png_bytes.hpp"
#include "formats/images/image_import.hpp"

namespace cloth {
namespace {

glm::dvec4 texelAt(const Image& image, glm::dvec2 uv) {
  const auto column = static_cast<std::size_t>(uv.x * image.width);
  const auto row = static_cast<std::size_t>(uv.y * image.height);
  const std::uint8_t* texel = &image.pixels[4 * (row * image.width + column)];
  return glm::dvec4(texel[0], texel[1], texel[2], texel[3]) / 255.0;
}

FabricSide sideThatCounts(const Appearance& look) {
  const bool frontIsPlain = !look.frontTexture.content && !look.texture.content;
  return frontIsPlain && look.backTexture.content ? FabricSide::Back : FabricSide::Front;
}

}  // namespace

SideLook::SideLook(const Scene& scene, std::size_t sheet, FabricSide side) : side_(side) {
  const Appearance& look = scene.sheets[sheet].appearance;
  const ImageAsset& own = side == FabricSide::Front ? look.frontTexture : look.backTexture;
  color_ = side == FabricSide::Front ? look.front : look.back;
  if (!scene.world.blending) color_.a = 1;
  texture_ = own.content ? own : look.texture;
  isMirrored_ = own.content && side == FabricSide::Back;
  stripes_ = look.stripes;
  stripeColor_ = look.stripeColor;
}

SideLook::SideLook(const Scene& scene, std::size_t sheet)
    : SideLook(scene, sheet, sideThatCounts(scene.sheets[sheet].appearance)) {}

glm::dvec4 SideLook::linearColor() const { return glm::clamp(glm::convertSRGBToLinear(color_), 0.0, 1.0); }

Image SideLook::image() const {
  constexpr int kPixelsPerBand = 32;
  constexpr int kMostPixelsForBands = 4096;
  const int bands = 2 * stripes_ + 1;
  const int across = side_ == FabricSide::Back ? 0 : 1;
  const Image* texture = texture_.content ? &texture_.content->get() : nullptr;
  glm::ivec2 size = texture ? glm::ivec2(texture->width, texture->height) : glm::ivec2(1);
  if (bands > 1) size[across] = std::max(size[across], std::min(bands * kPixelsPerBand, kMostPixelsForBands));

  Image baked{size.x, size.y, {}};
  baked.pixels.reserve(std::size_t{4} * size.x * size.y);
  Selection{}.forEach(size, [&](int x, int y) {
    const glm::dvec2 uv = (glm::dvec2(x, y) + 0.5) / glm::dvec2(size);
    const bool inStripe = static_cast<int>(uv[across] * bands) % 2 == 1;
    glm::dvec4 color = inStripe ? glm::dvec4(stripeColor_, color_.a) : color_;
    if (texture) {
      const glm::dvec4 texel = texelAt(*texture, {isMirrored_ ? 1 - uv.x : uv.x, uv.y});
      color = {glm::mix(glm::dvec3(color), glm::dvec3(texel), texel.a), color.a};
    }
    for (int channel = 0; channel < 4; ++channel)
      baked.pixels.push_back(static_cast<std::uint8_t>(std::lround(255 * color[channel])));
  });
  return baked;
}

/// An opaque PNG on disk hides all else, and need not be decoded. Other programs would not turn it upright.
bool SideLook::textureIsTheImage() const {
  constexpr std::size_t kHeaderBytes = 1 << 16;  // with room for a colour profile and a palette
  const std::filesystem::path file = texture_.path.file();
  return !isMirrored_ && color_.a == 1 && file.is_absolute() && is_regular_file(file) &&
         startsUprightOpaquePng(readStart(file, kHeaderBytes));
}

void SideLook::writeImage(const std::filesystem::path& path) const {
  if (!textureIsTheImage()) return writeFile(path, pngBytes(image()));
  OutputFile copy(path);
  forEachBlock(texture_.path.file(), [&](std::string_view block) { copy.write(block); });
  copy.commit();
}

std::string nameOfSheet(const Scene& scene, std::size_t sheet) {
  return scene.sheets.size() == 1 ? "cloth" : fmt::format("cloth_{}", sheet);
}

}  // namespace cloth
