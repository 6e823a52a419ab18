#pragma once

#include <glm/geometric.hpp>
#include <nlohmann/json.hpp>

#include "scene_testing.hpp"

namespace cloth {

using nlohmann::json;

/// A .gltf of one triangle, with corners at the origin and one unit along x and along y, to build on.
class Gltf : public testing::Test {
 protected:
  Gltf() { attributes()["POSITION"] = accessor<float>("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0}); }

  json& primitive() { return file["meshes"][0]["primitives"][0]; }
  json& attributes() { return primitive()["attributes"]; }

  template <typename Number>
  std::size_t view(std::vector<Number> numbers) {
    file["bufferViews"].push_back(
        {{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", numbers.size() * sizeof(Number)}});
    buffer.append(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number));
    buffer.resize((buffer.size() + 3) / 4 * 4);
    return file["bufferViews"].size() - 1;
  }

  template <typename Number>
  std::size_t accessor(const std::string& type, std::vector<Number> numbers, bool normalized = false) {
    const int code = std::is_floating_point_v<Number>
                         ? 5126
                         : 5120 + 2 * (sizeof(Number) - 1) + std::is_unsigned_v<Number>;
    const std::size_t count = numbers.size() / (type == "MAT4"     ? 16
                                                : type == "SCALAR" ? 1
                                                                   : type.back() - '0');
    const std::size_t where = view(std::move(numbers));
    file["accessors"].push_back({{"bufferView", where},
                                 {"componentType", code},
                                 {"type", type},
                                 {"count", count},
                                 {"normalized", normalized}});
    return file["accessors"].size() - 1;
  }

  LoadedScene load(const std::string& words = "") {
    folder.write("my data.bin", buffer);
    file["buffers"][0] = {{"uri", "my%20data.bin"}, {"byteLength", buffer.size()}};
    folder.write("m.gltf", file.dump());
    return readScene("Distance 0.1\nMesh m.gltf " + words, folder / "a.cloth");
  }

  /// The places of the corners, in any order.
  void expectCorners(const std::vector<glm::vec3>& wanted) {
    const LoadedScene loaded = load();
    EXPECT_THAT(loaded.warnings, testing::IsEmpty());
    const std::vector<glm::vec3>& found =
        std::get<Mesh>(loaded.scene.obstacles.at(0).shape).content->vertices;
    ASSERT_EQ(found.size(), wanted.size());
    for (const glm::vec3 corner : wanted) {
      EXPECT_TRUE(
          std::ranges::any_of(found, [&](glm::vec3 other) { return glm::distance(corner, other) < 1e-5; }))
          << corner.x << ' ' << corner.y << ' ' << corner.z;
    }
  }

  ScratchFolder folder;
  std::string buffer;
  json file = json::parse(
      R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}]})");
};

}  // namespace cloth
