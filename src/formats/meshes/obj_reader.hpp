// OBJ is read here and not by a library. Assimp reorders, splits and drops vertices; tinyobjloader reads a
// mistyped number as 0, and neither says on which line a fault lies.
#pragma once

#include "formats/meshes/mesh_detail.hpp"
#include "formats/meshes/mesh_lines.hpp"
#include "geometry/polygon_mesh.hpp"

namespace cloth {

/// Of the `v` and `f` lines, and for the whole of it `vt`, `g`, `o` and `usemtl`. Throws an InputError that
/// gives the line and the cause.
PolygonMesh readObj(MeshLines& lines, MeshDetail detail);

}  // namespace cloth
