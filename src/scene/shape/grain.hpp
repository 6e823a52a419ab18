// How a mesh's UVs lie on its triangles.
#pragma once

#include <optional>

#include "scene/shape/shaped_mesh.hpp"

namespace cloth {

/// The steps across a triangle that one unit of u, and one of v, stand for. Nothing if its UVs have no area.
std::optional<std::array<glm::dvec3, 2>> uvAxesOf(const ShapedMesh& shaped, int triangle);

/// ClothMesh::grain. A triangle whose UVs tell nothing takes the grain of a neighbour.
std::vector<glm::vec3> grainOf(const ShapedMesh& shaped);

}  // namespace cloth
