#pragma once

#include <span>

#include "geometry/triangle_mesh.hpp"

namespace cloth {

/// Fewer triangles on the same vertices, which pass within `tolerance` of every vertex that the mesh's own
/// triangles use. So contact costs what a mesh's shape demands, and not what its triangle count does.
std::vector<Triangle> thinned(const TriangleMesh& mesh, double tolerance);

/// The same for a mesh that deforms, which must stay as near in each of these other places of its vertices.
std::vector<Triangle> thinned(const TriangleMesh& mesh, std::span<const std::vector<glm::vec3>> poses,
                              double tolerance);

}  // namespace cloth
