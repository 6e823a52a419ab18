// A file gives the same bits on every run, whatever the threads, the pauses and the rewinds.
#include <hwy/targets.h>

#include "core/parallel.hpp"
#include "formats/cloth/printer.hpp"
#include "running.hpp"

namespace cloth::testing {
namespace {

/// Tears and ramps from its first steps on, in wind and gusts, with a limited second sheet.
std::string eventfulScene(const std::string& movement, const std::string& size) {
  return "Movement " + movement + "\nSubsteps 3\nWind 1 0 1 5\nGust 3 4\nSize " + size +
         "\nStuck 0 0\nStuck -1 0\nBend 2\nJitter 0.05\nRamp 0 0.4 G 60\nAt 0.1 Drag 0.1\n"
         "Cloth\nBreaking 1.1\nRamp 0.02 0.3 Move 0 0 -4 0 -4\nRamp 0.1 0.5 Near 2000 30\n"
         "Cloth\nBase 0 30 0\nSize 9 9\nShear 500\nLimit 0.02\nAt 0.2 Cut -1 4.5 5 4.5\n";
}

TEST(Determinism, ThreadsChangeNoBit) {
  for (const std::string& movement : kMovingIntegrators) {
    const std::string text =
        eventfulScene(movement, "90 45") + (movement == "midpoint" ? "Adaptive\nTolerance 0.05" : "");
    const Engine alone = afterSteps(text, 5, {1});
    EXPECT_GT(alone.measure().brokenLinks, 0) << movement;
    for (const int threads : {2, 5}) {
      EXPECT_TRUE(sameBits(alone, afterSteps(text, 5, eagerThreads(threads))))
          << movement << " on " << threads;
    }
  }
}

// One thread walks whole columns, and several hand them over half way.
TEST(Determinism, ThreadsChangeNoBitOfAnyShapeOfFabric) {
  for (const char* size : {"67 63", "3 70", "300 2", "40 1", "150 31\nOutline disc\nStuck 70..80 *"}) {
    const std::string text =
        std::string("Fabric denim\nSelfCollision off\nBend 0.01\nLimit 0.01\nSubsteps 2\n") +
        "Jitter 0.001\nStuck 0 0\nStuck -1 -1\nPunch 5 30 3\nSize " + size;
    const Engine alone = afterSteps(text, 3, {1});
    for (const int threads : {2, 7}) {
      EXPECT_TRUE(sameBits(alone, afterSteps(text, 3, eagerThreads(threads)))) << size << " on " << threads;
    }
  }
}

// Some columns are solved from the top and some from the bottom, which must come to the same.
TEST(Determinism, SceneThatIsSymmetricAlongVStaysSo) {
  const Engine engine = afterSteps(
      "Fabric denim\nSelfCollision off\nSize 32 21\nBend 0.01\nStuck 0 *\nStuck -1 3\nStuck -1 -4\n"
      "Hole 4 5\nHole 4 -6\nHole 25 8\nHole 25 -9",
      10);
  EXPECT_LT(placeOf(engine, 20, 0).y, -0.01);
  double worst = 0;
  Selection{}.forEach({32, 21}, [&](int u, int v) {
    const glm::dvec3 other = placeOf(engine, u, 20 - v);
    worst = std::max(worst, glm::distance(placeOf(engine, u, v), {other.x, other.y, 1 - other.z}));
  });
  EXPECT_LT(worst, 2e-5);
}

void expectSameOnEveryInstructionSet(const std::string& text, int steps, double tolerance) {
  const std::vector<glm::vec3> best = afterSteps(text, steps).positions();
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target | HWY_STATIC_TARGET);
    EXPECT_LT(largestGap(afterSteps(text, steps).positions(), best), tolerance)
        << hwy::TargetName(target) << " on\n"
        << text;
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(Determinism, EveryInstructionSetGivesTheSameMotion) {
  for (const std::string& movement : kMovingIntegrators) {
    const std::string text =
        "Size 19 18\nStuck 0 0\nStuck -1 0\nHole 9 9\nShear 900\nBend 300\nDamping 0.002\nAir 1\nWind 1 0 1 "
        "2\n"
        "Limit 0.01\nSubsteps 3\nMovement " +
        movement;
    expectSameOnEveryInstructionSet(text, 10, 2e-3);
  }
}

TEST(Determinism, EveryInstructionSetGivesTheSameMotionWithSelfCollision) {
  // A patch lands in a hammock. It is so stiff that its bending and its twist are solved for.
  const std::string text =
      "Fabric cotton\nSize 19 18\nDimensions 0.4 0.4\nSubsteps 8\nViscosity 5\nCloth\nStuck 0..-1:18 *\n"
      "Cloth\nSize 11 10\nDimensions 0.2 0.2\nBase 0.093 0.01 0.107\nBend 0.02\n";
  EXPECT_GT(meanOf(afterSteps(text, 20).positions()).y,
            meanOf(afterSteps(text + "SelfCollision off", 20).positions()).y + 0.02);
  expectSameOnEveryInstructionSet(text, 20, 2e-4);
}

TEST(Determinism, CheckpointInTheMiddleOfATearAndARampRepeats) {
  for (const std::string& movement : kMovingIntegrators) {
    for (const char* adaptive : {"Adaptive off\n", "Adaptive on\n"}) {
      const std::string text = adaptive + eventfulScene(movement, "12 10");
      Engine engine = engineOf(text);
      while (engine.measure().brokenLinks == 0 && engine.stepCount() < 15) runSteps(engine, 1);
      const Checkpoint middle = engine.checkpoint();
      const std::int64_t brokenThen = engine.measure().brokenLinks;
      EXPECT_GT(brokenThen, 0) << movement;

      // A detour that leaves other scratch behind.
      for (const char* line : {"Free * *", "Punch 4 4 2", "Mass 3", "Stuck 3 3"}) applyLine(engine, line);
      runSteps(engine, 4);
      engine.restore(middle);
      runSteps(engine, 25 - static_cast<int>(middle.step()));
      EXPECT_GT(engine.measure().brokenLinks, brokenThen) << movement;
      EXPECT_TRUE(sameBits(engine, afterSteps(text, 25))) << movement << ", " << adaptive;
    }
  }
}

TEST(Determinism, LookingBetweenSingleStepsChangesNoBit) {
  for (const std::string& movement : kMovingIntegrators) {
    Engine watched = engineOf(eventfulScene(movement, "12 10"));
    for (int step = 0; step < 20; ++step) {
      watched.frame();
      watched.measure();
      watched.restore(watched.checkpoint());
      runSteps(watched, 1);
    }
    EXPECT_TRUE(sameBits(watched, afterSteps(eventfulScene(movement, "12 10"), 20))) << movement;
  }
}

TEST(Determinism, CheckpointOutlivesARebuiltGrid) {
  Engine engine = afterSteps("Stuck 0 0", 5);
  const Checkpoint small = engine.checkpoint();
  applyLine(engine, "Size 33 9");
  EXPECT_EQ(engine.stepCount(), 0);
  runSteps(engine, 2);
  engine.restore(small);
  runSteps(engine, 5);
  EXPECT_TRUE(sameBits(engine, afterSteps("Stuck 0 0", 10)));
}

TEST(Determinism, EditToTheValueThatAParameterHasChangesNoBit) {
  for (const std::string& movement : kMovingIntegrators) {
    const std::string text = "Size 9 9\nStuck 0 0\nAdaptive\nBend 2\nMovement " + movement;
    Engine engine = afterSteps(text, 10);
    for (const char* line : {"G 20", "Near 3000 50", "Mass 2", "Time 0.02", "Adaptive on", "Bend 2",
                             "Stuck 0 0", "Move 0 0 0 0 0", "Size 9 9"}) {
      applyLine(engine, line);
    }
    applyLine(engine, "Movement " + movement);
    runSteps(engine, 10);
    EXPECT_TRUE(sameBits(engine, afterSteps(text, 20))) << movement;
  }
}

TEST(Determinism, RecordingReplaysToTheSameBits) {
  Engine engine = engineOf(eventfulScene("rk4", "12 10"));
  const std::vector<std::string> lines{"Wind 0 1 0 3",  "Stuck 5 5",        "Move 5 5 0.1 0.3 0",
                                       "Time 0.005",    "Movement fast",    "Drag 0.3",
                                       "Free 5 5",      "Time 0.03",        "Sphere 4 -4 4 2",
                                       "Place 0 0 1 0", "Cut 3.5 -1 3.5 4", "Movement verlet"};
  for (const std::string& line : lines) {
    applyLine(engine, line);
    runSteps(engine, 1);
    if (line == "Free 5 5")
      engine.setTimeline({parseEvent(engine.parameters(), "Ramp 0.12 0.2 Viscosity 2")});
  }
  const Scene take = parseScene(printScene(engine.recording()));
  ASSERT_EQ(take.world.frames, std::ssize(lines));
  Engine replay(take);
  runSteps(replay, take.world.frames);
  EXPECT_TRUE(sameBits(engine, replay));
  EXPECT_GT(replay.parameters().world.viscosity, 0);
}

}  // namespace
}  // namespace cloth::testing
