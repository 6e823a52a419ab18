#pragma once

#include <cmath>
#include <numbers>

#include "scene/obstacle.hpp"

namespace cloth {

/// A closed ring about the y axis, of 6 * sides * sides triangles.
inline TriangleMesh torusMesh(double ringRadius, double tubeRadius, std::uint32_t sides) {
  const std::uint32_t sections = 3 * sides;
  const auto at = [&](std::uint32_t section, std::uint32_t side) {
    return section % sections * sides + side % sides;
  };
  TriangleMesh torus;
  for (std::uint32_t section = 0; section < sections; ++section) {
    for (std::uint32_t side = 0; side < sides; ++side) {
      const double around = 2 * std::numbers::pi * section / sections;
      const double across = 2 * std::numbers::pi * side / sides;
      const double out = ringRadius + tubeRadius * std::cos(across);
      torus.vertices.emplace_back(out * std::cos(around), tubeRadius * std::sin(across),
                                  out * std::sin(around));
      torus.triangles.push_back({at(section, side), at(section, side + 1), at(section + 1, side + 1)});
      torus.triangles.push_back({at(section, side), at(section + 1, side + 1), at(section + 1, side)});
    }
  }
  return torus;
}

}  // namespace cloth
