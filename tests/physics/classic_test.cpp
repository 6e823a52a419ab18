// The classic model, against the textbook program, closed forms and conservation laws.
#include <fmt/format.h>

#include "running.hpp"
#include "textbook_cloth.hpp"

namespace cloth::testing {
namespace {

std::vector<glm::vec3> textbookAfter(const std::string& text, int steps) {
  TextbookCloth cloth(parseScene(text));
  for (int step = 0; step < steps; ++step) cloth.step();
  std::vector<glm::vec3> positions;
  for (const TextbookCloth::Particle& particle : cloth.particles()) positions.emplace_back(particle.position);
  return positions;
}

// Wider than a vector and taller than a block, with a constant of its own for every kind of spring.
const std::string kLopsided =
    "Size 19 21\nStuck 0 0\nStuck -1 0\nHole 7 15..16\nHole 8 3\nPos 18 20 18.2 0.5 20.3\nViscosity 0.1\n"
    "Near u 3000 50\nNear v 2500 40\nFar u 500 10\nFar v 300 5\nCross rising 2000 10\nCross falling 1500 "
    "15\n";

TEST(Classic, EachIntegratorAgreesWithTheTextbook) {
  for (const char* movement : {"euler", "midpoint", "runga-kutta"}) {
    const std::string text = kLopsided + "Substeps 8\nMovement " + movement;
    const Engine engine = afterSteps(text, 50);
    EXPECT_LT(placeOf(engine, 9, -1).y, -1.5);
    EXPECT_LT(largestGap(engine.frame().positions, textbookAfter(text, 50)), 5e-5) << movement;
  }
}

TEST(Classic, WindAgreesWithTheTextbookUpToItsNoise) {
  const std::string text = "Size 12 9\nDirection y x\nStuck * 0\nG 0\nWind 0.5 0 1 20\n";
  const Engine engine = afterSteps(text, 60);
  EXPECT_GT(placeOf(engine, 6, -1).z, 0.9);
  const double gap = largestGap(engine.frame().positions, textbookAfter(text, 60));
  // The noise is even within 1% of the force, so its deviation is 1% / √3, and 60 independent draws shrink
  // that by √60. The worst of 108 particles may be four deviations out.
  EXPECT_LT(gap, 4 * 0.9 * 0.01 / std::sqrt(3 * 60.0));
  EXPECT_GT(gap, 1e-5);
}

TEST(Classic, IntegratorsHaveTheirOrder) {
  struct Case {
    const char* movement;
    int order;
    int substeps;
    const char* damping;
  };
  for (const Case c :
       {Case{"euler", 1, 64, "1"}, Case{"midpoint", 2, 16, "1"}, Case{"runga-kutta", 4, 3, "1"},
        Case{"verlet", 2, 16, "0"}, Case{"implicit", 1, 64, "1"}, Case{"fast", 1, 64, "1"}}) {
    const std::string text = fmt::format(
        "Size 4 3\nStuck 0 0\nKS 60\nKD {}\nDrag 0\nG 5\nTime 0.2\nPos 3 2 3.3 0.4 2.1\n", c.damping);
    const std::vector<glm::vec3> exact = textbookAfter(text + "Substeps 500", 4);
    const auto error = [&](int substeps) {
      const Engine engine =
          afterSteps(text + fmt::format("Movement {}\nSubsteps {}", c.movement, substeps), 4);
      return largestGap(engine.frame().positions, exact);
    };
    EXPECT_NEAR(std::log2(error(c.substeps) / error(2 * c.substeps)), c.order, 0.25) << c.movement;
  }
}

TEST(Classic, MomentumIsConservedWithoutOutsideForces) {
  for (const std::string& movement : kMovingIntegrators) {
    const Engine engine = afterSteps(
        "Size 11 7\nG 0\nDrag 0\nJitter 0.4\nVelocity 0.3 -0.2 0.1\nHole 4 3\nBend 5\nSubsteps 8\nMovement " +
            movement,
        40);
    EXPECT_LT(glm::distance(meanOf(engine.velocities()), {0.3, -0.2, 0.1}), 2e-5) << movement;
    EXPECT_GT(fastestSpeed(engine), 0.45) << movement;
  }
}

TEST(Classic, DefaultClothFallsAtTwoUnitsASecond) {
  for (const std::string& movement : kMovingIntegrators) {
    const Engine engine = afterSteps("Adaptive\nMovement " + movement, 100);
    EXPECT_LT(glm::distance(meanOf(engine.velocities()), {0, -2, 0}), 1e-3) << movement;
  }
  EXPECT_NEAR(meanOf(afterSteps("", 100).velocities()).y, -2, 1e-4);
}

TEST(Classic, NullMovesNothing) {
  EXPECT_TRUE(sameBits(afterSteps("Movement null\nStuck 0 0\nRamp 0 1 Move 0 0 1 0 0", 5), engineOf("")));
  EXPECT_TRUE(sameBits(afterSteps("Movement null\nVelocity 1 0 0", 5), engineOf("Velocity 1 0 0")));
}

TEST(Classic, AKindThatIsSwitchedOffActsLikeZeroConstants) {
  for (const std::string kind : {"near", "far", "cross"}) {
    const Engine off = afterSteps(fmt::format("{}Springs {} off", kLopsided, kind), 20);
    EXPECT_TRUE(sameBits(off, afterSteps(kLopsided + kind + " 0 0", 20))) << kind;
    EXPECT_FALSE(sameBits(off, afterSteps(kLopsided, 20))) << kind;
  }
}

TEST(Classic, BlowUpIsUndoneAndTheRunCanGoOn) {
  Engine engine = engineOf("Stuck 0 0\nKS 40000\nMovement euler\nAt 0.02 G 21");
  Engine twin = engineOf("Stuck 0 0\nKS 40000\nMovement euler\nAt 0.02 G 21");
  while (!engine.step().blewUp) {
    twin.step();
    ASSERT_LT(engine.stepCount(), 2000);
  }
  EXPECT_EQ(engine.stepCount(), twin.stepCount());
  EXPECT_TRUE(sameBits(engine, twin));

  applyLine(engine, "Movement fast");
  engine.reset();
  runSteps(engine, 20);
  EXPECT_LT(engine.measure().stretchMax, 0.1);
}

TEST(Classic, UndoingABlowUpKeepsAnEditMadeJustBefore) {
  Engine engine = afterSteps("Stuck 0 0", 3);
  applyLine(engine, "KS 1e12");
  Checkpoint last = engine.checkpoint();
  for (; !engine.step().blewUp; last = engine.checkpoint()) ASSERT_LT(engine.stepCount(), 100);
  Engine expected = engineOf("");
  expected.restore(last);
  EXPECT_TRUE(sameBits(engine, expected));
  EXPECT_EQ(engine.recording(), expected.recording());
}

TEST(Adaptive, AdvancesByExactlyTimeAndObeysTheTolerance) {
  const std::string text = "Size 6 6\nStuck 0 0\nDrag 0\nKS 20000\nPos 5 5 5.2 0.3 5.1\n";
  const std::vector<glm::vec3> exact = textbookAfter(text + "Substeps 200", 25);
  for (const char* movement : {"euler", "midpoint", "runga-kutta", "rk45", "verlet", "implicit"}) {
    const auto error = [&](double tolerance) {
      const Engine engine =
          afterSteps(text + fmt::format("Adaptive\nMovement {}\nTolerance {}", movement, tolerance), 25);
      EXPECT_NEAR(engine.time(), 0.5, 1e-12);
      return largestGap(engine.frame().positions, exact);
    };
    const double tight = error(1e-5);
    EXPECT_LT(tight, 0.01) << movement;
    EXPECT_LT(tight, error(1e-2) / 4) << movement;
  }
}

TEST(Adaptive, WorkIsBoundedAndSaysSo) {
  Engine engine =
      engineOf("Size 3 3\nStuck 0 0\nJitter 0.3\nKS 1e9\nAdaptive\nMovement euler\nTolerance 1e-8");
  const StepReport report = engine.step();
  EXPECT_TRUE(report.hitWorkBound);
  EXPECT_LE(report.substeps, 32769);
}

TEST(Adaptive, TrialStepsThatAreThrownAwayTearNothing) {
  const std::string text = "Size 8 8\nStuck * 0\nKS 200000\nJitter 0.1\nBreaking 1.2\nMovement euler\n";
  EXPECT_GT(afterSteps(text, 20).measure().brokenLinks, 50);
  EXPECT_EQ(afterSteps(text + "Adaptive", 20).measure().brokenLinks, 0);
}

TEST(Implicit, IsStableAtAnyStep) {
  const Engine engine =
      afterSteps("Size 10 10\nStuck 0 0\nStuck -1 0\nKS 1e6\nTime 2\nMovement implicit", 30);
  EXPECT_NEAR(placeOf(engine, 5, -1).y, -9, 0.05);
  EXPECT_LT(fastestSpeed(engine), 0.01);
}

}  // namespace
}  // namespace cloth::testing
