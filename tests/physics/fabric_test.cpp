// Real fabrics under `fast`, against closed forms. Scenes that measure a rest shape reach it through
// Viscosity, which exerts nothing at rest.
#include <fmt/format.h>

#include "running.hpp"

namespace cloth::testing {
namespace {

constexpr double kGravity = 9.81;
const std::string kBareCotton = "Fabric cotton\nSelfCollision off\n";

double stripExtension(int rows, const std::string& more = "") {
  const Engine engine = afterSteps(kBareCotton +
                                       fmt::format("Size 4 {}\nDimensions 0.1 1\nDirection x -y\nDensity "
                                                   "0.2\nStretch 200\nStuck * 0\nViscosity 10\n",
                                                   rows) +
                                       more,
                                   180);
  return -placeOf(engine, 1, -1).y - 1;
}

TEST(Fabric, HangingStripExtendsAsTheClosedFormSays) {
  constexpr double kExtension = 0.2 * kGravity / (2 * 200);
  for (const int rows : {16, 48, 128})
    expectWithin(fmt::format("strip of {} rows", rows), stripExtension(rows), kExtension, 1e-4);
  expectWithin("half the Time", stripExtension(48, "Time 1/120"), kExtension, 1e-4);
}

TEST(Fabric, SlowClampedStripDroopsAsTheElasticaDoes) {
  constexpr int kRows = 42;
  constexpr double kLength = 0.1;
  constexpr double kSpacing = kLength / (kRows - 1.5);
  // The heaviest strip makes most of its turn within a few spacings of the clamp, so the grid shows.
  for (const auto& [weight, slope, share] :
       {std::tuple(1, 0.1246, 0.001), std::tuple(10, 1.0668, 0.001), std::tuple(100, 5.888, 0.02)}) {
    const Engine engine = afterSteps(
        kBareCotton +
            fmt::format("Size 4 {}\nDistance {}\nDensity 0.1\nBend {}\nStuck * 0..1\nViscosity 15\n", kRows,
                        kSpacing, 0.1 * kGravity * std::pow(kLength, 3) / weight),
        150);
    const glm::dvec3 tip = placeOf(engine, 1, -1);
    expectWithin(fmt::format("elastica at {}", weight), -tip.y / (tip.z - kSpacing / 2), slope, share);
  }
}

TEST(Fabric, SlackStripHangsAsACatenary) {
  // With a = 0.3, a chain of length 1 spans 2 a asinh(0.5 / a), and sags by sqrt(0.25 + a²) - a.
  const double span = 0.6 * std::asinh(0.5 / 0.3);
  const Engine engine =
      afterSteps(kBareCotton + fmt::format("Size 3 65\nDimensions 0.03 1\nBend 0\nStuck * 0\nStuck * "
                                           "-1\nViscosity 6\nRamp 0 1 Move * -1 0 0 {}\n",
                                           span - 1),
                 300);
  expectWithin("catenary", -placeOf(engine, 1, 32).y, std::sqrt(0.34) - 0.3, 5e-4);
}

TEST(Fabric, FlatSheetFallsAtItsTerminalSpeedEitherSideUp) {
  for (const char* direction : {"x z", "z x"}) {
    for (const double density : {0.001, 0.104}) {
      const Engine engine = afterSteps(
          kBareCotton + fmt::format("Size 12 12\nDensity {}\nDirection {}", density, direction), 60);
      expectWithin(fmt::format("terminal speed at {} kg/m²", density), -meanOf(engine.velocities()).y,
                   std::sqrt(2 * density * kGravity / (1.2 * 1.2)), 1e-4);
    }
  }
}

TEST(Fabric, DampingDoesNotSlowAFreeFall) {
  const Engine engine =
      afterSteps(kBareCotton + "Size 12 12\nAir 0\nDamping 0.5\nJitter 0.005\nBend 1e-3", 60);
  expectWithin("free fall", -meanOf(engine.velocities()).y, kGravity, 1e-4);
}

TEST(Fabric, SheetHungByOneCornerDoesNotSpinUp) {
  Engine engine = engineOf(kBareCotton + "Size 24 24\nStuck 0 0\nAir 0");
  // Neither gravity nor the pin can turn it about the vertical through the pin.
  for (int second = 0; second < 15; ++second) {
    runSteps(engine, 60);
    EXPECT_LT(std::abs(spinRate(engine)), 0.5) << "rad/s, after " << second + 1 << " s";
  }
}

TEST(Fabric, SlowEnergyDoesNotGrowWithoutWind) {
  for (const char* more :
       {"Stuck -1 0", "Stuck -1 0\nLimit 0.001", "Fabric denim\nStuck * 0..1", "Fabric knit"}) {
    Engine engine = engineOf(kBareCotton + "Size 24 24\nAir 0\nDamping 0\nStuck 0 0\n" + more);
    double lowest = 0;
    double mostKinetic = 0;
    double mostGained = 0;
    for (int step = 0; step < 300; ++step) {
      runSteps(engine, 1);
      const Measures now = engine.measure();
      const double energy = now.kinetic + now.gravitational + now.elastic;
      mostKinetic = std::max(mostKinetic, now.kinetic);
      mostGained = std::max(mostGained, energy - lowest);
      lowest = std::min(lowest, energy);
    }
    EXPECT_LT(mostGained, 0.005 * mostKinetic) << more;
  }
}

TEST(Fabric, AllIntegratorsConvergeOnTheSameMotionSlow) {
  const std::string text = kBareCotton +
                           "Size 9 7\nDimensions 0.4 0.3\nDirection 1 0 0 0.2 0 1\nStretch u 60\nStretch v "
                           "90\nShear 20\nBend 1e-3\n"
                           "Damping 0.003\nStuck 0 0\nStuck -1 0\nHole 4 3\nWind 0 0.3 1 1\n";
  const auto positions = [&](const std::string& movement, int substeps) {
    return afterSteps(text + fmt::format("Movement {}\nSubsteps {}", movement, substeps), 15)
        .frame()
        .positions;
  };
  const std::vector<glm::vec3> exact = positions("rk4", 100);
  EXPECT_GT(largestGap(exact, engineOf(text).frame().positions), 0.15);
  for (const std::string& movement : kMovingIntegrators) {
    const double coarse = largestGap(positions(movement, 50), exact);
    const double fine = largestGap(positions(movement, 400), exact);
    fmt::print("{}: {:.2g} m at 50 substeps, {:.2g} m at 400\n", movement, coarse, fine);
    EXPECT_LT(fine, std::max(coarse / 6, 1e-6)) << movement;
    EXPECT_LT(fine, 7e-5) << movement;
  }
}

}  // namespace
}  // namespace cloth::testing
