#include "physics/forces/surroundings.hpp"
#include "running.hpp"

namespace cloth::testing {
namespace {

/// The wind at each particle in the scene's first step.
std::vector<glm::vec3> windsOf(const std::string& text) {
  const Scene scene = parseScene(text);
  const State state = startState(scene);
  Model model;
  model.update(scene, state);
  Surroundings surroundings;
  surroundings.update(scene.world, model, state);
  std::vector<glm::vec3> winds;
  Selection{}.forEach(state.grids[0].size(),
                      [&](int u, int v) { winds.push_back(surroundings.wind[state.grids[0].at(u, v)]); });
  return winds;
}

TEST(Wind, NoiseIsUpToOnePercentOfThePower) {
  const std::vector<glm::vec3> winds = windsOf("Size 60 60\nWind 0 0 0 50");
  for (int axis = 0; axis < 3; ++axis) {
    const auto [least, most] = std::ranges::minmax(winds, {}, [&](glm::vec3 wind) { return wind[axis]; });
    EXPECT_NEAR(least[axis], -0.498, 0.002);
    EXPECT_NEAR(most[axis], 0.498, 0.002);
  }
  EXPECT_LT(glm::length(meanOf(winds)), 0.02);
}

TEST(Wind, GustsAreSmoothInSpaceAndTime) {
  const World world = parseScene("Gust 1 2").world;
  double strongest = 0;
  for (int sample = 0; sample < 2000; ++sample) {
    const glm::dvec3 place = glm::dvec3(0.31, -0.17, 0.23) * double(sample);
    const double time = 0.37 * sample;
    const glm::vec3 gust = gustAt(world, place, time);
    strongest = std::max(strongest, double(glm::length(gust)));
    ASSERT_LT(glm::distance(gust, gustAt(world, place + glm::dvec3(0.01, 0.01, 0.01), time)), 0.05);
    ASSERT_LT(glm::distance(gust, gustAt(world, place, time + 0.01)), 0.05);
  }
  EXPECT_GT(strongest, 0.7);
}

TEST(Wind, EveryParticleFeelsTheGustAtItsPlace) {
  const std::string text = "Size 45 39\nDistance 0.02\nGust 3 1";
  const std::vector<glm::vec3> winds = windsOf(text);
  const World world = parseScene(text).world;
  std::vector<glm::vec3> exact;
  for (const glm::vec3 place : engineOf(text).frame().positions)
    exact.push_back(gustAt(world, place, 0) * 3.0F);
  EXPECT_LT(largestGap(winds, exact), 0.15);
  EXPECT_GT(glm::distance(winds.front(), winds.back()), 0.5);
}

TEST(Wind, RepeatsWithItsSeed) {
  const std::string text = "Size 8 8\nStuck 0 *\nGust 20 3\nSeed ";
  EXPECT_TRUE(sameBits(afterSteps(text + "4", 20), afterSteps(text + "4", 20)));
  EXPECT_GT(
      largestGap(afterSteps(text + "4", 20).frame().positions, afterSteps(text + "5", 20).frame().positions),
      0.01);
}

TEST(Wind, PinsLetGoPastBlowAwayAndNotBefore) {
  Engine engine =
      afterSteps("Size 4 4\nStuck 0 *\nBlowAway 10\nRamp 0 1 Wind 0 1 0 10\nAt 1.2 Wind 0 1 0 10.01", 60);
  EXPECT_EQ(engine.frame().pins.size(), 4);
  runSteps(engine, 1);
  EXPECT_TRUE(engine.frame().pins.empty());
}

TEST(Wind, AirIsStableForTheLightestClothUnderEveryIntegrator) {
  for (const std::string& movement : kMovingIntegrators) {
    const Engine engine = afterSteps(
        "Size 4 4\nDensity 1e-4\nKS 0.01\nKD 0\nDrag 0\nG 0\nAir 1.2\nWind 0 1 0 30\nSubsteps 4\nMovement " +
            movement,
        30);
    EXPECT_NEAR(meanOf(engine.velocities()).y, 30, 0.5) << movement;
  }
}

}  // namespace
}  // namespace cloth::testing
