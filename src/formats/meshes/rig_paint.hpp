#pragma once

#include "formats/meshes/rig.hpp"
#include "scene/mesh_paint.hpp"

namespace cloth {

/// For the triangles with an area of `mesh`, which is the rig's posedMesh. Null if the rig has no colours.
std::shared_ptr<const MeshPaint> paintOfRig(const Rig& rig, const PolygonMesh& mesh);

}  // namespace cloth
