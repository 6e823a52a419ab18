// This file and the two beside it, for clips and materials, are all that talks to Assimp.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "formats/meshes/rig.hpp"

namespace cloth {

/// From 5.3 on, Assimp numbers a glTF's vertices by their first use. So lowerGltf starts each mesh with a
/// triangle of no size at every vertex, and the reader drops those.
#ifdef CLOTH_ASSIMP_RENUMBERS
inline constexpr bool kAssimpRenumbers = true;
#else
inline constexpr bool kAssimpRenumbers = false;
#endif

/// Side files that are not on the disk, by their bare names.
using MemoryFiles = std::map<std::string, std::string_view>;

/// Reads `bytes` as the file `name`, whose extension must be in lower case. Throws an InputError that gives
/// the cause alone.
Rig readWithAssimp(std::string_view bytes, const std::filesystem::path& name,
                   const MemoryFiles& sideFiles = {});

}  // namespace cloth
