#include "formats/meshes/gltf/gltf_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "cloth/error.hpp"
#include "core/source_text.hpp"
#include "formats/meshes/gltf/gltf_clips.hpp"
#include "formats/meshes/gltf/lowering.hpp"
#include "formats/meshes/triangle_limit.hpp"

namespace cloth {
namespace {

/// Those that are read, and the families that have no bearing on a shape.
constexpr std::array<std::string_view, 9> kKnownExtensions{"KHR_mesh_quantization",
                                                           "KHR_draco_mesh_compression",
                                                           "EXT_mesh_gpu_instancing",
                                                           "KHR_materials_",
                                                           "KHR_texture_",
                                                           "EXT_texture_",
                                                           "KHR_lights_",
                                                           "EXT_lights_",
                                                           "KHR_techniques_"};

/// What to say of the first extension that the file requires and that is not known, or nothing.
std::string unknownRequirement(const GltfFile& file) {
  for (const Json& item : file.list("extensionsRequired")) {
    const std::string name = item.is_string() ? item.get<std::string>() : item.dump();
    if (std::ranges::none_of(kKnownExtensions,
                             [&](std::string_view known) { return name.starts_with(known); }))
      return fmt::format("it requires the glTF extension {}, which is not supported", printable(name));
  }
  return {};
}

/// What to say of the first node whose placement Assimp would misread in silence, or nothing.
std::string faultOfPlacements(const GltfFile& file) {
  constexpr std::array<std::pair<const char*, std::size_t>, 4> kLengths{
      {{"translation", 3}, {"rotation", 4}, {"scale", 3}, {"matrix", 16}}};
  const Json& nodes = file.list("nodes");
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    for (const auto& [key, length] : kLengths) {
      if (nodes[node].contains(key) && !isListOfNumbers(nodes[node][key], length))
        return fmt::format("the {} of node {} is not {} numbers", key, node, length);
    }
  }
  return {};
}

/// Counts what the scene shows, before any of it is built.
void checkTrianglesOfGltf(const GltfFile& file) try {
  constexpr int kTrianglesMode = 4;
  std::uint64_t triangles = 0;
  std::set<const Json*> seen;
  std::vector<const Json*> lists{&file.item("scenes", file.json.value("scene", 0)).at("nodes")};
  while (!lists.empty()) {
    const Json& nodes = *lists.back();
    lists.pop_back();
    for (const Json& index : nodes) {
      const Json& node = file.item("nodes", index);
      if (!seen.insert(&node).second) continue;
      if (node.contains("children")) lists.push_back(&node["children"]);
      if (!node.contains("mesh")) continue;
      for (const Json& part : file.item("meshes", node["mesh"]).at("primitives")) {
        if (part.value("mode", kTrianglesMode) != kTrianglesMode) continue;
        const Json& corners =
            part.contains("indices") ? part["indices"] : part.at("attributes").at("POSITION");
        triangles += file.countOf(corners) / 3 * instanceCount(file, node);
        checkTriangleCount(triangles);
      }
    }
  }
} catch (const Json::exception&) {
  return;  // the import will say what is wrong with it
}

}  // namespace

MeshFile readGltf(std::string_view bytes, const std::filesystem::path& name) {
  GltfFile file(bytes, name.parent_path());
  checkTrianglesOfGltf(file);
  MeshFile read{{}, file.sideFiles()};
  const std::string unknown = unknownRequirement(file);
  const std::string flaw = file.syntaxFault().empty() ? faultOfPlacements(file) : file.syntaxFault();
  const auto doubt = [&](const std::string& cause) {
    if (!cause.empty()) read.warnings.push_back("this mesh may be misread: " + cause);
  };
  doubt(unknown);
  doubt(flaw);
  try {
    bool lowered = file.isVersion2();
    try {
      if (lowered) lowerGltf(file);
    } catch (const Json::exception&) {
      lowered = false;  // Assimp will say what is wrong, if it minds
      doubt("its file is not valid glTF");
    }
    const MemoryFiles buffers = lowered ? file.detachBuffers() : MemoryFiles();
    // A fault in a clip must not stop a mesh that stays still, as it would if Assimp saw it.
    const Json animations = file.list("animations");
    file.json.erase("animations");
    Rig rig = lowered ? readWithAssimp(file.json.dump(-1, ' ', false, Json::error_handler_t::replace),
                                       std::filesystem::path(name).replace_extension(".gltf"), buffers)
                      : readWithAssimp(bytes, name);
    read.mesh = posedMesh(rig);
    if (read.mesh.faceEnds.empty()) throw InputError("it has no faces");
    if (lowered) doubt(addGltfClips(file, animations, rig));
    read.rig = std::make_shared<const Rig>(std::move(rig));
  } catch (const InputError&) {
    if (!unknown.empty()) throw InputError(unknown + "; export it without that");
    if (!flaw.empty()) throw InputError(flaw);
    throw;
  }
  return read;
}

}  // namespace cloth
