#pragma once

#include "geometry/polygon_mesh.hpp"

namespace cloth {

/// Splits each triangle and each convex quad in four, with no smoothing. Any other face is first cut into
/// triangles. New vertices and UVs follow the old ones.
PolygonMesh subdivided(const PolygonMesh& mesh);

}  // namespace cloth
