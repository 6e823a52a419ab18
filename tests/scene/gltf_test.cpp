#include "formats/meshes/mesh_import.hpp"
#include "gltf_testing.hpp"
#include "scene/tidy.hpp"

namespace cloth {
namespace {

TEST_F(Gltf, AsAShapeItKeepsItsOrderAndItsUvsAndNamesItsNodes) {
  attributes()["TEXCOORD_0"] = accessor<float>("VEC2", {0, 1, 1, 1, 0, 0.25});
  file["nodes"] = json::parse(R"([{"name": "Both", "children": [1, 2]}, {"name": "Left sleeve", "mesh": 0},
                                  {"name": "Right", "mesh": 0, "translation": [5, 0, 0]}])");
  load();
  const auto sheetOf = [&](const std::string& text) {
    return readScene(text, folder / "a.cloth").scene.sheets[0];
  };
  const Sheet sheet = sheetOf("Shape m.gltf\nStuck group Left sleeve");
  const PolygonMesh& mesh = *sheet.shape->file.content;
  EXPECT_EQ(mesh.vertices,
            (std::vector<glm::vec3>{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {5, 0, 0}, {6, 0, 0}, {5, 1, 0}}));
  EXPECT_EQ(mesh.uvs.at(mesh.cornerUvs.at(5)), glm::vec2(0, 0.75));  // glTF counts from the top
  EXPECT_THAT(pinnedAtStart(sheet), testing::ElementsAre(true, true, true, false, false, false));
  EXPECT_EQ(sheetOf("Shape m.gltf part Right").particleCount(), 3);
  EXPECT_EQ(sheetOf("Shape m.gltf part Both").particleCount(), 6);
}

TEST_F(Gltf, VerticesKeepTheFilesOrderWhateverOrderTheFacesUseThemIn) {
  attributes()["POSITION"] = accessor<float>("VEC3", {0, 0, 0, 9, 9, 9, 1, 0, 0, 0, 1, 0});
  primitive()["indices"] = accessor<std::uint16_t>("SCALAR", {3, 0, 2});
  load();
  const Sheet sheet = readScene("Shape m.gltf", folder / "a.cloth").scene.sheets[0];
  const PolygonMesh& mesh = *sheet.shape->file.content;
  EXPECT_EQ(mesh.vertices, (std::vector<glm::vec3>{{0, 0, 0}, {9, 9, 9}, {1, 0, 0}, {0, 1, 0}}));
  EXPECT_THAT(mesh.corners, testing::ElementsAre(3, 0, 2));
}

TEST_F(Gltf, ASkinWithNoBindMatricesLoadsThoughANameIsInLatin1) {
  std::string text = contentsOf(CLOTH_SOURCE_DIR "/tests/fixtures/meshes/rigged_box.gltf");
  text.replace(text.find("inverseBindMatrices"), 1, "x");
  const MeshFile clean = importMesh(text, "a.gltf");
  text.replace(text.find("Body"), 1, "\xE9");
  const MeshFile latin = importMesh(text, "a.gltf");
  EXPECT_EQ(latin.mesh.vertices, clean.mesh.vertices);
  EXPECT_THAT(latin.warnings, testing::ElementsAre(HasSubstr("a string is not UTF-8")));
}

TEST_F(Gltf, BoxesOfOtherProgramsReachTheHeightsThatTheyShow) {
  const std::vector<std::tuple<std::string, float, float>> boxes{{"rigged_box.gltf", 0, 1},
                                                                 {"shape_key.glb", 0.5, 1.5},
                                                                 {"quantized.glb", -0.5, 0.5},
                                                                 {"instanced.glb", 0.5, 1.5}};
  for (const auto& [name, bottom, top] : boxes) {
    const MeshFile read = importMesh(contentsOf(CLOTH_SOURCE_DIR "/tests/fixtures/meshes/" + name), name);
    const auto [low, high] =
        std::ranges::minmax(read.mesh.vertices, {}, [](glm::vec3 vertex) { return vertex.y; });
    EXPECT_NEAR(low.y, bottom, 1e-6) << name;
    EXPECT_NEAR(high.y, top, 1e-6) << name;
    EXPECT_EQ(weldedSurface(read.mesh).triangles.size(), 12U) << name;
    EXPECT_THAT(read.warnings, testing::IsEmpty()) << name;
  }
}

TEST_F(Gltf, ASkinBlendsItsJointsWhateverTheirNamesAndIgnoresItsOwnNode) {
  file["nodes"] = json::parse(
      R"([{"mesh": 0, "skin": 0, "scale": [9, 9, 9]}, {"name": "bone", "translation": [0, 0, 1], "children": [2, 3]},
                                  {"name": "bone", "translation": [0, 0, 5]}, {"scale": [1, 3, 1]}])");
  file["scenes"][0]["nodes"] = {0, 1};
  file["skins"][0]["joints"] = {1, 2, 3};
  attributes()["JOINTS_0"] = accessor<std::uint8_t>("VEC4", {0, 0, 0, 0, 0, 1, 0, 0, 2, 0, 0, 0});
  attributes()["WEIGHTS_0"] =
      accessor<std::uint8_t>("VEC4", {255, 0, 0, 0, 204, 51, 0, 0, 255, 0, 0, 0}, true);
  expectCorners({{0, 0, 1}, {1, 0, 2}, {0, 3, 1}});
}

TEST_F(Gltf, AVertexMayFollowMoreThanFourJoints) {
  file["nodes"] =
      json::parse(R"([{"mesh": 0, "skin": 0, "children": [1, 2]}, {}, {"translation": [0, 0, 4]}])");
  file["skins"][0]["joints"] = {1, 2};
  attributes()["JOINTS_0"] = accessor("VEC4", std::vector<std::uint16_t>(12, 0));
  attributes()["WEIGHTS_0"] = accessor<float>("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 0.75, 0, 0, 0});
  attributes()["JOINTS_1"] = accessor("VEC4", std::vector<std::uint16_t>(12, 1));
  attributes()["WEIGHTS_1"] = accessor<float>("VEC4", {0, 0, 0, 0, 0, 0, 0, 0, 0.25, 0, 0, 0});
  expectCorners({{0, 0, 0}, {1, 0, 0}, {0, 1, 1}});
}

TEST_F(Gltf, ANodesMorphWeightsComeBeforeItsMeshs) {
  primitive()["targets"][0]["POSITION"] = accessor<float>("VEC3", {0, 0, 2, 0, 0, 2, 0, 0, 2});
  primitive()["targets"][1]["POSITION"] = accessor<float>("VEC3", {0, 0, 0, 0, 0, 0, 0, 4, 0});
  file["meshes"][0]["weights"] = {0.5, 0};
  file["nodes"].push_back({{"mesh", 0}, {"weights", {-1, 0.25}}});
  file["scenes"][0]["nodes"] = {0, 1};
  expectCorners({{0, 0, 1}, {1, 0, 1}, {0, 1, 1}, {0, 0, -2}, {1, 0, -2}, {0, 2, -2}});
}

TEST_F(Gltf, QuantizedAndSparseNumbersAreWidened) {
  file["extensionsRequired"] = file["extensionsUsed"] = {"KHR_mesh_quantization"};
  attributes()["POSITION"] = accessor<std::int8_t>("VEC3", {-128, 0, 0, 127, 0, 0, 0, 127, 0}, true);
  expectCorners({{-1, 0, 0}, {1, 0, 0}, {0, 1, 0}});

  attributes()["POSITION"] = accessor<std::uint16_t>("VEC3", {0, 0, 0, 2, 0, 0, 0, 3, 0});
  const json sparse{{"count", 1},
                    {"indices", {{"bufferView", view<std::uint8_t>({2})}, {"componentType", 5121}}},
                    {"values", {{"bufferView", view<std::int16_t>({0, -1, 4})}}}};
  file["accessors"].push_back({{"componentType", 5122}, {"type", "VEC3"}, {"count", 3}, {"sparse", sparse}});
  primitive()["targets"][0]["POSITION"] = file["accessors"].size() - 1;
  file["meshes"][0]["weights"] = {1};
  expectCorners({{0, 0, 0}, {2, 0, 0}, {0, 2, 4}});

  file["accessors"][2]["count"] = 300;
  EXPECT_THAT(inputErrorOf([&] { load(); }), HasSubstr("runs past the end of its buffer"));
}

TEST_F(Gltf, InstancesArePlacedWithinTheirNodeAndCountTowardsTheLimit) {
  file["nodes"][0]["translation"] = {0, 0, 7};
  const auto half = static_cast<float>(std::sqrt(0.5));
  file["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = {
      {"TRANSLATION", accessor<float>("VEC3", {0, 0, 0, 5, 0, 0})},
      {"ROTATION", accessor<float>("VEC4", {0, 0, 0, 1, 0, 0, half, half})},
      {"SCALE", accessor<float>("VEC3", {1, 1, 1, 2, 1, 1})}};
  expectCorners({{0, 0, 7}, {1, 0, 7}, {0, 1, 7}, {5, 0, 7}, {5, 2, 7}, {4, 0, 7}});
  file["accessors"][0]["count"] = 9'000'000;
  EXPECT_THAT(inputErrorOf([&] { load(); }), HasSubstr("limit of 5000000 triangles"));
}

TEST_F(Gltf, ARequiredExtensionThatIsNotSupportedIsNamed) {
  file["extensionsRequired"] = file["extensionsUsed"] = {"KHR_materials_unlit"};
  EXPECT_THAT(load().warnings, testing::IsEmpty());
  file["extensionsRequired"] = file["extensionsUsed"] = {"EXT_meshopt_compression"};
  EXPECT_THAT(load().warnings,
              testing::ElementsAre(HasSubstr(":2:6: warning: this mesh may be misread: it requires the glTF "
                                             "extension EXT_meshopt_compression")));
  buffer.clear();
  EXPECT_THAT(inputErrorOf([&] { load(); }),
              HasSubstr("m.gltf': it requires the glTF extension EXT_meshopt_compression"));
}

TEST_F(Gltf, AMirroredNodeKeepsItsFront) {
  file["nodes"][0]["scale"] = {-1, 1, 1};
  const TriangleMesh mesh = *std::get<Mesh>(load().scene.obstacles.at(0).shape).content;
  const auto [a, b, c] = mesh.triangles.at(0);
  EXPECT_EQ(glm::cross(mesh.vertices[b] - mesh.vertices[a], mesh.vertices[c] - mesh.vertices[a]),
            glm::vec3(0, 0, 1));
}

}  // namespace
}  // namespace cloth
