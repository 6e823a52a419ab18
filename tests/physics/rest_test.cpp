// Cloth that has settled under `fast` must not shiver. Viscosity takes out the slow swinging, which is real;
// a solver that feeds a vibration outdoes it.
#include <fmt/format.h>

#include "running.hpp"

namespace cloth::testing {
namespace {

constexpr std::array kFabrics{"silk", "cotton", "knit", "tissue", "wool", "denim", "canvas"};
/// m/s. A hundredth of a millimetre a frame is 6e-4.
constexpr double kStill = 1e-4;

double speedOverAFrame(Engine& engine) {
  const std::vector<glm::vec3> before = engine.positions();
  runSteps(engine, 1);
  return 60 * largestGap(before, engine.positions());
}

// The air's drag goes with the square of the speed, so the last of the bouncing dies away slowly.
TEST(Rest, SlowHammockComesToRestByTheAirAlone) {
  Engine engine = afterSteps("Fabric cotton\nSelfCollision off\nSize 32 32\nStuck 0..-1:31 0..-1:31", 1000);
  EXPECT_LT(placeOf(engine, 16, 16).y, -0.03);
  EXPECT_LT(fastestSpeed(engine), 5e-4);
  const std::vector<glm::vec3> before = engine.positions();
  runSteps(engine, 60);
  EXPECT_LT(largestGap(before, engine.positions()), 2e-4);
}

TEST(Rest, EveryFabricHangsStillInItsFoldsSlow) {
  for (const char* fabric : kFabrics) {
    const Engine engine = afterSteps(
        fmt::format(
            "Fabric {}\nSelfCollision off\nSize 24 32\nDimensions 0.3 0.4\nDirection x -y\nJitter 0.0005\n"
            "Stuck 0 0\nStuck -1 0\nRamp 0 0.5 Move -1 0 -0.1 0 0\nViscosity 5",
            fabric),
        300);
    EXPECT_LT(fastestSpeed(engine), kStill) << fabric;
  }
}

TEST(Rest, EveryFabricLiesStillInItsCreasesWithFewSubstepsSlow) {
  for (const char* fabric : kFabrics) {
    const Engine engine = afterSteps(
        fmt::format("Fabric {}\nSelfCollision off\nSize 32 32\nStuck 10..20 10..20\nViscosity 4\nSubsteps 8",
                    fabric),
        720);
    EXPECT_LT(placeOf(engine, 0, 0).y, -0.2) << fabric;
    EXPECT_LT(fastestSpeed(engine), kStill) << fabric;
  }
}

TEST(Rest, StiffLightClothRestsOverAHeldSquareSlow) {
  Engine engine = afterSteps(
      "Fabric tissue\nSelfCollision off\nSize 41 41\nDimensions 0.3 0.3\nStuck 12..28 12..28\nViscosity 8",
      240);
  EXPECT_LT(placeOf(engine, 0, 0).y, -0.03);
  // At its 128 substeps, a position's last bit is worth 2e-4 m/s.
  EXPECT_LT(fastestSpeed(engine), 5e-4);
  EXPECT_LT(speedOverAFrame(engine), kStill);
}

TEST(Rest, CoarseSheetOnABallDoesNotJumpFromFrameToFrameSlow) {
  // The thick sheets touch the ball with their particles alone.
  for (const char* fabric : {"cotton", "tissue\nThickness 0.04", "denim\nThickness 0.04"}) {
    Engine engine = afterSteps(
        fmt::format("Fabric {}\nSize 16 16\nBase -0.5 0.6 -0.5\nSphere 0 0.3 0 0.25\nAt 3 Viscosity 4",
                    fabric),
        600);
    EXPECT_LT(placeOf(engine, 0, 0).y, 0.1) << fabric;
    EXPECT_LT(speedOverAFrame(engine), kStill) << fabric;
  }
}

}  // namespace
}  // namespace cloth::testing
