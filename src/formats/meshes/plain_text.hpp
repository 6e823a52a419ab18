// Assimp misreads odd spacing in a text PLY or STL, passes over faults in silence, hangs on some, and gives
// no place for the rest. So such a file is checked, and written again in its plainest form. A binary one is
// only checked. Faults throw an InputError that gives the cause alone.
#pragma once

#include <optional>
#include <string>

#include "formats/meshes/mesh_lines.hpp"

namespace cloth {

// Each returns nothing for a binary file.
std::optional<std::string> plainPly(MeshLines& lines);
/// `lines` are those of `bytes`.
std::optional<std::string> plainStl(std::string_view bytes, MeshLines& lines);

}  // namespace cloth
