#include "formats/meshes/mesh_import.hpp"

#include "cloth/error.hpp"
#include "core/input_file.hpp"
#include "core/source_text.hpp"
#include "formats/meshes/assimp_reader.hpp"
#include "formats/meshes/gltf/gltf_reader.hpp"
#include "formats/meshes/obj_reader.hpp"
#include "formats/meshes/plain_text.hpp"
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

/// `lines` are those of `bytes`, and the extension of `name` is in lower case.
MeshFile readMeshOfAnyKind(std::string_view bytes, MeshLines& lines, const std::filesystem::path& name,
                           MeshDetail detail) {
  const std::filesystem::path extension = name.extension();
  if (extension == ".obj") return {readObj(lines, detail)};
  if (extension == ".gltf" || extension == ".glb") return readGltf(bytes, name);
  const bool mayAnimate = extension == ".fbx" || extension == ".dae";
  std::optional<std::string> plain;
  if (extension == ".ply") {
    plain = plainPly(lines);
  } else if (extension == ".stl") {
    plain = plainStl(bytes, lines);
  } else if (!mayAnimate) {
    throw InputError("its name must end in .obj, .stl, .ply, .gltf, .glb, .fbx or .dae");
  }
  Rig rig = readWithAssimp(plain ? std::string_view(*plain) : bytes, name);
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

}  // namespace

MeshFile importMesh(std::string bytes, const std::filesystem::path& name, MeshDetail detail) {
  // The header of a binary STL file may hold anything, even what looks like a byte order mark.
  if (!facetsOfBinaryStl(bytes, bytes.size())) bytes = decodeText(std::move(bytes));
  if (bytes.empty()) throw InputError("it is empty");
  const std::string extension = lowerCase(name.extension().string());
  MeshLines lines(bytes);
  try {
    MeshFile file =
        readMeshOfAnyKind(bytes, lines, std::filesystem::path(name).replace_extension(extension), detail);
    if (lines.firstDoubt().empty()) return file;
    if (file.mesh.faceEnds.empty()) throw InputError("it has no faces");
    file.warnings.push_back("this mesh may be misread: " + lines.firstDoubt());
    return file;
  } catch (const InputError& cause) {
    if (lines.firstDoubt().empty()) throw;
    throw InputError(lines.firstDoubt() + "; " + cause.what());
  }
}

}  // namespace cloth
