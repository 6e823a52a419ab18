#pragma once

#include <vector>

#include "surface/surface.hpp"

namespace cloth {

/// Consecutive triangles of one sheet.
struct TriangleRun {
  int sheet = 0;
  std::size_t count = 0;
};

/// Orders all triangles from the farthest to the nearest along `back`, for blending.
std::vector<TriangleRun> sortByDepth(const Surface& surface, glm::vec3 back, std::vector<Triangle>& sorted);

}  // namespace cloth
