// A file may give a vertex another UV in each face. What draws a mesh needs one UV a vertex.
#pragma once

#include "geometry/polygon_mesh.hpp"

namespace cloth {

/// The file's vertices come first, and then a copy for each further UV that one of them has.
struct UvSplit {
  std::vector<std::uint32_t> originals;       ///< by copy
  std::vector<std::uint32_t> vertexOfCorner;  ///< copies included
  std::vector<glm::vec2> uvs;                 ///< by vertex, as OBJ has them; empty if the mesh has none
};

UvSplit splitAtUvSeams(const PolygonMesh& mesh);

}  // namespace cloth
