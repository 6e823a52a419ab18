// `Substeps auto` must give nearly the converged answer on any grid, and take no more than that needs.
#include <fmt/format.h>

#include "drape_meter.hpp"
#include "measured_fabrics.hpp"
#include "running.hpp"

namespace cloth::testing {
namespace {

double meanSubsteps(Engine engine, int steps) {
  double sum = 0;
  for (int step = 0; step < steps; ++step) sum += engine.step().substeps;
  return sum / steps;
}

/// How far each corner of a 5 cm swatch sinks on a 2 cm ball, in millimetres.
std::array<double, 4> swatchDrops(const std::string& more) {
  const Engine engine = afterSteps(
      "Fabric cotton\nSize 32 32\nDimensions 0.05 0.05\nBase -0.025 0.0205 -0.025\nSphere 0 0.01 0 0.01\n"
      "Jitter 0.00005\nViscosity 10\n" +
          more,
      50);
  const auto drop = [&](int u, int v) { return 1000 * (0.0205 - placeOf(engine, u, v).y); };
  return {drop(0, 0), drop(-1, 0), drop(0, -1), drop(-1, -1)};
}

TEST(Substeps, SwatchOnABallTakesNoFalseSaddleShapeSlow) {
  for (const auto& [name, share] : {std::pair("cotton", 0.03), std::pair("wool", 0.08)}) {
    const std::string fabric = fmt::format("Fabric {}\n", name);
    std::array drops = swatchDrops(fabric);
    std::array converged = swatchDrops(fabric + "Substeps 768");
    // Either diagonal may be the lower one.
    std::ranges::sort(drops);
    std::ranges::sort(converged);
    for (int corner = 0; corner < 4; ++corner)
      EXPECT_NEAR(drops[corner] / converged[corner], 1, share) << name;
  }
}

TEST(Substeps, CusickDrapeIsNearItsLimitOnBothGridsSlow) {
  // The limits are those that `scripts/bench drape` finds with 512 substeps.
  for (const auto& [index, size, converged] : {std::tuple(0, 41, 0.402), std::tuple(8, 41, 0.720),
                                               std::tuple(5, 41, 0.557), std::tuple(0, 81, 0.374)}) {
    const MeasuredFabric& fabric = kMeasuredFabrics[index];
    const std::string lines =
        fabric.lines(fabric.cantileverBend) + fmt::format("SelfCollision off\nSize {0} {0}", size);
    EXPECT_NEAR(drapeCoefficient(lines, 60), converged, 0.04) << fabric.name << " at " << size;
  }
}

TEST(Substeps, TautHammockSagsNearlyAsFarOnAFineGridSlow) {
  const auto sag = [](int size, const char* substeps) {
    const Engine engine = afterSteps(fmt::format("Fabric cotton\nSelfCollision off\nSize {0} {0}\nStuck "
                                                 "0..-1:{1} 0..-1:{1}\nViscosity 8\nSubsteps {2}",
                                                 size, size - 1, substeps),
                                     120);
    return -placeOf(engine, size / 2, size / 2).y;
  };
  const double coarse = sag(48, "auto");
  EXPECT_NEAR(coarse / sag(48, "256"), 1, 0.05);
  EXPECT_NEAR(sag(128, "auto") / coarse, 1, 0.1);
}

TEST(Substeps, ClothThatHangsByItsWeightTakesFewSlow) {
  const Scene fabrics =
      loadScene(CLOTH_SOURCE_DIR "/cloths/fabrics.cloth", std::vector<std::string>{"SelfCollision off"})
          .scene;
  EXPECT_LT(meanSubsteps(Engine(fabrics), 120), 18);
}

TEST(Substeps, RateOfADrapeIsGivenUpOnceTheSheetHangsLow) {
  Engine engine = engineOf("Fabric canvas\nSelfCollision off\nSize 48 48\nDimensions 0.6 0.6\nStuck 0 0");
  runSteps(engine, 15);
  EXPECT_GT(engine.step().substeps, 60);
  runSteps(engine, 30);
  EXPECT_LT(engine.step().substeps, 35);
}

}  // namespace
}  // namespace cloth::testing
