#include <fmt/format.h>

#include <numbers>

#include "physics/constraints/cell_limit.hpp"
#include "physics/constraints/tethers.hpp"
#include "running.hpp"

namespace cloth::testing {
namespace {

TEST(Limit, HoldsUnderEveryIntegrator) {
  for (const std::string& movement : kMovingIntegrators) {
    const std::string text =
        "Size 8 16\nDirection x -y\nKS 300\nKD 10\nStuck * 0\nSubsteps 4\nMovement " + movement;
    // The control: left alone, its weight stretches the strip by 25% to 29%, so the limit has work to do.
    EXPECT_GT(afterSteps(text, 100).measure().stretchMax, 5 * 0.05) << movement;
    const Engine limited = afterSteps(text + "\nLimit 0.05", 100);
    EXPECT_LT(limited.measure().stretchMax, 0.055) << movement;
    EXPECT_NEAR(placeOf(limited, 4, -1).y, -15 * 1.05, 0.03) << movement;
    // Forward Euler moves by the old velocity, so the limit sees gravity one substep late.
    EXPECT_NEAR(meanOf(limited.velocities()).y, 0, movement == "euler" ? 20 * 0.02 / 4 : 0.01) << movement;
  }
}

TEST(Limit, HoldsWithoutPins) {
  for (const std::string& movement : kMovingIntegrators) {
    Engine engine = engineOf(
        "Size 8 2\nG 0\nKS 10\nKD 0\nLimit 0.05\nSubsteps 20\nStuck 0 *\nRamp 0 0.1 Move 0 * -0.5 0 0\nAt "
        "0.06 Free * *\nMovement " +
        movement);
    runSteps(engine, 3);
    for (int step = 0; step < 30; ++step) {
      runSteps(engine, 1);
      ASSERT_LT(engine.measure().stretchMax, 0.06) << movement;
    }
    EXPECT_LT(placeOf(engine, -1, 0).x, 6.9) << movement;
  }
}

/// The most that a line through any cell is stretched, by trying lines all round.
double worstStretchInAnyDirection(const Engine& engine) {
  const Frame frame = engine.frame();
  const Sheet& sheet = engine.parameters().sheets.front();
  const glm::dvec3 restU = glm::normalize(sheet.axisU) * sheet.spacing().x;
  const glm::dvec3 restV = glm::normalize(sheet.axisV) * sheet.spacing().y;
  double worst = 0;
  Selection{{0, -2}, {0, -2}}.forEach(sheet.size, [&](int u, int v) {
    const auto at = [&](int du, int dv) {
      return glm::dvec3(frame.positions[(v + dv) * sheet.size.x + u + du]);
    };
    const glm::dvec3 alongU = (at(1, 0) - at(0, 0) + at(1, 1) - at(0, 1)) / 2.0;
    const glm::dvec3 alongV = (at(0, 1) - at(0, 0) + at(1, 1) - at(1, 0)) / 2.0;
    for (int turn = 0; turn < 36; ++turn) {
      const double c = std::cos(turn * std::numbers::pi / 36);
      const double s = std::sin(turn * std::numbers::pi / 36);
      worst = std::max(worst, glm::length(c * alongU + s * alongV) / glm::length(c * restU + s * restV) - 1);
    }
  });
  return worst;
}

TEST(Limit, HoldsOnTheBiasSlow) {
  for (const std::string& movement : kMovingIntegrators) {
    for (const char* holder : {"Sphere 0 0 0 2 friction 1", "Stuck 0 0\nStuck -1 0",
                               "Direction 1 0 0 0.4 0 1\nDimensions 10 7\nSphere 1 0 -2 2 friction 1"}) {
      const std::string text = fmt::format(
          "Size 11 11\nBase -5 2.2 -5\nCross 10 1\nFar 0 0\nDrag 0\nMovement {}\n{}\n", movement, holder);
      const auto worstOfRun = [](const std::string& scene) {
        Engine engine = engineOf(scene);
        double worst = 0;
        for (int look = 0; look < 10; ++look) {
          runSteps(engine, 5);
          worst = std::max(worst, worstStretchInAnyDirection(engine));
        }
        return worst;
      };
      if (movement == "rk4") {
        EXPECT_GT(worstOfRun(text), 0.25) << holder;
      }
      // Contact has the last word, so an impact shows for as long as a substep lasts.
      EXPECT_LT(worstOfRun(text + "Limit 0.1\nSubsteps 4"), 0.15) << movement << ", " << holder;
      EXPECT_LT(worstOfRun(text + "Limit 0.1\nSubsteps 16"), 0.11) << movement << ", " << holder;
    }
  }
}

TEST(Limit, ClothThatHangsAtItsLimitComesToRest) {
  for (const char* movement : {"rk4", "verlet", "fast"}) {
    const Engine engine = afterSteps(fmt::format("Size 9 9\nStuck 0..-1:8 0..-1:8\nKS 100\nKD 5\nDrag "
                                                 "0\nViscosity 8\nLimit 0.1\nSubsteps 8\nMovement {}",
                                                 movement),
                                     250);
    EXPECT_NEAR(engine.measure().stretchMax, 0.1, 0.005) << movement;
    EXPECT_LT(fastestSpeed(engine), 0.01) << movement;
  }
}

TEST(Limit, ShorteningCellsKeepsTheCentreOfMass) {
  const Scene scene = parseScene("Size 12 19\nDensity 1\nJitter 0.6\nHole 5 5\nLimit 0.02");
  const State state = startState(scene);
  Model model;
  model.update(scene, state);
  Field3 displacement;
  displacement.reset(state.slots());
  const auto worstRatio = [&] { return worstCellRatio(model, state, {0, 0, 19}, displacement); };
  EXPECT_GT(worstRatio(), 1.2);
  for (int pass = 0; pass < 200; ++pass) shortenCells(model, state, std::array{1.02F}, displacement);
  EXPECT_NEAR(worstRatio(), 1.02, 0.002);

  glm::vec3 shift(0);
  const SheetModel& sheet = model.sheets.front();
  Selection{}.forEach(sheet.grid.size(),
                      [&](int u, int v) { shift += sheet.mass(u, v) * displacement[sheet.grid.at(u, v)]; });
  EXPECT_LT(glm::length(shift), 1e-4);
}

/// From the pin at (0, 0) of a 40×30 sheet with a spacing of 1.
float tetherTo(const std::string& lines, int u, int v) {
  const Scene scene = parseScene("Size 40 30\nLimit 0.1\nStuck 0 0\n" + lines);
  const State state = startState(scene);
  Model model;
  model.update(scene, state);
  Tethers tethers;
  tethers.update(model, state);
  const Grid& grid = state.grids.front();
  const int rank = tethers.pin[0][grid.at(u, v)] == grid.first ? 0 : 1;
  EXPECT_EQ(tethers.pin[rank][grid.at(u, v)], grid.first);
  return tethers.length[rank][grid.at(u, v)];
}

TEST(Limit, TethersRunStraightThroughWholeClothAndRoundACut) {
  EXPECT_FLOAT_EQ(tetherTo("Stuck -1 -1\nStuck -1 0", 12, 5), 13);
  EXPECT_FLOAT_EQ(tetherTo("Stuck -1 *\nStuck -2 *", 12, 5), 13);
  EXPECT_FLOAT_EQ(tetherTo("Hole 30 20", 12, 5), 13);
  const float roundTheCut = std::hypot(10.0F, 21.0F) + 1 + std::hypot(9.0F, 21.0F);
  EXPECT_GE(tetherTo("Cut 10.5 -1 10.5 20.5", 20, 0), 0.999F * roundTheCut);
  EXPECT_LE(tetherTo("Cut 10.5 -1 10.5 20.5", 20, 0), 1.05F * roundTheCut);
}

}  // namespace
}  // namespace cloth::testing
