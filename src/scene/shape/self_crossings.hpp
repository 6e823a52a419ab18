#pragma once

#include "scene/shape/shaped_mesh.hpp"

namespace cloth {

struct CrossingCount {
  int found = 0;
  bool isComplete = true;              ///< false if the faces are so heaped that the search was given up
  std::vector<std::uint32_t> corners;  ///< of the triangles that take part, with repeats
};

/// How often an edge passes through a triangle, as the mesh was modelled.
CrossingCount countSelfCrossings(const ShapedMesh& shaped);

}  // namespace cloth
