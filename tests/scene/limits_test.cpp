#include "formats/meshes/triangle_limit.hpp"
#include "scene/scene_limits.hpp"
#include "scene_testing.hpp"
#include "tiny_png.hpp"

namespace cloth {
namespace {

TEST(Limits, HoldAtTheirExactValues) {
  EXPECT_EQ(errorIn("Size 2048 2048\nSubsteps 100000"), "no error");
  EXPECT_THAT(errorIn("Size 2048 2048\nCloth\nCloth\nSize 1 1"), HasSubstr("4194305 particles"));
  EXPECT_EQ(errorIn(repeated("Floor 0\n", kMaxObstacles)), "no error");
  EXPECT_THAT(errorIn(repeated("Floor 0\n", kMaxObstacles) + "At 1 Floor 0"),
              HasSubstr(":10001:6: error: too many obstacles"));
  EXPECT_THAT(errorIn("Size 1 1\n" + repeated("Cloth\n", kMaxSheets + 1)), HasSubstr("too many sheets"));
}

TEST(Limits, CountAMeshEachTimeItIsUsed) {
  const ScratchFolder folder;
  std::string fan = "v 0 0 1\nv 0 0 0\n";
  for (int i = 1; i <= 1000; ++i) {
    fan +=
        "v " + std::to_string(i) + " 0 0\nf 1 " + std::to_string(i + 1) + ' ' + std::to_string(i + 2) + '\n';
  }
  folder.write("fan.obj", fan);
  EXPECT_THAT(errorIn(repeated("Mesh fan.obj\n", 5001), folder / "a.cloth"),
              HasSubstr("5001000 obstacle triangles"));
}

TEST(Limits, RefuseLargeFilesUnread) {
  const ScratchFolder folder;
  resize_file(folder.write("big.cloth", ""), kMaxSceneBytes + 1);
  EXPECT_THAT(inputErrorOf([&] { loadScene(folder / "big.cloth"); }), HasSubstr("limit of 256 MB"));

  std::string wide = tinyPng();
  wide[18] = 0x40;  // the width's second byte
  folder.write("wide.png", wide);
  EXPECT_THAT(errorIn("Texture wide.png", folder / "a.cloth"),
              HasSubstr("16386x1 pixels; the limit is 16384"));
}

TEST(Limits, SlowAMeshFileIsCountedExactlyBeforeItIsRead) {
  const ScratchFolder folder;
  // Fans of 50 triangles, whose lines straddle the blocks in which the file is read.
  const std::string atLimit =
      repeated(" f" + repeated(" 1", 50) + "\t-2//3  +4 # 5 6\r", kMaxObstacleTriangles / 50);
  const auto refusal = [&](const std::string& text) {
    return inputErrorOf([&] { checkTrianglesOfFile(folder.write("a.OBJ", text)); });
  };
  EXPECT_EQ(refusal("v 1 2 3\n" + atLimit), "no error");
  EXPECT_EQ(refusal(atLimit + "f 1 2 3\n"), "more than the limit of 5000000 triangles");
}

TEST(Limits, AnStlOrAGltfIsRefusedOnWhatItPromises) {
  const ScratchFolder folder;
  const std::string overTheLimit("\x41\x4B\x4C\x00", 4);
  resize_file(folder.write("a.stl", std::string(80, ' ') + overTheLimit),
              84 + 50 * (kMaxObstacleTriangles + 1));
  EXPECT_THAT(errorIn("Mesh a.stl", folder / "a.cloth"), HasSubstr("limit of 5000000 triangles"));

  // Each node shows three million triangles, of which the file holds none.
  const auto gltfShowing = [&](const std::string& firstNode) {
    folder.write("a.gltf",
                 R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [)" + firstNode +
                     R"(, {"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
                                  "accessors": [{"count": 9000000, "bufferView": 0}]})");
    return errorIn("Mesh a.gltf", folder / "a.cloth");
  };
  EXPECT_THAT(gltfShowing(R"({"mesh": 0, "children": [1]})"), HasSubstr("limit of 5000000 triangles"));
  EXPECT_THAT(gltfShowing(R"({"mesh": 0})"), testing::Not(HasSubstr("limit of")));
}

}  // namespace
}  // namespace cloth
