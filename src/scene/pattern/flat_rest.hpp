// The shape that each triangle of a garment rests in.
#pragma once

#include "scene/shape/shaped_mesh.hpp"

namespace cloth {

/// ClothMesh::flatCorners, for a mesh whose edges are known. `scale` is that of the `Pattern` line.
std::vector<std::array<glm::dvec2, 3>> flatCornersOf(const ShapedMesh& shaped, double scale);

}  // namespace cloth
