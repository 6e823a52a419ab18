#include <fmt/format.h>

#include <cmath>

#include "watching.hpp"

namespace cloth::testing {
namespace {

/// A small sheet that lies on a slope through the origin, which falls towards -x.
std::string sheetOnSlope(double degrees, double height = 0.002) {
  const double c = std::cos(glm::radians(degrees));
  const double s = std::sin(glm::radians(degrees));
  return fmt::format("Size 8 8\nDimensions .3 .3\nThickness .004\nDirection {} {} 0 0 0 1\nBase {} {} 0\n", c,
                     s, -height * s, height * c);
}

std::string slopeWorld(double degrees) {
  return fmt::format("Fabric cotton\nAir 0\nFriction 0.5\nBox 0 0 0 20 1 20 rotate 0 0 {} offset {} {} 0\n",
                     degrees, 0.5 * std::sin(glm::radians(degrees)), -0.5 * std::cos(glm::radians(degrees)));
}

double creepOver(Engine& engine, int frames) {
  runSteps(engine, 30);
  const std::vector<glm::vec3> before = engine.frame().positions;
  runSteps(engine, frames);
  const std::vector<glm::vec3> after = engine.frame().positions;
  float most = 0;
  for (std::size_t k = 0; k < after.size(); ++k) most = std::max(most, glm::distance(before[k], after[k]));
  return most;
}

TEST(Friction, SlowNoCreepOnAGentleSlopeInAMinute) {
  const std::string text = kSleepless + slopeWorld(20) + sheetOnSlope(20);
  Engine onBox = engineOf(text);
  EXPECT_LT(creepOver(onBox, 3600), 1e-4);
  Engine onMesh(sceneWithMesh(text, boxMesh({20, 1, 20})));
  EXPECT_LT(creepOver(onMesh, 600), 1e-4 / 6);
}

TEST(Friction, LayerOnLayerDoesNotCreep) {
  Engine engine(parseScene(kSleepless + slopeWorld(20) + "Cloth\n" + sheetOnSlope(20) + "Cloth\n" +
                           sheetOnSlope(20, 0.006) + "Dimensions .25 .25"));
  EXPECT_LT(creepOver(engine, 300), 1e-4);
}

TEST(Friction, SlidesDownASteepSlopeAsCoulombSays) {
  for (const char* movement : {"fast", "verlet\nStretch 10\nShear 1", "implicit\nSubsteps 4",
                               "rk4\nStretch 10\nShear 1\nSubsteps 8"}) {
    const std::string text = fmt::format("{}{}Movement {}", slopeWorld(40), sheetOnSlope(40), movement);
    for (const Scene& scene : {parseScene(text), sceneWithMesh(text, boxMesh({20, 1, 20}))}) {
      Engine engine(scene);
      runSteps(engine, 15);
      const glm::dvec3 before = meanOf(engine.velocities());
      runSteps(engine, 30);
      const double expected = 9.81 * (std::sin(glm::radians(40.0)) - 0.5 * std::cos(glm::radians(40.0)));
      EXPECT_NEAR(glm::distance(meanOf(engine.velocities()), before) / 0.5, expected, 0.03 * expected)
          << movement;
    }
  }
}

TEST(Friction, SpinningSphereCarriesClothRound) {
  const auto turnRate = [](double friction) {
    Engine engine(
        parseScene(fmt::format("Fabric cotton\nSize 21 21\nDimensions .6 .6\nBase -.3 .26 -.3\nAir 0\nSphere "
                               "0 0 0 .25 spin 0 1 0 friction {}",
                               friction)));
    runSteps(engine, friction > 0 ? 90 : 20);
    return spinRate(engine);
  };
  EXPECT_NEAR(turnRate(0.8), 1, 0.03);
  EXPECT_NEAR(turnRate(0), 0, 0.03);
}

}  // namespace
}  // namespace cloth::testing
