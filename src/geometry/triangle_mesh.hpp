#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>
#include <vector>

namespace cloth {

/// Three vertex indices, anticlockwise as seen from the front.
using Triangle = std::array<std::uint32_t, 3>;

struct TriangleMesh {
  std::vector<glm::vec3> vertices;
  std::vector<Triangle> triangles;
};

}  // namespace cloth
