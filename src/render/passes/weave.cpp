#include "render/passes/weave.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/trigonometric.hpp>
#include <numbers>

#include "core/random.hpp"

namespace cloth {
namespace {

constexpr int kYarns = 64;  ///< along a patch
constexpr int kYarnPixels = 4;

enum class Pattern { Plain, Twill, Herringbone, Satin, Rib };

struct FabricLook {
  Pattern pattern;
  float yarnsPerMetre;
  float relief;  ///< how much darker the gaps between yarns are
  float slub;    ///< how uneven a yarn is along its length
  float undyed;  ///< how pale the weft is
  Finish finish;
};

/// In the order of Fabric.
constexpr std::array<FabricLook, 7> kFabricLooks{{
    {Pattern::Satin, 700, 0.06F, 0.07F, 0.00F, {1.00F, 34, 0.50F, 0.55F}},
    {Pattern::Plain, 300, 0.35F, 0.16F, 0.00F, {0.04F, 8, 0.16F, 0.40F}},
    {Pattern::Rib, 130, 0.75F, 0.16F, 0.00F, {0.00F, 4, 0.30F, 0.20F}},
    {Pattern::Plain, 420, 0.05F, 0.14F, 0.00F, {0.03F, 6, 0.05F, 0.80F}},
    {Pattern::Herringbone, 190, 0.45F, 0.34F, 0.05F, {0.00F, 4, 0.38F, 0.06F}},
    {Pattern::Twill, 280, 0.45F, 0.50F, 0.20F, {0.03F, 6, 0.12F, 0.06F}},
    {Pattern::Plain, 115, 0.80F, 0.26F, 0.00F, {0.00F, 4, 0.05F, 0.16F}},
}};

const FabricLook& lookRow(Fabric fabric) { return kFabricLooks[static_cast<int>(fabric)]; }

/// Whether the warp, which runs along v, lies on top where these two yarns cross.
bool warpOnTop(Pattern pattern, int warp, int weft) {
  switch (pattern) {
    case Pattern::Plain:
      return (warp + weft) % 2 == 0;
    case Pattern::Twill:
      return (warp + weft) % 4 != 0;
    case Pattern::Herringbone:
      return (warp / 8 % 2 == 0 ? warp + weft : kYarns + 1 - warp + weft) % 4 < 2;
    case Pattern::Satin:
      return (3 * warp + weft) % 8 != 0;
    case Pattern::Rib:
      break;
  }
  return true;
}

/// From -1 to 1, drifting along the yarn, and the same at both ends of the patch.
float slubOf(int yarn, float along) {
  constexpr int kKnots = 8;
  const float place = along / kYarns * kKnots;
  const auto knot = static_cast<int>(place);
  const float between = glm::smoothstep(0.0F, 1.0F, place - static_cast<float>(knot));
  const RandomStream random(0, yarn);
  return glm::mix(random(knot).x, random((knot + 1) % kKnots).x, between);
}

/// Brightness, and how much undyed yarn shows, at a place counted in yarns.
glm::vec2 weaveAt(const FabricLook& look, glm::vec2 at) {
  const glm::ivec2 yarn(at);
  const glm::vec2 bulge = glm::sin(glm::fract(at) * std::numbers::pi_v<float>);
  const bool warp = warpOnTop(look.pattern, yarn.x, yarn.y);
  const float height = warp ? bulge.x * (0.7F + 0.3F * bulge.y) : 0.6F * bulge.y * (0.7F + 0.3F * bulge.x);
  const float slub = warp ? slubOf(yarn.x, at.y) : slubOf(kYarns + yarn.y, at.x);
  const float undyed = warp ? 0.5F * std::max(slub - 0.2F, 0.0F) : 1 + 0.5F * slub;
  return {(1 - look.relief * (1 - height)) * (1 + look.slub * slub), look.undyed * undyed};
}

std::uint8_t toByte(float value) {
  return static_cast<std::uint8_t>(std::lround(255 * std::clamp(value, 0.0F, 1.0F)));
}

}  // namespace

Finish finishOf(Fabric fabric) { return lookRow(fabric).finish; }

Image weavePatch(Fabric fabric) {
  constexpr int kSide = kYarns * kYarnPixels;
  std::vector<glm::vec2> texels;
  float total = 0;
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      total += texels.emplace_back(weaveAt(lookRow(fabric), (glm::vec2(x, y) + 0.5F) / float{kYarnPixels})).x;
    }
  }
  // From afar the cloth has exactly its colour.
  const float toHalf = 0.5F * kSide * kSide / total;
  Image patch{kSide, kSide, {}};
  for (const glm::vec2& texel : texels) {
    patch.pixels.insert(patch.pixels.end(), {toByte(texel.x * toHalf), toByte(texel.y), 0, 255});
  }
  return patch;
}

glm::vec2 weaveRepeats(const Sheet& sheet, const SheetLayout& layout) {
  glm::vec2 metres = layout.extent;
  // Classic units are not metres: such a sheet is drawn as if it were one wide.
  if (!sheet.fabric) metres /= std::max(metres.x, metres.y);
  return metres * lookRow(lookOf(sheet)).yarnsPerMetre / float{kYarns};
}

}  // namespace cloth
