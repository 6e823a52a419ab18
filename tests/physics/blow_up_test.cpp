// A blow-up stops on a frame that still shows what went wrong, and sound cloth never stops.
#include <fmt/format.h>

#include "running.hpp"

namespace cloth::testing {
namespace {

Engine untilBlowUp(Engine engine, int mostSteps) {
  while (engine.stepCount() < mostSteps && !engine.step().blewUp) {
  }
  EXPECT_LT(engine.stepCount(), mostSteps) << "it did not blow up";
  return engine;
}

TEST(BlowUp, HangingUnderEulerStopsWhileMostOfTheClothIsWhole) {
  const Scene scene =
      loadScene(CLOTH_SOURCE_DIR "/cloths/hanging.cloth", std::vector<std::string>{"Movement euler"}).scene;
  const Measures last = untilBlowUp(Engine(scene), 35).measure();
  EXPECT_GT(last.stretchMax, 2);
  EXPECT_LT(last.stretchMax, 30);
  EXPECT_LT(last.stretchMean, 0.2);
}

TEST(BlowUp, GradualOrViolentItStopsNearTheCloth) {
  for (const char* lines : {"KS 40000\nMovement euler", "KS 1e9", "KS 5000\nMovement midpoint",
                            "KS 1e6\nMovement verlet\nSubsteps 1",
                            "KD 0\nDrag 0\nMovement euler\nSubsteps 40", "KS 9000\nRamp 0 9 Move 0 0 0 9 0",
                            "KS 9000\nSphere 0 -30 0 1 velocity 1 0 0 spin 0 1 0\nWind 1 0 0 3"}) {
    const Engine engine = untilBlowUp(engineOf(std::string("Size 10 10\nStuck 0 0\n") + lines), 2000);
    EXPECT_LT(engine.measure().stretchMax, 300) << lines;
  }
}

TEST(BlowUp, SoftOrHardPulledClothRunsOn) {
  for (const char* lines :
       {"KS 0.01\nKD 0\nDrag 0", "KS 3\nKD 0\nDrag 0\nG 5000", "KS 1\nKD 0\nDrag 0\nG 0\nWind 0 1 0 9000",
        "At 0.1 Move 0 0 -900 0 0", "Ramp 0 1 Move 0 0 -2000 500 0\nAt 1 Free * *", "Pos 5 5 0 4000 0",
        "Velocity 0 -3000 0\nKD 0", "KS 1\nG 900\nAt 1 KS 3000", "Sphere 5 -3 5 2 velocity 0 300 0",
        "At 0.2 Sphere 4.2 -0.3 4.6 30", "Floor 40", "Box 5 0 5 30 3 3 spin 9 0 0 friction 2",
        "Springs near off\nSprings far off\nG 900"}) {
    for (const char* movement : {"rk4", "verlet", "fast"}) {
      const std::string text =
          fmt::format("Size 10 10\nStuck 0 0\nStuck -1 0\nSubsteps 4\nMovement {}\n{}", movement, lines);
      SCOPED_TRACE(text);
      Engine engine = engineOf(text);
      double most = 0;
      for (int step = 0; step < 100 && !::testing::Test::HasFatalFailure(); ++step) {
        runSteps(engine, 1);
        most = std::max(most, engine.measure().stretchMax);
      }
      EXPECT_GT(most, 2);
    }
  }
}

}  // namespace
}  // namespace cloth::testing
