#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>
#include <vector>

namespace cloth {

/// Three vertex indices, anticlockwise as seen from the front.
using Triangle = std::array<std::uint32_t, 3>;

/// Side k of triangle t, from its corner k to the next, is number 3 t + k. This is the one so many `turns`
/// further round the same triangle.
inline int sideAfter(int side, int turns = 1) { return side - side % 3 + (side + turns) % 3; }

struct TriangleMesh {
  std::vector<glm::vec3> vertices;
  std::vector<Triangle> triangles;
};

}  // namespace cloth
