#include <fmt/format.h>

#include <random>

#include "running.hpp"

namespace cloth::testing {
namespace {

int piecesOf(const Engine& engine) { return static_cast<int>(pieceSizes(engine).size()); }

TEST(Tearing, StripHoldsNinetyPercentOfItsStrengthAndTearsAtAHundredAndTen) {
  // The top of the strip carries Density * g * length, and gives way at Stretch * (Breaking - 1).
  constexpr double kBreakingGravity = 400 * 0.05 / 0.2;
  for (const int rows : {24, 96}) {
    const auto broken = [&](double share) {
      return afterSteps(fmt::format("Fabric cotton\nSelfCollision off\nSize 6 {}\nDimensions 0.1 "
                                    "1\nDirection x -y\nDensity 0.2\nStretch 400\n"
                                    "Breaking 1.05\nStuck * 0\nG 0\nRamp 0 2 G {}",
                                    rows, share * kBreakingGravity),
                        150)
          .measure()
          .brokenLinks;
    };
    EXPECT_EQ(broken(0.9), 0) << rows;
    EXPECT_GE(broken(1.1), 6) << rows;
  }
}

TEST(Tearing, StartsWhereTheLoadIs) {
  Engine engine = engineOf(
      "Fabric cotton\nSelfCollision off\nSize 32 32\nDirection x -y\nStuck * 0\nBreaking 1.05\nCut -1 12.5 "
      "12.5 12.5\nRamp 0 4 G 2000");
  const auto tipIsWhole = [&] {
    return std::ranges::any_of(engine.frame().topology->edges->front(), [](const ClothEdge& edge) {
      return edge.from == 12 * 32 + 13 && edge.to == 13 * 32 + 13;
    });
  };
  EXPECT_TRUE(tipIsWhole());
  while (engine.measure().brokenLinks == 0 && engine.stepCount() < 240) runSteps(engine, 1);
  EXPECT_FALSE(tipIsWhole());
}

TEST(Tearing, PieceThatIsCutOffFallsFreely) {
  for (const std::string movement : {"fast", "verlet"}) {
    for (const char* limit : {"0", "0.001"}) {
      const Engine engine = afterSteps(
          fmt::format(
              "Fabric knit\nSelfCollision off\nSize 12 12\nAir 0\nDirection x -y\nStuck * 0\nLimit {}\n"
              "Viscosity 20\nAt 1 Viscosity 0\nAt 1 Cut -1 5.5 12 5.5\nMovement {}",
              limit, movement),
          90);
      const std::vector<glm::vec3> velocities = engine.velocities();
      EXPECT_NEAR(meanOf({velocities.begin() + 72, velocities.end()}).y, -9.81 / 2, 0.02)
          << movement << limit;
    }
  }
}

TEST(Tearing, TethersGoRoundACut) {
  // The lower left hangs from the right edge alone, and so reaches far below its straight distance to the
  // pin.
  const Engine engine = afterSteps(
      "Fabric silk\nSelfCollision off\nSize 20 20\nDirection x -y\nStuck 0 0\nLimit 0.01\nCut -1 3.5 17.5 "
      "3.5",
      150);
  EXPECT_LT(placeOf(engine, 0, 4).y, -1.4);
}

TEST(Tearing, AnyCutRightAcrossMakesTwoPieces) {
  std::mt19937 random(2);
  for (int trial = 0; trial < 200; ++trial) {
    // Whole and half numbers, so that many cuts pass exactly through particles.
    const double a = 1 + double(random() % 15) / 2;
    const double b = 1 + double(random() % 15) / 2;
    const std::string cut =
        trial % 2 == 0 ? fmt::format("Cut -1 {} 11 {}", a, b) : fmt::format("Cut {} 11 {} -1", a, b);
    ASSERT_EQ(piecesOf(engineOf("Size 11 11\n" + cut)), 2) << cut;
  }
  EXPECT_EQ(piecesOf(engineOf("Size 11 11\nCut -1 -1 11 11")), 2);
}

TEST(Tearing, HolesAndPunchesLeaveLooseParticles) {
  EXPECT_EQ(piecesOf(engineOf("Size 9 9\nHole 4 4")), 2);
  EXPECT_EQ(piecesOf(engineOf("Size 9 9\nPunch 4 4 1")), 6);
  EXPECT_EQ(piecesOf(engineOf("Size 9 9\nPunch 40 -7 2")), 1);
  EXPECT_EQ(piecesOf(engineOf("Size 9 9\nOutline disc")), 1);
}

TEST(Tearing, IntegratorsSwitchWhileRunningOnTornCloth) {
  Engine engine = engineOf("Size 12 12\nStuck * 0\nHole 5 5\nCut -1 8.5 6 8.5\nSubsteps 8\nBend 1");
  Engine steady = engineOf("Size 12 12\nStuck * 0\nHole 5 5\nCut -1 8.5 6 8.5\nSubsteps 8\nBend 1");
  for (const std::string& movement : kMovingIntegrators) {
    for (const std::string& next : {movement, std::string("fast")}) {
      applyLine(engine, "Movement " + next);
      runSteps(engine, 4);
      runSteps(steady, 4);
    }
  }
  EXPECT_LT(largestGap(engine.frame().positions, steady.frame().positions), 0.05);
}

}  // namespace
}  // namespace cloth::testing
