// Cusick's drape test: a 30 cm disc of cloth sinks over an 18 cm one, and its shadow is measured.
#pragma once

#include <algorithm>
#include <limits>
#include <numbers>
#include <string>

#include "engine/engine.hpp"
#include "formats/parser.hpp"

namespace cloth::testing {

/// The area that the cloth covers as seen from above, on a raster of 1 mm about the y axis.
inline double shadowArea(const Frame& frame) {
  constexpr int kPixels = 400;
  const auto at = [&](std::uint32_t k) {
    return 1000.0F * glm::vec2(frame.positions[k].x, frame.positions[k].z) + kPixels / 2.0F - 0.5F;
  };
  std::vector<bool> covered(static_cast<std::size_t>(kPixels) * kPixels);
  for (const Triangle& triangle : frame.topology->triangles()) {
    const glm::vec2 a = at(triangle[0]);
    const glm::vec2 b = at(triangle[1]);
    const glm::vec2 c = at(triangle[2]);
    const glm::ivec2 low = glm::max(glm::min(a, glm::min(b, c)), 0.0F);
    const glm::ivec2 high = glm::min(glm::max(a, glm::max(b, c)), kPixels - 1.0F);
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) {
        const glm::vec2 pixel(x, y);
        const auto side = [&](glm::vec2 p, glm::vec2 q) {
          return (q.x - p.x) * (pixel.y - p.y) - (q.y - p.y) * (pixel.x - p.x);
        };
        const auto [least, most] = std::minmax({side(a, b), side(b, c), side(c, a)});
        if (least >= 0 || most <= 0) covered[y * kPixels + x] = true;
      }
    }
  }
  return 1e-6 * static_cast<double>(std::count(covered.begin(), covered.end(), true));
}

/// The share of the overhanging ring's shadow that is left. `lines` name the fabric, and may change the rest.
inline double drapeCoefficient(const std::string& lines, int frames = 90) {
  // The second cylinder is the clamp. Viscosity stands for the slow lowering of the real test.
  Engine engine(
      parseScene("Size 41 41\nDimensions .3 .3\nBase -.15 0 -.15\nOutline disc\nThickness .001\nJitter "
                 ".0001\nViscosity 10\n"
                 "Cylinder 0 -.01 0 0 -.0005 0 .09\nCylinder 0 .0005 0 0 .01 0 .09\n" +
                 lines));
  const double flat = shadowArea(engine.frame());
  for (int frame = 0; frame < frames; ++frame) {
    if (engine.step().blewUp) return std::numeric_limits<double>::quiet_NaN();
  }
  const double support = std::numbers::pi * 0.09 * 0.09;
  return (shadowArea(engine.frame()) - support) / (flat - support);
}

}  // namespace cloth::testing
