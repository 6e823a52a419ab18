#pragma once

#include "geometry/triangle_mesh.hpp"

namespace cloth {

/// The finest detail of an obstacle that the cloth can feel.
struct Detail {
  double tolerance = 0;    ///< how far a stand-in's surface may stray
  double longestEdge = 0;  ///< beyond which its facets would show through the cloth
  bool operator==(const Detail&) const = default;
};

/// Removes the vertices that `detail` does not need, so that contact costs what a mesh's shape demands and
/// not what its triangle count does. Corners, rims and closedness are kept.
TriangleMesh thinned(TriangleMesh mesh, const Detail& detail);

}  // namespace cloth
