// OBJ is read here and not by a library. Assimp reorders, splits and drops vertices; tinyobjloader reads a
// mistyped number as 0, and neither says on which line a fault lies.
#pragma once

#include <string_view>

#include "formats/meshes/polygon_mesh.hpp"

namespace cloth {

/// Of the `v` and `f` lines. Throws an InputError that gives the line and the cause.
PolygonMesh readObj(std::string_view text);

}  // namespace cloth
