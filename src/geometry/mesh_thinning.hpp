#pragma once

#include "geometry/triangle_mesh.hpp"

namespace cloth {

/// Fewer triangles on the same vertices, which pass within `tolerance` of every vertex that the mesh's own
/// triangles use. So contact costs what a mesh's shape demands, and not what its triangle count does.
std::vector<Triangle> thinned(const TriangleMesh& mesh, double tolerance);

}  // namespace cloth
