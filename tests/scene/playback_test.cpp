// `play` and `cache`: where they put a mesh's vertices, how they are written, and what they refuse.
#include <fmt/format.h>

#include <numbers>

#include "formats/overwrite_guard.hpp"
#include "gltf_testing.hpp"
#include "point_cache.hpp"
#include "scene/obstacle_motion.hpp"
#include "scene/shape/self_crossings.hpp"
#include "scene/shape/shaped_mesh.hpp"

namespace cloth {
namespace {

constexpr double kQuarterTurn = std::numbers::pi / 2;
constexpr double kForEver = std::numeric_limits<double>::infinity();

const std::vector<glm::vec3>& restOf(const Obstacle& obstacle) {
  return std::get<Mesh>(obstacle.shape).content->vertices;
}

/// Of the vertex that lies there at rest.
glm::dvec3 whereAt(const Obstacle& obstacle, double age, glm::vec3 atRest) {
  const std::vector<glm::vec3>& rest = restOf(obstacle);
  const auto vertex = static_cast<std::uint32_t>(std::ranges::find(rest, atRest) - rest.begin());
  glm::vec3 place = rest.at(vertex);
  placeVertices(obstacle, age, {&vertex, 1}, {&place, 1});
  return place;
}

void expectAt(glm::dvec3 found, glm::dvec3 wanted) {
  EXPECT_LT(glm::distance(found, wanted), 2e-6) << found.x << ' ' << found.y << ' ' << found.z << " is not "
                                                << wanted.x << ' ' << wanted.y << ' ' << wanted.z;
}

/// The greatest speed of any vertex, and the greatest change of its velocity from one tick to the next.
std::pair<double, double> roughnessOf(const Obstacle& obstacle, double fromAge, double toAge, double tick) {
  double speed = 0;
  double jolt = 0;
  for (int i = 0; fromAge + (i + 2) * tick <= toAge; ++i) {
    const auto at = [&](int ticks) { return verticesAt(obstacle, fromAge + (i + ticks) * tick); };
    const std::array poses{at(0), at(1), at(2)};
    for (std::size_t v = 0; v < poses[0].size(); ++v) {
      speed = std::max(speed, glm::distance(poses[0][v], poses[1][v]) / tick);
      jolt = std::max(jolt, glm::length(poses[0][v] - 2.F * poses[1][v] + poses[2][v]) / tick);
    }
  }
  return {speed, jolt};
}

/// Two bones of length 1 along x. The triangle's corners follow the first, both equally, and the second.
class Arm : public Gltf {
 protected:
  static constexpr glm::vec3 kUpper{0.5, 0, 0};
  static constexpr glm::vec3 kElbow{1, 0.25, 0};
  static constexpr glm::vec3 kHand{2, 0, 0};

  Arm() {
    attributes()["POSITION"] = accessor<float>("VEC3", {0.5, 0, 0, 2, 0, 0, 1, 0.25, 0});
    attributes()["JOINTS_0"] = accessor<std::uint8_t>("VEC4", {0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0});
    attributes()["WEIGHTS_0"] = accessor<float>("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 0.5, 0.5, 0, 0});
    file["nodes"] = json::parse(R"([{"mesh": 0, "skin": 0}, {"name": "shoulder", "children": [2]},
                                    {"name": "elbow", "translation": [1, 0, 0]}])");
    file["scenes"][0]["nodes"].push_back(1);
    file["skins"][0]["joints"] = {1, 2};
    file["skins"][0]["inverseBindMatrices"] = accessor<float>(
        "MAT4",
        {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -1, 0, 0, 1});
  }

  void addTrack(int node, const std::string& path, const char* interpolation, std::vector<float> times,
                std::vector<float> values, int clip = 0) {
    const char* type = path == "rotation" ? "VEC4" : path == "weights" ? "SCALAR" : "VEC3";
    const json sampler{{"input", accessor("SCALAR", std::move(times))},
                       {"output", accessor(type, std::move(values))},
                       {"interpolation", interpolation}};
    json& animation = file["animations"][clip];
    animation["name"] = clip == 0 ? "wave" : "Take 001";
    animation["channels"].push_back(
        {{"sampler", animation["samplers"].size()}, {"target", {{"node", node}, {"path", path}}}});
    animation["samplers"].push_back(sampler);
  }

  static std::vector<float> aboutZ(const std::vector<double>& angles) {
    std::vector<float> numbers;
    for (const double angle : angles)
      numbers.insert(numbers.end(), {0, 0, static_cast<float>(std::sin(angle / 2)),
                                     static_cast<float>(std::cos(angle / 2))});
    return numbers;
  }

  Obstacle obstacle(const std::string& words) { return load(words).scene.obstacles.at(0); }
  std::string errorWith(const std::string& words) {
    return inputErrorOf([&] { load(words); });
  }

  static void expectAngles(const Obstacle& arm, double age, double shoulder, double elbow) {
    SCOPED_TRACE(age);
    const auto polar = [](double angle) { return glm::dvec3(std::cos(angle), std::sin(angle), 0); };
    const glm::dvec3 across = polar(shoulder + kQuarterTurn) + polar(shoulder + elbow + kQuarterTurn);
    expectAt(whereAt(arm, age, kUpper), 0.5 * polar(shoulder));
    expectAt(whereAt(arm, age, kElbow), polar(shoulder) + 0.125 * across);
    expectAt(whereAt(arm, age, kHand), polar(shoulder) + polar(shoulder + elbow));
  }
};

TEST_F(Arm, LinearKeysTurnAtAnEvenRateAndThenHold) {
  addTrack(1, "rotation", "LINEAR", {0, 2}, aboutZ({0, 1}));
  addTrack(2, "rotation", "LINEAR", {0, 2}, aboutZ({0, 2 + 4 * kQuarterTurn}));  // the short way round
  const Obstacle arm = obstacle("play");
  for (const double age : {0.0, 0.3, 1.0, 1.7, 2.0}) expectAngles(arm, age, age / 2, age);
  expectAngles(arm, 50, 1, 2);
  EXPECT_FALSE(keepsShape(arm, 1.9, 2));
  EXPECT_TRUE(keepsShape(arm, 2, kForEver));
}

TEST_F(Arm, StepKeysHoldUntilTheNext) {
  addTrack(2, "rotation", "STEP", {0.5, 1, 2}, aboutZ({0.25, 1, -1}));
  const Obstacle arm = obstacle("play");
  for (const double age : {0.0, 0.99}) expectAngles(arm, age, 0, 0.25);
  for (const double age : {1.0, 1.99}) expectAngles(arm, age, 0, 1);
  expectAngles(arm, 2, 0, -1);
}

TEST_F(Arm, SplineKeysFollowTheirTangents) {
  // The quaternion's z is t^3 / 8 + t / 4, and its w is 1 - t^2 / 8. The outer tangents count for nothing.
  addTrack(2, "rotation", "CUBICSPLINE", {0, 2},
           {9, 9, 9, 9, 0, 0, 0, 1, 0, 0, 0.25, 0, 0, 0, 1.75, -0.5, 0, 0, 1.5, 0.5, 9, 9, 9, 9});
  const Obstacle arm = obstacle("play");
  for (const double t : {0.0, 0.4, 1.0, 1.5, 2.0})
    expectAngles(arm, t, 0, 2 * std::atan2(t * t * t / 8 + t / 4, 1 - t * t / 8));
}

TEST_F(Arm, MorphsComeBeforeTheSkinAndNodesMoveAndScale) {
  primitive()["targets"][0]["POSITION"] = accessor<float>("VEC3", {0, 0, 0, 0, 0, 1, 0, 0, 0});
  primitive()["targets"][1]["POSITION"] = accessor<float>("VEC3", {0, 0, 0, 1, 0, 0, 0, 0, 0});
  addTrack(0, "weights", "LINEAR", {0, 1}, {1, 0, 0, 1});
  addTrack(2, "rotation", "STEP", {0}, aboutZ({kQuarterTurn}));
  addTrack(1, "scale", "LINEAR", {0, 1}, {1, 1, 1, 3, 3, 3});
  addTrack(1, "translation", "CUBICSPLINE", {0, 1}, {0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 1, 0, 0, 0, 0, 0});
  const Obstacle arm = obstacle("play");
  for (const double t : {0.0, 0.25, 1.0})
    expectAt(whereAt(arm, t, kHand), glm::dvec3(t * t, 0, 0) + (1 + 2 * t) * glm::dvec3(1, 1 + t, 1 - t));
}

TEST_F(Arm, FromHoldsTheRestPoseAndJoinsTheClipAtItsSpeed) {
  addTrack(2, "rotation", "LINEAR", {0, 1}, aboutZ({1, 3}));
  const Obstacle arm = obstacle("play from 3");
  EXPECT_EQ(verticesAt(arm, 2), restOf(arm));
  EXPECT_TRUE(keepsShape(arm, 0, 2));
  EXPECT_FALSE(keepsShape(arm, 2, 2.01));
  expectAngles(arm, 2.5, 0, 0.5);
  expectAngles(arm, 3.25, 0, 1.5);
  // To start the clip from a standstill would be a jolt of 2 m/s.
  EXPECT_LT(roughnessOf(arm, 1.9, 3.5, 1e-3).second, 0.05);
  expectAngles(obstacle("play from 0.5"), 0, 0, 0);
}

TEST_F(Arm, ALoopThatClosesRepeatsExactly) {
  addTrack(2, "rotation", "LINEAR", {0, 0.5, 1}, aboutZ({0, 1, 0}));
  const Obstacle arm = obstacle("play loop");
  for (const double age : {0.1, 1.1, 1000.1}) expectAngles(arm, age, 0, 0.2);
  EXPECT_FALSE(keepsShape(arm, 7, 7.1));
  expectAngles(obstacle("play loop skip 0.2"), 1.1, 0, 0.6);
}

TEST_F(Arm, ALoopThatDoesNotCloseFadesBackToItsStart) {
  addTrack(2, "rotation", "LINEAR", {0, 1}, aboutZ({0, 1}));
  const Obstacle arm = obstacle("play loop");
  for (const double age : {0.75, 1.75, 5.75}) expectAngles(arm, age, 0, 0.75);
  const auto [speed, jolt] = roughnessOf(arm, 0, 3, 1e-3);
  EXPECT_LT(speed, 2.01);
  EXPECT_LT(jolt, 0.05);
  EXPECT_NEAR(glm::distance(whereAt(arm, 1.2, kHand), glm::dvec3(1, 0, 0)), 1,
              1e-6);  // the bone keeps its length
}

TEST_F(Arm, ALoopWhoseFramesCountFromOneNeverPauses) {
  for (const int frames : {16, 17}) {  // without and with a copy of the first at the end
    std::vector<float> times;
    std::vector<double> angles;
    for (int frame = 1; frame <= frames; ++frame) {
      times.push_back(static_cast<float>(frame) / 16);
      angles.push_back(frame * kQuarterTurn / 4);
    }
    file.erase("animations");
    addTrack(2, "rotation", "LINEAR", times, aboutZ(angles));
    const Obstacle arm = obstacle("play loop");
    for (const double age : {0.99, 1.03, 1.1, 3.04}) expectAngles(arm, age, 0, 4 * kQuarterTurn * age);
  }
}

TEST_F(Arm, ClipsGoByNameOrNumberAndPrintAsTheyWereRead) {
  addTrack(2, "rotation", "STEP", {0}, aboutZ({1}));
  addTrack(2, "rotation", "STEP", {0}, aboutZ({2}), 1);
  for (const char* words : {"play", "play WAVE loop", "play: 0", "play scale 1 loop"})
    expectAngles(obstacle(words), 0, 0, 1);
  for (const char* words : {"play Take 001", "colour 1 0 0 play 'Take 001' skip 1", "play 1 friction 1"})
    expectAngles(obstacle(words), 0, 0, 2);
  const Scene scene =
      load("play Take 001 from 2 loop color 1 0.5 0\nTurn 0 0 90 0\nRamp 1 2 Turn 0 0 0 0").scene;
  EXPECT_THAT(printScene(scene),
              HasSubstr("m.gltf\" play \"Take 001\" from 2 loop color 1 0.5 0\nTurn 0 0 90 0\n"));
  EXPECT_EQ(parseScene(printScene(scene)), scene);
  EXPECT_NE(load("play").scene, load("play loop").scene);
}

TEST_F(Arm, AStillMeshNamesItsClipsAndSoDoesAMissingOne) {
  EXPECT_THAT(errorWith("play"), HasSubstr("m.gltf' has no clips"));
  addTrack(2, "rotation", "STEP", {0}, aboutZ({1}));
  addTrack(2, "rotation", "STEP", {0}, aboutZ({2}), 1);
  const LoadedScene still = load();
  EXPECT_THAT(still.warnings,
              testing::ElementsAre(HasSubstr("the clips 'wave' and 'Take 001'; to move it, add 'play'")));
  EXPECT_FALSE(deforms(still.scene.obstacles[0]));
  EXPECT_THAT(load("play").warnings, testing::IsEmpty());
  EXPECT_THAT(errorWith("play run"),
              HasSubstr(":2:18: error: there is no clip 'run' in '" + (folder / "m.gltf").string() +
                        "'; it has the clips 'wave' and 'Take 001'"));
  EXPECT_THAT(errorWith("loop"), HasSubstr("'loop' is out of place"));
  EXPECT_THAT(errorWith("play fps 24"), HasSubstr("'fps' is out of place"));
  EXPECT_THAT(errorWith("play from -1"), HasSubstr("t must be at least 0"));
  EXPECT_THAT(errorWith("play play"), HasSubstr("only one play or cache"));
}

TEST_F(Arm, ABadKeyStopsOnlyTheClipThatHasIt) {
  addTrack(2, "rotation", "LINEAR", {0, 1}, aboutZ({0, 1}));
  const auto errorOfKeys = [&](std::vector<float> times, std::vector<float> values) {
    file["animations"][1] = json::object();
    addTrack(2, "translation", "LINEAR", std::move(times), std::move(values), 1);
    expectAngles(obstacle("play"), 1, 0, 1);
    return errorWith("play 1");
  };
  EXPECT_THAT(
      errorOfKeys({0, 1}, {0, 0, 0, 0, NAN, 0}),
      HasSubstr(
          "m.gltf': in its clip 'Take 001', key 1 of the translation of 'elbow' is not a finite number"));
  EXPECT_THAT(errorOfKeys({0, NAN}, {0, 0, 0, 0, 1, 0}), HasSubstr("has a time that is not a finite number"));
  EXPECT_THAT(errorOfKeys({1, 0}, {0, 0, 0, 0, 1, 0}), HasSubstr("is earlier than the one before it"));
  EXPECT_THAT(errorOfKeys({0, 1}, {0, 0, 0}), HasSubstr("has 2 times, but 3 numbers"));
  EXPECT_THAT(errorOfKeys({0, 1}, {0, 0, 0, 0, 3e38F, 0}), HasSubstr("m.gltf': it moves a vertex too far"));
}

TEST(Collada, PlaysItsClipInTheFilesOwnUnitsAndAxes) {
  const LoadedScene loaded =
      readScene("Mesh meshes/slider.dae play", CLOTH_SOURCE_DIR "/tests/fixtures/a.cloth");
  expectAt(whereAt(loaded.scene.obstacles.at(0), 0.5, {0, 3, 0}), {1, 3, 0});
}

// Blender wrote it: the arm above, whose elbow turns a quarter in a second while a shape key lifts the hand
// by 1.
TEST(Fbx, PlaysItsSkinAndItsMorph) {
  const Obstacle arm =
      readScene("Mesh meshes/arm.fbx play", CLOTH_SOURCE_DIR "/tests/fixtures/a.cloth").scene.obstacles.at(0);
  for (const double t : {0.0, 0.3, 0.5, 1.0}) {
    const std::vector<glm::vec3> places = verticesAt(arm, t);
    ASSERT_EQ(places.size(), 3U);
    expectAt(places.back(), {1 + std::cos(kQuarterTurn * t), std::sin(kQuarterTurn * t), t});
  }
}

/// A square whose two triangles share no vertex, with an unused vertex in front.
class Cached : public testing::Test {
 protected:
  Cached() {
    folder.write("m.obj",
                 "v 9 9 9\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 2 3 4\nf 5 6 7\n");
  }

  static std::vector<std::vector<glm::vec3>> lifted(const std::vector<float>& heights) {
    std::vector<std::vector<glm::vec3>> samples;
    samples.reserve(heights.size());
    for (const float z : heights)
      samples.push_back({{9, 9, 9}, {0, 0, z}, {1, 0, z}, {0, 1, z}, {1, 0, z}, {1, 1, z}, {0, 1, z}});
    return samples;
  }
  Scene load(const std::string& bytes, const std::string& words = "") const {
    folder.write("my loop 2.pc2", bytes);
    return readScene("Mesh m.obj cache my loop 2.pc2 " + words, folder / "a.cloth").scene;
  }
  std::string errorOf(const std::string& bytes) const {
    return inputErrorOf([&] { load(bytes); });
  }
  static double heightAt(const Scene& scene, double age) {
    return whereAt(scene.obstacles.at(0), age, {1, 1, 0}).z;
  }

  ScratchFolder folder;
};

TEST_F(Cached, GoesStraightFromSampleToSampleAndPrintsAsItWasRead) {
  const Scene scene = load(pointCacheBytes(lifted({1, 2, 6})), "fps 2 scale 3");
  EXPECT_EQ(heightAt(scene, 0), 1);
  EXPECT_EQ(heightAt(scene, 0.75), 4);
  EXPECT_EQ(heightAt(scene, 9), 6);
  EXPECT_THAT(printScene(scene), HasSubstr("my loop 2.pc2\" fps 2 scale 3\n"));
  EXPECT_EQ(parseScene(printScene(scene)), scene);
  EXPECT_THAT(inputErrorOf([&] { OverwriteGuard(scene).check(folder / "my loop 2.pc2"); }),
              HasSubstr("which the scene uses"));
}

TEST_F(Cached, LoopsWithOrWithoutACopyOfTheFirstSample) {
  for (const std::vector<float>& heights : {std::vector<float>{0, 1, 0, -1}, {0, 1, 0, -1, 0}}) {
    const Scene scene = load(pointCacheBytes(lifted(heights)), "fps 1 loop");
    EXPECT_EQ(heightAt(scene, 3.5), -0.5);
    EXPECT_EQ(heightAt(scene, 404.5), 0.5);
  }
}

TEST_F(Cached, WeldsASeamOnlyIfItStaysShut) {
  std::vector<std::vector<glm::vec3>> samples = lifted({0, 1});
  EXPECT_EQ(restOf(load(pointCacheBytes(samples)).obstacles[0]).size(), 4U);
  samples[1][4].z = 2;
  const Obstacle torn = load(pointCacheBytes(samples)).obstacles[0];
  EXPECT_EQ(restOf(torn).size(), 5U);
  EXPECT_THAT(verticesAt(torn, 1), testing::IsSupersetOf({glm::vec3(1, 0, 1), glm::vec3(1, 0, 2)}));
}

TEST_F(Cached, ErrorsNameTheFileAndTheCause) {
  const std::string whole = pointCacheBytes(lifted({0, 1, 2}));
  EXPECT_THAT(errorOf(whole.substr(0, whole.size() - 1)),
              HasSubstr("2.pc2': it is cut short: its header promises 3 samples, and it holds 2"));
  EXPECT_THAT(errorOf(whole.substr(0, 20)), HasSubstr("2.pc2': it is cut short within its header"));
  EXPECT_THAT(errorOf("v 0 0 0"), HasSubstr("2.pc2': it is not a .pc2"));
  EXPECT_THAT(errorOf(pointCacheBytes({std::vector(4, glm::vec3(0))})),
              HasSubstr("2.pc2': it has 4 points, but the mesh has 7 vertices"));
  EXPECT_THAT(errorOf(pointCacheBytes(lifted({0, 1, NAN}))),
              HasSubstr("2.pc2': point 1 of sample 2 is not a finite number"));
  EXPECT_THAT(errorIn("Mesh m.obj cache none.pc2 loop", folder / "a.cloth"),
              HasSubstr(":1:18: error: cannot find the file 'none.pc2'"));
}

TEST_F(Cached, ALongOneIsReadFromItsFileAsItPlays) {
  const Scene scene = load(pointCacheBytes(lifted(std::vector(1000, 1.F))), "fps 1");
  for (int sample = 0; sample < 1000; ++sample) ASSERT_EQ(heightAt(scene, sample), 1);
  // What it has played is not held, so what the file now says shows.
  folder.write("my loop 2.pc2", pointCacheBytes(lifted(std::vector(500, 2.F))));
  EXPECT_EQ(heightAt(scene, 300), 2);
  EXPECT_THAT(inputErrorOf([&] { heightAt(scene, 700); }),
              HasSubstr("2.pc2' has changed since it was loaded"));
}

TEST_F(Cached, TheNewWordsMayStillBePartOfAPath) {
  folder.write("c.pc2", pointCacheBytes({std::vector<glm::vec3>{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}}));
  for (const std::string name : {"my play room cache.obj", "m.obj color 1 0 0.obj", "play loop.obj"}) {
    const std::filesystem::path file = folder.write(name, kTriangleObj);
    for (const std::string words : {"", " scale 2", " color 1 0 0", " cache c.pc2 loop"}) {
      const Obstacle read =
          readScene(fmt::format("Mesh {}{}", name, words), folder / "a.cloth").scene.obstacles.at(0);
      EXPECT_EQ(std::get<Mesh>(read.shape).path, file) << words;
      EXPECT_EQ(deforms(read), words.starts_with(" cache"));
    }
  }
}

TEST(AttachLine, KeepsItsOrderAmongPinsAndNeedsItsObstacle) {
  const Scene scene =
      parseScene("Sphere 0 0 0 1\nStuck * 0\nAttach 0..3 0 to 0\nFree 1 0\nAt 1 Attach border to 0");
  EXPECT_THAT(printScene(scene), HasSubstr("Stuck * 0\nAttach 0..3 0 to 0\nFree 1 0\n"));
  EXPECT_EQ(parseScene(printScene(scene)), scene);
  EXPECT_THAT(errorIn("Floor 0\nAttach * 0 to 1"),
              HasSubstr(":2:8: error: there is no obstacle 1: the scene has 1"));
  EXPECT_THAT(errorIn("At 1 Attach * 0 to 0\nAt 2 Floor 0"), HasSubstr("there is no obstacle 0"));
  EXPECT_THAT(errorIn("Floor 0\nAttach * 0 0"), HasSubstr("expected 'to'; write 'Attach U V to k'"));
  EXPECT_THAT(errorIn("Floor 0\nRamp 0 1 Attach * 0 to 0"), HasSubstr("Ramp cannot move it"));
  EXPECT_THAT(errorIn("Turn 0 0 90 0"), HasSubstr("there is no obstacle 0"));
}

TEST(Mannequin, IsOneSoundSkinOfHumanHeight) {
  const LoadedScene loaded = readScene("Shape mannequin.glb", "a.cloth");
  const ShapedMesh& skin = *loaded.scene.sheets.at(0).mesh;
  EXPECT_TRUE(skin.cloth.isClosed);
  EXPECT_EQ(skin.flaws.pieces, 1);
  EXPECT_EQ(countSelfCrossings(skin).found, 0);
  EXPECT_NEAR(skin.low.y, 0, 1e-3);
  EXPECT_NEAR(skin.high.y, 1.72, 0.01);
}

TEST(Mannequin, SlowKeepsAFootOnTheGroundAndLoopsUnseen) {
  for (const auto& [clip, seconds] : {std::pair("walk", 1.1), std::pair("turn", 4.0)}) {
    const Obstacle figure = parseScene(fmt::format("Mesh mannequin.glb play {} loop", clip)).obstacles.at(0);
    for (const double age : sampleAges(figure, 24))
      EXPECT_NEAR(std::ranges::min(verticesAt(figure, age), {}, &glm::vec3::y).y, 0, 0.01)
          << clip << ' ' << age;
    EXPECT_LE(roughnessOf(figure, seconds - 0.05, seconds + 0.05, 0.025).second,
              roughnessOf(figure, 0, 1, 0.025).second)
        << clip;
  }
}

}  // namespace
}  // namespace cloth
