#include "formats/meshes/gltf/lowering.hpp"

#include <fmt/format.h>

#include <bit>
#include <set>

#include "cloth/error.hpp"
#include "core/source_text.hpp"
#include "formats/meshes/triangle_limit.hpp"

namespace cloth {
namespace {

/// The accessors of the instances' TRANSLATION, ROTATION and SCALE; none for an ordinary node.
Json instancingOf(const Json& node) {
  return node.value(Json::json_pointer("/extensions/EXT_mesh_gpu_instancing/attributes"), Json::object());
}

/// But for those of Draco, whose numbers are not behind their accessors.
template <typename Visit>
void forEachPlainPrimitive(GltfFile& file, Visit visit) {
  for (std::size_t mesh = 0; mesh < file.list("meshes").size(); ++mesh) {
    for (Json& primitive : file.json["meshes"][mesh].at("primitives")) {
      if (!primitive.contains(Json::json_pointer("/extensions/KHR_draco_mesh_compression"))) visit(primitive);
    }
  }
}

/// Assimp takes the bytes of quantized numbers for floats.
void widenToFloats(GltfFile& file) {
  std::map<Json, std::size_t> widened;
  const auto widenAll = [&](Json& attributes) {
    for (const auto& [name, accessor] : attributes.items()) {
      if (name != "POSITION" && name != "TEXCOORD_0" && !name.starts_with("WEIGHTS_")) continue;
      const Json source = file.item("accessors", accessor);
      if (source.at("componentType") == GltfFile::kFloat) continue;
      if (!widened.contains(accessor))
        widened[accessor] = file.addNumbers(file.numbersOf(accessor), source.at("type"));
      accessor = widened[accessor];
    }
  };
  forEachPlainPrimitive(file, [&](Json& primitive) {
    widenAll(primitive.at("attributes"));
    if (!primitive.contains("targets")) return;
    for (Json& target : primitive["targets"]) widenAll(target);
  });
}

/// See kAssimpRenumbers.
void useVerticesInOrder(GltfFile& file) {
  constexpr int kTriangles = 4;
  constexpr int kUnsignedInt = 5125;
  forEachPlainPrimitive(file, [&](Json& primitive) {
    if (!primitive.contains("indices") || primitive.value("mode", kTriangles) != kTriangles) return;
    const std::size_t vertices = file.countOf(primitive.at("attributes").at("POSITION"));
    checkTriangleCount(vertices / 3);
    std::vector<float> bits;
    for (std::uint32_t vertex = 0; vertex < vertices; ++vertex)
      bits.insert(bits.end(), 3, std::bit_cast<float>(vertex));
    for (const float index : file.numbersOf(primitive["indices"])) {
      if (!(index >= 0 && index < static_cast<float>(vertices)))
        throw InputError("a face has a vertex that the mesh lacks");
      bits.push_back(std::bit_cast<float>(static_cast<std::uint32_t>(index)));
    }
    const std::size_t accessor = file.addNumbers(bits, "SCALAR");
    file.json["accessors"][accessor]["componentType"] = kUnsignedInt;
    primitive["indices"] = accessor;
  });
}

/// Assimp keeps one skin and one set of weights for a mesh, so a node that has its own needs a copy.
void giveNodesTheirOwnMeshes(GltfFile& file) {
  for (std::size_t index = 0; index < file.list("nodes").size(); ++index) {
    Json& node = file.json["nodes"][index];
    if (!node.contains("mesh") || (!node.contains("weights") && !node.contains("skin"))) continue;
    Json mesh = file.item("meshes", node["mesh"]);
    if (node.contains("weights")) mesh["weights"] = node["weights"];
    node["mesh"] = file.add("meshes", std::move(mesh));
  }
}

void turnInstancesIntoNodes(GltfFile& file) {
  for (std::size_t index = 0, nodes = file.list("nodes").size(); index < nodes; ++index) {
    Json node = file.json["nodes"][index];
    const Json attributes = instancingOf(node);
    if (attributes.empty() || !node.contains("mesh")) continue;
    const std::size_t count = instanceCount(file, node);
    checkTriangleCount(count);
    std::vector<Json> children(count, Json{{"mesh", node["mesh"]}});
    for (const auto& [name, accessor] : attributes.items()) {
      if (name != "TRANSLATION" && name != "ROTATION" && name != "SCALE") continue;
      const std::vector<float> numbers = file.numbersOf(accessor);
      const std::size_t width = name == "ROTATION" ? 4 : 3;
      if (numbers.size() != count * width)
        throw InputError("the attributes of its instances differ in length");
      for (std::size_t i = 0; i < numbers.size(); ++i)
        children[i / width][lowerCase(name)].push_back(numbers[i]);
    }
    for (Json& child : children) node["children"].push_back(file.add("nodes", std::move(child)));
    node.erase("mesh");
    node.erase("skin");
    file.json["nodes"][index] = std::move(node);
  }
}

void addMissingBindMatrices(GltfFile& file) {
  for (std::size_t index = 0; index < file.list("skins").size(); ++index) {
    Json& skin = file.json["skins"][index];
    if (skin.contains("inverseBindMatrices")) continue;
    std::vector<float> identities(16 * skin.at("joints").size());
    for (std::size_t i = 0; i < identities.size(); ++i) identities[i] = i % 16 % 5 == 0 ? 1 : 0;
    skin["inverseBindMatrices"] = file.addNumbers(identities, "MAT4");
  }
}

/// Assimp ties a joint to its node by name, where glTF needs neither to have one.
void nameNodesApart(GltfFile& file) {
  std::set<std::string> taken{""};
  for (std::size_t index = 0; index < file.list("nodes").size(); ++index) {
    Json& node = file.json["nodes"][index];
    std::string name = node.value("name", "");
    while (!taken.insert(name).second) name += fmt::format("#{}", index);
    node["name"] = name;
  }
}

}  // namespace

std::size_t instanceCount(const GltfFile& file, const Json& node) {
  const Json attributes = instancingOf(node);
  return attributes.empty() ? 1 : file.countOf(attributes.front());
}

void lowerGltf(GltfFile& file) {
  widenToFloats(file);
  if (kAssimpRenumbers) useVerticesInOrder(file);
  giveNodesTheirOwnMeshes(file);
  turnInstancesIntoNodes(file);
  addMissingBindMatrices(file);
  nameNodesApart(file);
}

}  // namespace cloth
