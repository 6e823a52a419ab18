#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "formats/meshes/mesh_detail.hpp"
#include "geometry/polygon_mesh.hpp"

namespace cloth {

struct Rig;

struct MeshFile {
  PolygonMesh mesh;                                   ///< in the file's default pose
  std::vector<std::filesystem::path> sideFiles = {};  ///< those that it names
  std::vector<std::string> warnings = {};
  std::shared_ptr<const Rig> rig = {};  ///< if the format has one, and `mesh` has its vertices
};

/// Reads `bytes` as the OBJ, STL, PLY, glTF, FBX or Collada file `name`. Only side files come from the disk.
/// Throws an InputError that gives the cause alone.
MeshFile importMesh(std::string bytes, const std::filesystem::path& name,
                    MeshDetail detail = MeshDetail::Surface);

}  // namespace cloth
