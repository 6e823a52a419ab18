// Each classic example does what its opening comment says, within 400 steps.
#include <gmock/gmock.h>

#include "running.hpp"
#include "scene/attributes.hpp"

namespace cloth::testing {
namespace {

constexpr int kSteps = 400;

Engine example(const std::string& name, const std::vector<std::string>& overrides = {}) {
  return Engine(loadScene(CLOTH_SOURCE_DIR "/cloths/" + name + ".cloth", overrides).scene);
}

Engine played(const std::string& name, const std::vector<std::string>& overrides = {}, int steps = kSteps) {
  Engine engine = example(name, overrides);
  runSteps(engine, steps);
  return engine;
}

/// Plays an example that must not tear.
Engine playedWhole(const std::string& name, const std::vector<std::string>& overrides = {}) {
  Engine engine = played(name, overrides);
  EXPECT_EQ(engine.measure().brokenLinks, 0) << name;
  return engine;
}

double looseShare(const Engine& engine) {
  const std::vector<VertexRole> roles = engine.frame().topology->roles;
  return double(std::ranges::count(roles, VertexRole::Loose)) / double(roles.size());
}

/// The pieces of more than `atLeast` particles.
int pieceCount(const Engine& engine, int atLeast) {
  return static_cast<int>(
      std::ranges::count_if(pieceSizes(engine), [&](int size) { return size > atLeast; }));
}

/// The root mean square of what two further steps add to a steady motion.
double shudder(Engine engine) {
  std::array<std::vector<glm::vec3>, 3> frames;
  for (std::vector<glm::vec3>& positions : frames) {
    positions = engine.frame().positions;
    runSteps(engine, 1);
  }
  double sum = 0;
  for (std::size_t i = 0; i < frames[0].size(); ++i) {
    sum += std::pow(glm::length(frames[0][i] - 2.0F * frames[1][i] + frames[2][i]), 2);
  }
  return std::sqrt(sum / double(frames[0].size()));
}

double driftRight(const std::string& name) {
  return meanOf(playedWhole(name).frame().positions).x - meanOf(example(name).frame().positions).x;
}

TEST(ClassicExamples, UseClassicAttributesOnly) {
  for (const char* name :
       {"default",  "hanging",  "rip",     "wavy",   "shredded", "tearUp", "huge",   "falling",
        "falling2", "falling3", "flagbig", "flag",   "four",     "holes",  "sphere", "sphere2",
        "bullet",   "bullets",  "sail",    "strip2", "strip3",   "water"}) {
    Scene scene = loadScene(name).scene;
    Scene rebuilt;
    for (const Attribute& row : attributes()) {
      const bool shorthand = row.id == AttributeId::Ks || row.id == AttributeId::Kd;
      if (row.classic && !shorthand) applyEdit(rebuilt, {currentSetting(scene, row.id)});
    }
    rebuilt.sheets[0].setup = scene.sheets[0].setup;
    for (const Obstacle& obstacle : scene.obstacles)
      rebuilt.obstacles.emplace_back().shape = std::get<Sphere>(obstacle.shape);
    EXPECT_TRUE(rebuilt == scene) << name;
  }
}

TEST(ClassicExamples, DefaultFallsAtTwoUnitsASecond) {
  EXPECT_NEAR(meanOf(playedWhole("default").velocities()).y, -2, 1e-3);
}

TEST(ClassicExamples, HangingSwingsDownSmoothlyAndWavyVibrates) {
  Engine hanging = playedWhole("hanging");
  EXPECT_EQ(placeOf(hanging, -1, 0), glm::dvec3(49, 0, 0));
  EXPECT_LT(placeOf(hanging, 25, -1).y, -45);
  EXPECT_LT(shudder(std::move(hanging)), 0.01);
  EXPECT_GT(shudder(playedWhole("wavy")), 0.04);
}

TEST(ClassicExamples, SlowAdaptiveEulerHoldsHangingAndHuge) {
  for (const std::string name : {"hanging", "huge"}) {
    const Engine euler = playedWhole(name, {"Movement euler", "Adaptive"});
    EXPECT_LT(glm::distance(meanOf(euler.frame().positions), meanOf(playedWhole(name).frame().positions)),
              0.5)
        << name;
  }
}

TEST(ClassicExamples, RipFallsFromItsPinsInOnePiece) {
  const Engine engine = played("rip");
  EXPECT_GE(engine.measure().brokenLinks, 20);
  EXPECT_EQ(pieceCount(engine, 100), 1);
  EXPECT_LT(placeOf(engine, 10, 10).y, -30);
}

TEST(ClassicExamples, ShreddedAndHugeWithoutAdaptiveBurstIntoDots) {
  EXPECT_GT(looseShare(played("shredded")), 0.9);
  EXPECT_GT(looseShare(played("huge", {"Adaptive off"}, 100)), 0.9);
}

TEST(ClassicExamples, TearUpTearsSlowlyRightAcross) {
  Engine engine = played("tearUp", {}, kSteps / 2);
  EXPECT_GT(engine.measure().brokenLinks, 10);
  EXPECT_EQ(pieceCount(engine, 500), 1);
  runSteps(engine, kSteps / 2);
  EXPECT_EQ(pieceCount(engine, 500), 2);
  EXPECT_LT(looseShare(engine), 0.01);
}

TEST(ClassicExamples, TheFallingClothsDriftAsTheirTiltAndTheWindDecide) {
  EXPECT_LT(driftRight("falling"), -1.5);
  EXPECT_GT(driftRight("falling2"), 5);
  EXPECT_LT(driftRight("falling3"), driftRight("falling"));
}

TEST(ClassicExamples, FlagsAndStreamersStreamOutAndFlutter) {
  for (const auto& [name, pieces] : {std::pair{"flagbig", 1}, {"flag", 1}, {"strip2", 2}, {"strip3", 3}}) {
    Engine engine = played(name, {}, kSteps / 2);
    double sideways = 0;
    for (int step = 0; step < kSteps / 2; step += 5) {
      const double before = placeOf(engine, 0, 50).z;
      runSteps(engine, 5);
      sideways += std::abs(placeOf(engine, 0, 50).z - before);
      ASSERT_GT(placeOf(engine, 0, 50).x, 38) << name;
    }
    EXPECT_GT(sideways, 3) << name;
    EXPECT_EQ(pieceCount(engine, 1), pieces) << name;
    EXPECT_EQ(engine.measure().brokenLinks, 0) << name;
  }
  EXPECT_GT(looseShare(example("flag")), 0.15);
}

TEST(ClassicExamples, HolesSplitFourAndPierceHoles) {
  const Engine four = playedWhole("four");
  EXPECT_EQ(pieceCount(four, 1), 4);
  for (const int u : {10, 31}) {
    for (const int v : {10, 31}) EXPECT_GT(placeOf(four, u, v).y, -25);
  }
  const Engine holes = playedWhole("holes");
  EXPECT_EQ(pieceCount(holes, 1), 1);
  EXPECT_GT(looseShare(holes), 0.05);
}

TEST(ClassicExamples, SpheresCarryTheCloth) {
  for (const std::string name : {"sphere", "sphere2"}) {
    const Engine engine = playedWhole(name);
    for (const Obstacle& obstacle : engine.parameters().obstacles) {
      const Sphere sphere = std::get<Sphere>(obstacle.shape);
      double nearest = sphere.radius * 2;
      for (const glm::vec3 p : engine.frame().positions)
        nearest = std::min(nearest, glm::distance(glm::dvec3(p), sphere.centre));
      EXPECT_NEAR(nearest, sphere.radius + 0.1, 0.05) << name;
    }
  }
}

TEST(ClassicExamples, BulletsPunchThrough) {
  for (const std::string name : {"bullet", "bullets"}) {
    const Engine engine = played(name);
    EXPECT_GE(engine.measure().brokenLinks, 3 * std::ssize(engine.parameters().obstacles)) << name;
    EXPECT_LT(meanOf(engine.frame().positions).y, -70) << name;
  }
}

TEST(ClassicExamples, TheSailFills) { EXPECT_GT(placeOf(playedWhole("sail"), 17, 20).z, 6); }

TEST(ClassicExamples, WaterRipplesAndStaysLevel) {
  const std::vector<glm::vec3> positions = playedWhole("water").frame().positions;
  const auto [low, high] = std::ranges::minmax(positions, {}, [](glm::vec3 p) { return p.y; });
  EXPECT_THAT(high.y - low.y, ::testing::AllOf(::testing::Gt(1), ::testing::Lt(8)));
  EXPECT_NEAR(meanOf(positions).y, 0, 0.5);
}

}  // namespace
}  // namespace cloth::testing
