// The named parts of a mesh, for `part` and `group`.
#pragma once

#include "geometry/polygon_mesh.hpp"

namespace cloth {

/// The group of that name, or else of that name in other letter case. Null if there is none with a face.
const FaceGroup* findGroup(const PolygonMesh& mesh, std::string_view name);

/// What to say if findGroup finds none.
std::string missingGroup(const PolygonMesh& mesh, std::string_view name);

/// A group as a mesh of its own, with its vertices and UVs in the file's order. Throws an InputError that
/// gives the cause alone.
PolygonMesh partOfMesh(const PolygonMesh& mesh, std::string_view name);

}  // namespace cloth
