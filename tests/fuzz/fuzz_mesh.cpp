// The first byte chooses the kind of file. The rest is either refused with an InputError, or gives a mesh
// whose faces use its own vertices, and whose clips play.
#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "cloth/error.hpp"
#include "core/input_file.hpp"
#include "core/output_file.hpp"
#include "core/source_text.hpp"
#include "formats/meshes/animation/point_cache.hpp"
#include "formats/meshes/animation/skinned_clip.hpp"
#include "formats/meshes/mesh_import.hpp"
#include "scene/shape/shaped_mesh.hpp"
#include "scene/sheet.hpp"

namespace cloth {
namespace {

/// Keeps the fuzzer from reading other files. Relative names lead into a folder that does not exist.
bool mayNameAFileFromTheRoot(const std::string& bytes) {
  const std::string text = lowerCase(decodeText(bytes));
  return std::ranges::any_of(std::array{"\"/", "\"\\", "\"%", "texturefile"},
                             [&](const char* part) { return text.find(part) != std::string::npos; });
}

void play(const Animation& animation, std::size_t vertexCount) {
  std::vector<std::uint32_t> vertices(vertexCount);
  std::iota(vertices.begin(), vertices.end(), 0);
  std::vector<glm::vec3> places(vertexCount);
  animation.place({(animation.extent().start + animation.extent().end) / 2}, vertices, places);
}

void readMesh(const std::string& bytes, const char* name) {
  if (mayNameAFileFromTheRoot(bytes)) return;
  const MeshFile file = importMesh(bytes, std::filesystem::path("nowhere") / name, MeshDetail::Whole);
  const std::size_t count = file.mesh.vertices.size();
  if (std::ranges::any_of(file.mesh.corners, [&](std::uint32_t corner) { return corner >= count; }))
    std::abort();
  if (file.mesh.faceEnds.empty()) return;
  Sheet sheet;
  sheet.shape = ShapeLine{.file = {name, std::make_shared<const PolygonMesh>(file.mesh)}};
  shapeSheet(sheet);
  if (!file.rig) return;
  for (const Clip& clip : file.rig->clips) play(*skinnedClip(file.rig, clip), count);
}

void readCacheOfOnePoint(const std::string& bytes) {
  writeFile("fuzz.pc2", bytes);
  play(*openPointCache("fuzz.pc2", 1), 1);
}

}  // namespace
}  // namespace cloth

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const std::string bytes(data + 1, data + size);
  try {
    if (data[0] == 'o') cloth::readMesh(bytes, "fuzz.obj");
    if (data[0] == 'p') cloth::readMesh(bytes, "fuzz.ply");
    if (data[0] == 's') cloth::readMesh(bytes, "fuzz.stl");
    if (data[0] == 'g') cloth::readMesh(bytes, "fuzz.gltf");
    if (data[0] == 'c') cloth::readCacheOfOnePoint(bytes);
  } catch (const cloth::InputError&) {
    return 0;
  }
  return 0;
}
