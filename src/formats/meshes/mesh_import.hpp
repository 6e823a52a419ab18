#pragma once

#include <filesystem>
#include <string_view>

#include "scene/obstacle.hpp"

namespace cloth {

/// Reads `bytes` as the OBJ, STL, PLY, glTF or glb file `name`. Only a glTF's side files come from the disk.
/// Vertices at one place are welded, and faces with no area dropped. Throws InputError naming the file.
TriangleMesh importMesh(std::string_view bytes, const std::filesystem::path& name);

}  // namespace cloth
