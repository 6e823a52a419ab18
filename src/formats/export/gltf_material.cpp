#include "formats/export/gltf_material.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>

#include "formats/export/png_bytes.hpp"

namespace cloth {
namespace {

struct SideLook {
  bool isBack = false;
  glm::dvec4 color{1};
  const Image* texture = nullptr;
};

SideLook exportedSide(const Appearance& look) {
  const auto& front = (look.frontTexture.content ? look.frontTexture : look.texture).content;
  if (!front && look.backTexture.content) return {true, look.back, &look.backTexture.content->get()};
  return {false, look.front, front ? &front->get() : nullptr};
}

glm::dvec4 texelAt(const Image& image, glm::dvec2 uv) {
  const auto column = static_cast<std::size_t>(uv.x * image.width);
  const auto row = static_cast<std::size_t>(uv.y * image.height);
  const std::uint8_t* texel = &image.pixels[4 * (row * image.width + column)];
  return glm::dvec4(texel[0], texel[1], texel[2], texel[3]) / 255.0;
}

/// glTF multiplies a texture by the colour, where ours lies over it and over the stripes; so all become one
/// image.
Image bakedImage(const Appearance& look, const SideLook& side) {
  constexpr int kPixelsPerBand = 32;
  constexpr int kMostPixelsForBands = 4096;
  const int bands = 2 * look.stripes + 1;
  const int across = side.isBack ? 0 : 1;
  glm::ivec2 size = side.texture ? glm::ivec2(side.texture->width, side.texture->height) : glm::ivec2(1);
  if (bands > 1) size[across] = std::max(size[across], std::min(bands * kPixelsPerBand, kMostPixelsForBands));

  Image baked{size.x, size.y, {}};
  baked.pixels.reserve(std::size_t{4} * size.x * size.y);
  Selection{}.forEach(size, [&](int x, int y) {
    const glm::dvec2 uv = (glm::dvec2(x, y) + 0.5) / glm::dvec2(size);
    const bool inStripe = static_cast<int>(uv[across] * bands) % 2 == 1;
    glm::dvec4 color = inStripe ? glm::dvec4(look.stripeColor, side.color.a) : side.color;
    if (side.texture) {
      const glm::dvec4 texel = texelAt(*side.texture, {side.isBack ? 1 - uv.x : uv.x, uv.y});
      color = {glm::mix(glm::dvec3(color), glm::dvec3(texel), texel.a), color.a};
    }
    for (int channel = 0; channel < 4; ++channel)
      baked.pixels.push_back(static_cast<std::uint8_t>(std::lround(255 * color[channel])));
  });
  return baked;
}

}  // namespace

int addMaterial(GltfDocument& document, const Appearance& appearance, bool blending, bool tiles) {
  SideLook side = exportedSide(appearance);
  if (!blending) side.color.a = 1;
  GltfDocument::Json surface{{"metallicFactor", 0}, {"roughnessFactor", 0.85}};
  if (side.texture || appearance.stripes > 0) {
    surface["baseColorTexture"]["index"] = document.addTexture(pngBytes(bakedImage(appearance, side)), tiles);
  } else {
    const glm::dvec4 linear = glm::clamp(glm::convertSRGBToLinear(side.color), 0.0, 1.0);
    surface["baseColorFactor"] = {linear.r, linear.g, linear.b, linear.a};
  }
  return document.add("materials", {{"name", "cloth"},
                                    {"pbrMetallicRoughness", std::move(surface)},
                                    {"doubleSided", true},
                                    {"alphaMode", side.color.a < 1 ? "BLEND" : "OPAQUE"}});
}

}  // namespace cloth
