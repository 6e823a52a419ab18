#include "formats/meshes/mesh_import.hpp"

#include "cloth/error.hpp"
#include "core/input_file.hpp"
#include "core/source_text.hpp"
#include "formats/meshes/assimp_reader.hpp"
#include "formats/meshes/gltf/gltf_reader.hpp"
#include "formats/meshes/obj_reader.hpp"
#include "formats/meshes/ply_stl_checks.hpp"
#include "formats/meshes/triangle_limit.hpp"
#include "geometry/welding.hpp"

namespace cloth {
namespace {

/// STL spells out each corner, as Assimp does for FBX and Collada. So the vertices are the different places,
/// in the order of their first use.
void mergeRepeatedVertices(PolygonMesh& mesh) {
  const std::vector<glm::dvec3> places(mesh.vertices.begin(), mesh.vertices.end());
  std::vector<std::uint32_t> numbers = weldVertices(places, std::vector(places.size(), true), 0);
  mesh.vertices.clear();
  for (std::uint32_t vertex = 0; vertex < numbers.size(); ++vertex) {
    const bool isFirst = numbers[vertex] == vertex;
    numbers[vertex] = isFirst ? static_cast<std::uint32_t>(mesh.vertices.size()) : numbers[numbers[vertex]];
    if (isFirst) mesh.vertices.emplace_back(places[vertex]);
  }
  for (std::uint32_t& vertex : mesh.corners) vertex = numbers[vertex];
  for (FaceGroup& group : mesh.groups) group.vertices.clear();
}

}  // namespace

MeshFile importMesh(std::string bytes, const std::filesystem::path& name, MeshDetail detail) {
  const std::string extension = lowerCase(name.extension().string());
  // The header of a binary STL file may hold anything, even what looks like a byte order mark.
  if (!facetsOfBinaryStl(bytes, bytes.size())) bytes = decodeText(std::move(bytes));
  if (bytes.empty()) throw InputError("it is empty");

  if (extension == ".obj") return {readObj(bytes, detail)};
  const std::filesystem::path plainName = std::filesystem::path(name).replace_extension(extension);
  if (extension == ".gltf" || extension == ".glb") return readGltf(bytes, plainName);
  const bool mayAnimate = extension == ".fbx" || extension == ".dae";
  if (extension == ".ply") {
    checkPly(bytes);
  } else if (extension == ".stl") {
    checkStl(bytes);
  } else if (!mayAnimate) {
    throw InputError("its name must end in .obj, .stl, .ply, .gltf, .glb, .fbx or .dae");
  }
  Rig rig = readWithAssimp(bytes, plainName);
  MeshFile file{posedMesh(rig)};
  for (const Rig::Part& part : rig.parts) {
    if (!part.material.texture.path.empty()) file.sideFiles.push_back(part.material.texture.path.file());
  }
  if (extension != ".ply" && detail == MeshDetail::Whole) {
    mergeRepeatedVertices(file.mesh);
  } else if (mayAnimate) {
    file.rig = std::make_shared<const Rig>(std::move(rig));
  }
  return file;
}

}  // namespace cloth
