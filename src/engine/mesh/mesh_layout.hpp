#pragma once

#include "engine/layout.hpp"
#include "scene/shape/shaped_mesh.hpp"

namespace cloth {

/// The file's vertices, and the copies that their UVs need.
inline int frameVertexCount(const ShapedMesh& shaped) {
  return shaped.vertexCount() + static_cast<int>(shaped.split.originals.size());
}

/// Appends a sheet that is a mesh, with its UVs and the vertices to export.
void appendMeshLayout(const std::shared_ptr<const ShapedMesh>& shaped, Layout& layout);

}  // namespace cloth
