#pragma once

#include <string_view>

#include "formats/meshes/mesh_import.hpp"

namespace cloth {

/// A .gltf or a .glb. Throws an InputError that gives the cause alone.
MeshFile readGltf(std::string_view bytes, const std::filesystem::path& name);

}  // namespace cloth
