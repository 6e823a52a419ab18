// What a frame says of how a mesh's vertices are joined. `first` is the sheet's first vertex.
#pragma once

#include "engine/topology.hpp"
#include "physics/model/state.hpp"
#include "scene/shape/shaped_mesh.hpp"

namespace cloth {

/// Appends its roles and its welds.
void appendMeshRoles(const ShapedMesh& shaped, const MeshState& state, Topology& topology);
SheetTessellation tessellateMesh(const ShapedMesh& shaped, const MeshState& state, int first);
/// In the order of ClothMesh::edges.
std::vector<ClothEdge> meshEdges(const ShapedMesh& shaped, const MeshState& state, int first);

}  // namespace cloth
