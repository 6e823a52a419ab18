// Rates, loops, obstacles, materials, USD and packed glTF.
#include <gmock/gmock.h>

#include <cstring>
#include <iterator>
#include <numbers>

#include "cloth/error.hpp"
#include "formats/export/exporter.hpp"
#include "formats/meshes/gltf/gltf_file.hpp"
#include "point_cache.hpp"
#include "running.hpp"
#include "scene/obstacle_motion.hpp"
#include "shape_file.hpp"
#include "tiny_png.hpp"

namespace cloth::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using Points = std::vector<glm::vec3>;

float farthestApart(const Points& a, const Points& b) {
  EXPECT_EQ(a.size(), b.size());
  float farthest = 0;
  for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i)
    farthest = std::max(farthest, glm::distance(a[i], b[i]));
  return farthest;
}

Points inThrees(const std::vector<float>& numbers) {
  Points points;
  for (std::size_t i = 0; i + 2 < numbers.size(); i += 3)
    points.emplace_back(numbers[i], numbers[i + 1], numbers[i + 2]);
  return points;
}

/// From `start` up to the next `end`, with neither.
std::string textBetween(const std::string& text, const std::string& start, const std::string& end) {
  if (text.find(start) == std::string::npos) throw std::runtime_error("there is no " + start);
  const std::size_t from = text.find(start) + start.size();
  return text.substr(from, text.find(end, from) - from);
}

std::vector<float> numbersInText(std::string text) {
  std::ranges::replace_if(
      text, [](char letter) { return std::strchr("()[],v", letter) != nullptr; }, ' ');
  std::istringstream stream(text);
  return {std::istream_iterator<float>(stream), {}};
}

/// Plays a .glb as the glTF specification says.
class GlbPlayer {
 public:
  explicit GlbPlayer(const std::filesystem::path& path) : bytes_(contentsOf(path)), file(bytes_, {}) {}

  std::size_t nodeNamed(const std::string& name) const {
    for (std::size_t i = 0; i < file.list("nodes").size(); ++i) {
      if (file.list("nodes")[i]["name"] == name) return i;
    }
    throw std::runtime_error("there is no node " + name);
  }
  Json primitiveOf(const std::string& name) const {
    return file.item("meshes", file.list("nodes")[nodeNamed(name)]["mesh"])["primitives"][0];
  }
  /// `part` is "input" or "output".
  std::vector<float> track(const std::string& name, const char* property, const char* part) {
    const Json& animation = file.list("animations").at(0);
    for (const Json& channel : animation["channels"]) {
      if (channel["target"] == Json{{"node", nodeNamed(name)}, {"path", property}})
        return file.numbersOf(animation["samplers"][channel["sampler"].get<int>()][part]);
    }
    return {};
  }
  Points at(const std::string& name, double time, const std::string& attribute = "POSITION") {
    const Json primitive = primitiveOf(name);
    const std::vector<float> times = track(name, "weights", "input");
    const std::vector<float> weights = track(name, "weights", "output");
    const std::size_t targets = primitive["targets"].size();
    std::size_t key = 1;
    while (key + 1 < times.size() && times[key] < time) ++key;
    const auto share = static_cast<float>((time - times[key - 1]) / (times[key] - times[key - 1]));
    Points points = inThrees(file.numbersOf(primitive["attributes"][attribute]));
    for (std::size_t target = 0; target < targets; ++target) {
      const float weight =
          std::lerp(weights[(key - 1) * targets + target], weights[key * targets + target], share);
      if (weight == 0) continue;
      const Points moves = inThrees(file.numbersOf(primitive["targets"][target][attribute]));
      for (std::size_t i = 0; i < points.size(); ++i) points[i] += weight * moves[i];
    }
    const float scale = file.list("nodes")[nodeNamed(name)].value("scale", Json::array({1}))[0];
    for (glm::vec3& point : points) point *= attribute == "POSITION" ? scale : 1;
    return points;
  }

 private:
  std::string bytes_;

 public:
  GltfFile file;
};

class Pipeline : public ::testing::Test {
 protected:
  Pipeline() {
    options.note = [this](const std::string& text) { notes += text; };
  }

  std::vector<Frame> take(const std::string& text, int steps) {
    Engine engine(readScene(text, folder / "scene.cloth").scene);
    std::vector<Frame> frames{engine.frame()};
    for (int step = 0; step < steps; ++step) {
      engine.step();
      frames.push_back(engine.frame());
    }
    return frames;
  }

  /// A square of side 1, with a wave of 0.1 that runs across it.
  std::vector<Frame> wave(int side, int samples, double period) {
    std::vector<Frame> frames(samples, take(fmt::format("Size {0} {0}\nDimensions 1 1", side), 0)[0]);
    for (int i = 0; i < samples; ++i) {
      frames[i].step = i;
      frames[i].time = 0.02 * i;
      for (glm::vec3& point : frames[i].positions)
        point.y = static_cast<float>(0.1 * std::sin(2 * std::numbers::pi * (point.x - i / period)));
    }
    return frames;
  }

  std::filesystem::path save(const std::vector<Frame>& frames, const std::string& name) {
    const std::unique_ptr<Exporter> exporter = makeExporter(folder / name, options);
    for (const Frame& frame : frames) exporter->add({frame});
    exporter->finish();
    return folder / name;
  }

  Points objectIn(const std::string& file, const std::string& name) const {
    return inThrees(
        numbersInText(textBetween(textBetween(folder.read(file), "o " + name + "\n", "\nvn "), "", "\nvt ")));
  }

  std::string usdPrim(const std::string& name) const {
    return textBetween(folder.read("a.usda"), "def Mesh \"" + name + '"', "\n    }");
  }
  static std::vector<float> usdSample(const std::string& prim, const std::string& attribute, int timeCode) {
    const std::string samples = textBetween(prim, attribute + ".timeSamples = {", "}");
    return numbersInText(textBetween(samples, fmt::format(" {}: ", timeCode), "\n"));
  }

  ScratchFolder folder;
  ExportOptions options;
  std::string notes;
};

const std::string kDrifting = "Size 2 2\nG 0\nDrag 0\nVelocity 3 0 0\n";

TEST_F(Pipeline, ARateSamplesBetweenTheSteps) {
  options.fps = 24;
  options.obstacles = true;
  const std::vector<Frame> frames = take(kDrifting + "Box 0 -9 0 2 2 2 velocity 0 0 6", 50);
  const auto samples = readPointCache(save(frames, "a.pc2"));
  ASSERT_EQ(samples.size(), 25U);
  for (int i = 0; i < 25; ++i) EXPECT_NEAR(samples[i][0].x, 3 * i / 24.0, 1e-5);
  EXPECT_EQ(samples.back(), frames.back().positions);

  save(frames, "f%d.obj");
  EXPECT_EQ(objectIn("f7.obj", "cloth"), samples[7]);
  EXPECT_NEAR(objectIn("f7.obj", "box_0")[0].z, 6 * 7 / 24.0 - 1, 1e-5);
  EXPECT_FALSE(exists(folder / "f25.obj"));
  EXPECT_NEAR(GlbPlayer(save(frames, "a.glb")).track("cloth", "weights", "input").at(7), 7 / 24.0, 1e-6);
  EXPECT_EQ(std::ranges::count(contentsOf(save(frames, "a.csv")), '\n'), 52);

  options.fps = 200;
  EXPECT_EQ(readPointCache(save(frames, "a.pc2")).size(), 201U);
}

TEST_F(Pipeline, ALoopHasNoJumpEvenIfTheMotionNeverRepeats) {
  options.loop = true;
  const std::vector<Frame> frames = take(kDrifting, 90);
  const auto loop = readPointCache(save(frames, "a.pc2"));
  const std::size_t dropped = frames.size() - loop.size();
  EXPECT_THAT(notes,
              HasSubstr(fmt::format("a loop of {} samples; the blend used up {}", loop.size(), dropped)));
  EXPECT_EQ(loop.front(), frames[dropped].positions);
  // A step is 0.06, and the whole run 5.4.
  EXPECT_NEAR(loop.front()[0].x - loop.back()[0].x, 0.06, 0.015);

  GlbPlayer glb(save(frames, "a.glb"));
  const double length = 0.02 * static_cast<double>(loop.size());
  EXPECT_NEAR(glb.track("cloth", "weights", "input").back(), length, 1e-6);
  EXPECT_LT(farthestApart(glb.at("cloth", length), loop.front()), 1e-4);
}

TEST_F(Pipeline, ALoopOfAWaveIsAWholeNumberOfItsPeriods) {
  options.loop = true;
  const std::vector<Frame> frames = wave(8, 150, 23);
  const auto loop = readPointCache(save(frames, "a.pc2"));
  EXPECT_EQ(loop.size() % 23, 0U);
  for (std::size_t i = 0; i < loop.size(); ++i)
    EXPECT_LT(farthestApart(loop[i], frames[150 - loop.size() + i].positions), 1e-6)
        << "the blend flattens nothing";
}

TEST_F(Pipeline, ARunTooShortToLoopIsKeptAsItIs) {
  options.loop = true;
  EXPECT_EQ(readPointCache(save(take(kDrifting, 1), "a.pc2")).size(), 2U);
  EXPECT_THAT(notes, HasSubstr("too short"));
}

TEST_F(Pipeline, AFigureIsExportedInItsPoseAndLoopsWithTheCloth) {
  options.obstacles = true;
  const std::vector<Frame> frames = take("Size 2 2\nBase 9 0 0\nMesh mannequin.glb play loop", 30);
  const auto figureAt = [&](int i) {
    return verticesAt(frames[i].scene->obstacles[0], frames[i].obstacles[0].age);
  };
  save(frames, "a.obj");
  EXPECT_LT(farthestApart(objectIn("a.obj", "mesh_0"), figureAt(30)), 1e-6);
  options.loop = true;
  const auto dropped = static_cast<int>(31 - readPointCache(save(frames, "a.pc2")).size());
  save(frames, "a.obj");
  EXPECT_LT(farthestApart(objectIn("a.obj", "mesh_0"), figureAt(dropped - 1)),
            farthestApart(figureAt(30), figureAt(dropped - 1)) / 5);
}

TEST_F(Pipeline, ObstaclesAreClosedSolidsOfTheirTrueVolume) {
  options.obstacles = options.zUp = true;
  options.scale = 2;
  const double pi = std::numbers::pi;
  const std::map<std::string, double> volumes{{"Sphere 1 2 3 0.5 scale 2", 4 * pi / 3},
                                              {"Box 1 2 3 1 2 3 rotate 10 20 30", 6},
                                              {"Cylinder 1 2 3 1 -1 3 1", 3 * pi},
                                              {"Capsule 1 2 3 4 2 7 1", 5 * pi + 4 * pi / 3}};
  for (const auto& [line, volume] : volumes) {
    save(take("Size 1 1\n" + line, 0), "a.obj");
    const TriangleMesh mesh = *std::get<Mesh>(take("Mesh a.obj", 0)[0].scene->obstacles[0].shape).content;
    double sum = 0;
    for (const auto& [a, b, c] : mesh.triangles)
      sum += glm::dot(mesh.vertices[a], glm::cross(mesh.vertices[b], mesh.vertices[c])) / 6;
    EXPECT_NEAR(sum, 8 * volume, 0.01 * 8 * volume) << line;
  }
}

TEST_F(Pipeline, ObstaclesFollowTheClothInTheirPosesAndOnlyOnRequest) {
  const std::vector<Frame> frames = take(
      kDrifting + "Sphere 0 -9 0 1\nBox 1 -9 3 2 4 6 spin 1 2 3 velocity 1 0 0\nFloor -20\nAt 0.1 Remove 0",
      10);
  EXPECT_THAT(contentsOf(save(frames, "a.obj")), Not(HasSubstr("box")));
  options.obstacles = options.zUp = true;
  EXPECT_THAT(
      contentsOf(save(frames, "a.obj")),
      ::testing::AllOf(Not(HasSubstr("sphere")), ::testing::ContainsRegex("o cloth.*o box_1.*o plane_2")));
  const glm::vec3 corner =
      shapeToWorld(frames[10].scene->obstacles[1], frames[10].obstacles[1]) * glm::dvec4(0, -11, 0, 1);
  EXPECT_LT(glm::distance(objectIn("a.obj", "box_1")[0], {corner.x, -corner.z, corner.y}), 1e-5);
  for (const glm::vec3 point : objectIn("a.obj", "plane_2")) EXPECT_EQ(point.z, -20);

  GlbPlayer glb(save(frames, "a.glb"));
  EXPECT_LT(glm::distance(inThrees(glb.track("box_1", "translation", "output")).back(), {1.2, -3, -9}), 1e-6);
  const Points sizes = inThrees(glb.track("sphere_0", "scale", "output"));
  EXPECT_EQ(sizes.front().x - sizes.back().x, 1);

  save(frames, "a.usda");
  EXPECT_THAT(usdSample(usdPrim("box_1"), "xformOp:translate", 10), ElementsAre(1.2F, -3, -9));
  EXPECT_THAT(usdPrim("sphere_0"), HasSubstr("10: \"invisible\""));
}

TEST_F(Pipeline, AnObjHasAnObjectAndAMaterialForEachSheet) {
  folder.write("t.png", tinyPng());
  save(take("Size 2 2\nCloth\nColor front 1 0.5 0\nCloth\nBase 5 0 0\nTexture t.png", 0), "my flag.obj");
  EXPECT_THAT(folder.read("my flag.obj"),
              ::testing::ContainsRegex(
                  "mtllib my_flag.mtl\no cloth_0.*usemtl cloth_0\nf 1/1/1.*usemtl cloth_1\nf 5/5/5"));
  EXPECT_EQ(objectIn("my flag.obj", "cloth_1")[0], glm::vec3(5, 0, 0));
  EXPECT_THAT(
      folder.read("my_flag.mtl"),
      ::testing::ContainsRegex("newmtl cloth_0\nKd 1 0.5 0\n.*newmtl cloth_1.*map_Kd my_flag_cloth_1.png"));
  EXPECT_EQ(loadImage(folder / "my_flag_cloth_1.png").content->get().width, 2);
}

TEST_F(Pipeline, AnImageBesideAnExportNeverReplacesTheScenesOwn) {
  folder.write("a_cloth.png", tinyPng());
  const std::vector<Frame> frames = take("Size 2 2\nTexture a_cloth.png", 0);
  options.guard = OverwriteGuard(*frames[0].scene);
  for (const char* name : {"a.obj", "a.usda"}) EXPECT_THROW(save(frames, name), InputError);
  EXPECT_EQ(folder.read("a_cloth.png"), tinyPng());
}

TEST_F(Pipeline, AUsdStageHasEverySampleAndTearsThatOpen) {
  options.scale = 100;
  const std::vector<Frame> frames =
      take("Fabric cotton\nSize 3 2\nCloth\nCloth\nBase 0 0 5\nAt 0.05 Cut 1.5 -1 1.5 2", 6);
  const auto samples = readPointCache(save(frames, "a.pc2"));
  EXPECT_THAT(contentsOf(save(frames, "a.usda")),
              ::testing::ContainsRegex("^#usda 1.0.*metersPerUnit = 0.01\n *upAxis = \"Y\"\n "
                                       "*timeCodesPerSecond = 60\n.*endTimeCode = 6\n"));
  const std::string torn = usdPrim("cloth_1");
  for (int i = 0; i <= 6; ++i)
    EXPECT_EQ(inThrees(usdSample(torn, "points", i)), Points(samples[i].begin() + 6, samples[i].end()));
  EXPECT_THAT(usdSample(torn, "faceVertexCounts", 0), ElementsAre(3, 3, 3, 3));
  EXPECT_THAT(usdSample(torn, "faceVertexIndices", 4), ElementsAre(0, 3, 4, 0, 4, 1));
  EXPECT_THAT(usdPrim("cloth_0"), Not(HasSubstr("faceVertexCounts.timeSamples")));
}

TEST_F(Pipeline, AUsdStageHasTheUsersQuadsAndUvs) {
  const ShapeFile file(
      "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 1\nvt 1 1\nvt 1 0\nvt 0 0\nf 1/4 2/3 3/2 4/1\n");
  save(take(file.line() + "Color front 1 0 0", 0), "a.usda");
  for (const char* line :
       {"faceVertexCounts = [4]", "faceVertexIndices = [0,1,2,3]", "st:indices = [3,2,1,0]",
        "st = [(0,1),(1,1),(1,0),(0,0)] (interpolation = \"faceVarying\")", "displayColor = [(1,0,0)]"})
    EXPECT_THAT(usdPrim("cloth"), HasSubstr(line));
}

TEST_F(Pipeline, ALargeGlbIsAThirdOfItsExactSizeAndSaysHowFarOffItIs) {
  const std::vector<Frame> frames = wave(36, 41, 11.3);
  options.exact = true;
  GlbPlayer exact(save(frames, "exact.glb"));
  EXPECT_EQ(notes, "");
  EXPECT_FALSE(exact.file.json.contains("extensionsRequired"));
  options.exact = false;
  GlbPlayer packed(save(frames, "a.glb"));
  EXPECT_LT(3 * file_size(folder / "a.glb"), file_size(folder / "exact.glb"));
  const float stated = std::stof(textBetween(notes, "about ", ";"));
  EXPECT_LT(stated, 0.001);
  for (const int i : {1, 17, 40}) {
    EXPECT_LT(farthestApart(packed.at("cloth", frames[i].time), frames[i].positions), stated);
    EXPECT_LT(farthestApart(packed.at("cloth", frames[i].time, "NORMAL"),
                            exact.at("cloth", frames[i].time, "NORMAL")),
              0.007);
  }
}

TEST_F(Pipeline, AGlbOfSlowMotionKeepsOnlyTheSamplesThatItNeeds) {
  const std::vector<Frame> frames = wave(16, 601, 300);
  GlbPlayer packed(save(frames, "a.glb"));
  EXPECT_LT(packed.primitiveOf("cloth")["targets"].size(), 70U);
  EXPECT_THAT(notes, Not(HasSubstr("drops")));
  for (int i = 290; i < 302; ++i)
    EXPECT_LT(farthestApart(packed.at("cloth", frames[i].time), frames[i].positions),
              std::stof(textBetween(notes, "about ", ";")));
}

TEST_F(Pipeline, AGlbHasABackThatFacesAwayIfItLooksDifferent) {
  GlbPlayer glb(save(take(kDrifting + "Color front 1 0 0\nColor back 0 1 0\nThickness 0.02", 2), "a.glb"));
  const Json back = glb.file.item("materials", glb.primitiveOf("cloth_back")["material"]);
  EXPECT_EQ(back["pbrMetallicRoughness"]["baseColorFactor"], Json({0, 1, 0, 1}));
  EXPECT_EQ(glb.file.item("materials", glb.primitiveOf("cloth")["material"])["doubleSided"], false);
  const Points points = glb.at("cloth_back", 0.04);
  EXPECT_LT(glm::distance(points[0], {0.12, -0.01, 0}), 1e-6);
  EXPECT_LT(glm::distance(glb.at("cloth_back", 0.04, "NORMAL")[0], {0, -1, 0}), 1e-6);
  const std::vector<float> corners = glb.file.numbersOf(glb.primitiveOf("cloth_back")["indices"]);
  const auto corner = [&](int i) { return points[static_cast<int>(corners[i])]; };
  EXPECT_LT(glm::cross(corner(1) - corner(0), corner(2) - corner(0)).y, 0);

  const GlbPlayer alike(save(take(kDrifting + "Color front 1 0 0\nColor back 1 0 0", 2), "a.glb"));
  EXPECT_EQ(alike.file.list("nodes").size(), 1U);
  EXPECT_EQ(alike.file.list("materials")[0]["doubleSided"], true);
}

}  // namespace
}  // namespace cloth::testing
