// Cloth comes to rest, stays there, sleeps, and wakes.
#include <fmt/format.h>

#include "watching.hpp"

namespace cloth::testing {
namespace {

std::string layers(int count, int size) {
  std::string text = fmt::format("Fabric cotton\nFloor 0\nSize {0} {0}\n", size);
  for (int layer = 0; layer < count; ++layer) {
    const double side = 0.4 - 0.02 * layer;
    text += fmt::format("Cloth\nDimensions {0} {0}\nBase {1} {2} {1}\n", side, 0.011 * layer,
                        0.004 + 0.007 * layer);
  }
  return text;
}

/// In m/s, over one second.
double fastestCreep(Engine& engine) {
  const std::vector<glm::vec3> before = engine.positions();
  runSteps(engine, 59);
  EXPECT_FALSE(engine.step().slept);
  return largestGap(before, engine.positions());
}

/// Seconds from now until it sleeps, or the most that it is given.
double secondsUntilSleep(Engine& engine, double most) {
  const double start = engine.time();
  while (engine.time() < start + most && !engine.step().slept) {
  }
  return engine.time() - start;
}

TEST(Resting, SlowLayersOnASlopeDoNotCreepWhileAwake) {
  Engine engine = afterSteps(kSleepless + "G 3.355 -9.218 0\n" + layers(4, 24) + "Air 0\nFriction .6", 90);
  EXPECT_LT(fastestCreep(engine), 2e-5);
}

TEST(Resting, SlowStackOfTenDoesNotCreepWhileAwake) {
  Engine engine = afterSteps(kSleepless + layers(10, 14), 150);
  EXPECT_LT(fastestCreep(engine), 2e-5);
}

TEST(Resting, SlowHeapIsCalmAfterEightSecondsAndThenSleeps) {
  for (const char* fabric : {"wool", "silk", "denim"}) {
    Engine engine = engineOf(fmt::format(
        "Fabric {}\nSize 16 48\nDimensions .3 1\nDirection 1 0 0 0 1 .03\nJitter .001\nBase 0 .05 0\nFloor 0",
        fabric));
    runSteps(engine, 480);
    const std::vector<glm::vec3> before = engine.positions();
    runSteps(engine, 60);
    EXPECT_LT(largestGap(before, engine.positions()), 1e-3) << fabric;
    EXPECT_LT(secondsUntilSleep(engine, 7), 6) << fabric;
    EXPECT_EQ(fastestSpeed(engine), 0) << fabric;
  }
}

TEST(Resting, SlowCoarseSheetOnABallStopsRocking) {
  Engine engine = engineOf("Fabric cotton\nSize 16 16\nBase -.5 .6 -.5\nSphere 0 .3 0 .25");
  EXPECT_LT(secondsUntilSleep(engine, 61), 60);
  EXPECT_GT(highestOf(engine.frame()), 0.55);
}

const std::string kOnTable =
    "Fabric cotton\nSize 8 8\nDimensions .3 .3\nBase 0 .005 0\nSubsteps 8\nG 2 -9.6 0\nBox 0 -.1 0 2 .2 2\n";

Engine asleep(const std::string& text) {
  Engine engine = engineOf(text);
  EXPECT_LT(secondsUntilSleep(engine, 3), 2);
  return engine;
}

TEST(Sleep, WakesWhenWhatHoldsTheClothChanges) {
  for (const std::vector<std::string>& lines :
       std::vector<std::vector<std::string>>{{"G 0 5 0"},
                                             {"Friction .05"},
                                             {"Remove 0"},
                                             {"Place 0 0 .02 0"},
                                             {"Thickness .04"},
                                             {"Wind 1 .3 0 20"},
                                             {"Stuck 0 0", "Move 0 0 0 .02 0"},
                                             {"Sphere -.8 .02 .15 .05 velocity 3 0 0"}}) {
    Engine engine = asleep(kOnTable);
    const std::vector<glm::vec3> before = engine.positions();
    for (const std::string& line : lines) applyLine(engine, line);
    runSteps(engine, 25);
    EXPECT_GT(largestGap(before, engine.positions()), 0.01) << lines[0];
  }
}

TEST(Sleep, GoesOnThroughLooksAndDistantMotionWhileTheClockRuns) {
  Engine engine = asleep(kOnTable + "Sphere 5 0 0 .1 velocity 1 0 0");
  applyLine(engine, "Color front 1 0 0");
  applyLine(engine, "Shading strain");
  EXPECT_TRUE(engine.step().slept);
  EXPECT_NEAR(engine.frame().obstacles[1].centre.x, 5 + engine.time(), 1e-9);
}

TEST(Sleep, NeverStopsASlowDriftOrAClassicIntegrator) {
  Engine drifting = afterSteps("Fabric cotton\nSize 4 4\nG 0\nAir 0\nVelocity 1e-4 0 0", 120);
  EXPECT_NEAR(meanOf(drifting.velocities()).x, 1e-4, 1e-5);
  Engine classic = engineOf("Size 4 4\nFloor -.1\nFriction 1");
  EXPECT_GE(secondsUntilSleep(classic, 4), 4);
}

TEST(Sleep, RewindingChangesNoBit) {
  Engine engine = afterSteps(layers(2, 10) + "Substeps 8\nSphere .2 -.1 .2 .11\nAt 3 G 5 -5 0", 40);
  const Checkpoint settling = engine.checkpoint();
  EXPECT_LT(secondsUntilSleep(engine, 3), 2);
  runSteps(engine, 200 - static_cast<int>(engine.stepCount()));
  const std::vector<glm::vec3> first = engine.positions();
  EXPECT_GT(fastestSpeed(engine), 0.1);
  engine.restore(settling);
  runSteps(engine, 160);
  EXPECT_EQ(engine.positions(), first);
}

}  // namespace
}  // namespace cloth::testing
