#include "formats/meshes/mesh_import.hpp"

#include "cloth/error.hpp"
#include "core/input_file.hpp"
#include "core/source_text.hpp"
#include "formats/meshes/assimp_reader.hpp"
#include "formats/meshes/gltf/gltf_reader.hpp"
#include "formats/meshes/obj_reader.hpp"
#include "formats/meshes/ply_stl_checks.hpp"
#include "formats/meshes/triangle_limit.hpp"

namespace cloth {

MeshFile importMesh(std::string bytes, const std::filesystem::path& name) {
  const std::string extension = lowerCase(name.extension().string());
  // The header of a binary STL file may hold anything, even what looks like a byte order mark.
  if (!facetsOfBinaryStl(bytes, bytes.size())) bytes = decodeText(std::move(bytes));
  if (bytes.empty()) throw InputError("it is empty");

  if (extension == ".obj") return {readObj(bytes)};
  const std::filesystem::path plainName = std::filesystem::path(name).replace_extension(extension);
  if (extension == ".gltf" || extension == ".glb") return readGltf(bytes, plainName);
  if (extension == ".ply") {
    checkPly(bytes);
  } else if (extension == ".stl") {
    checkStl(bytes);
  } else {
    throw InputError("its name must end in .obj, .stl, .ply, .gltf or .glb");
  }
  const Rig rig = readWithAssimp(bytes, plainName);
  return {posedMesh(rig, rig.defaultPose)};
}

}  // namespace cloth
