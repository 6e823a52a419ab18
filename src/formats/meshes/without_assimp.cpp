// Stands in for the assimp_*.cpp files in a build with CLOTH_ASSIMP off.
#include "cloth/error.hpp"
#include "formats/meshes/assimp_reader.hpp"

namespace cloth {

Rig readWithAssimp(std::string_view /*bytes*/, const std::filesystem::path& /*name*/,
                   const MemoryFiles& /*sideFiles*/) {
  throw InputError("this build has no Assimp, so it reads no mesh but OBJ");
}

}  // namespace cloth
