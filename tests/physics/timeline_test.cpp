#include <fmt/format.h>
#include <rapidcheck.h>

#include "running.hpp"

namespace cloth::testing {
namespace {

TEST(Timeline, AtActsBeforeTheStepWhoseStartIsNearest) {
  for (const auto& [time, step] :
       {std::pair(0.0, 0), std::pair(0.049, 2), std::pair(0.051, 3), std::pair(0.2, 10)}) {
    Engine engine = afterSteps(fmt::format("Size 2 2\nAt {} G 5", time), step);
    EXPECT_EQ(engine.parameters().world.gravity.y, -20) << time;
    runSteps(engine, 1);
    EXPECT_EQ(engine.parameters().world.gravity.y, -5) << time;
  }
}

TEST(Timeline, PinsFollowChainedRampsExactly) {
  for (const std::string& movement : kMovingIntegrators) {
    Engine engine = engineOf(
        "Size 4 4\nSubsteps 4\nStuck * 0\nRamp 0.035 0.21 Move * 0 0 1 0 to 0 2 0\nRamp 0.21 0.4 Move * 0 0 "
        "0 0\nMovement " +
        movement);
    for (int step = 1; step <= 25; ++step) {
      runSteps(engine, 1);
      const double time = step * 0.02;
      const double lift = std::max(0.0, std::min((time - 0.035) / 0.175, (0.4 - time) / 0.19));
      for (int u = 0; u < 4; ++u)
        ASSERT_LT(glm::distance(placeOf(engine, u, 0), {u, lift * (1 + u / 3.0), 0}), 2e-7)
            << movement << step;
    }
  }
}

TEST(Timeline, RampStartsFromTheValueInForce) {
  Engine engine = afterSteps("Size 2 2\nAt 0.1 Wind 1 0 0 4\nRamp 0.2 0.4 Wind 1 0 0 8", 15);
  EXPECT_NEAR(engine.parameters().world.windPower, 6, 1e-9);
  runSteps(engine, 10);
  EXPECT_EQ(engine.parameters().world.windPower, 8);
}

TEST(Timeline, RampTakesOverFromAnotherWithinAStep) {
  const Engine engine = afterSteps(
      "Size 2 2\nG 0\nKS 0\nKD 0\nStuck * 0\nSphere 0 9 0 1\nSphere 0 -9 0 1\nPlace 1 0 0 2\n"
      "Ramp 0 0.05 Place 0 5 0 0\nRamp 0.05 0.15 Place 0 15 0 0\nRamp 0.05 0.15 Place 1 0 0 4\n"
      "Ramp 0 0.05 Move * 0 0 5 0\nRamp 0.05 0.15 Move -1 0 0 15 0\nRamp 0.05 0.15 Move 0 0 0 -5 0\n"
      "Ramp 0 0.05 Mass 4\nRamp 0.05 0.15 Mass 8",
      5);
  const Scene& now = engine.parameters();
  EXPECT_NEAR(now.obstacles[0].place.x, 10, 1e-9);
  EXPECT_NEAR(now.obstacles[1].place.z, 3, 1e-9);
  EXPECT_NEAR(placeOf(engine, 1, 0).y, 10, 1e-5);
  EXPECT_NEAR(placeOf(engine, 0, 0).y, 0, 1e-5);
  EXPECT_NEAR(now.sheets[0].mechanics.mass, 6, 1e-9);
}

TEST(Timeline, AnyRampsOnOneValueHandItOnInTurn) {
  EXPECT_TRUE(rc::check([] {
    const auto pick = [](int count) { return *rc::gen::resize(100, rc::gen::inRange(0, count)); };
    std::string text = "Size 2 1\nMovement null\nViscosity 0\nStuck * 0\nFloor -9\nFloor -9\n";
    // Several may begin within a step, and none ends before the last has begun.
    double start = 0;
    double from = 0;
    double to = 0;
    for (int ramps = 1 + pick(12); ramps > 0; --ramps) {
      const double next = start + pick(8) / 1000.0;
      from += (to - from) * (next - start) / (1 - start);
      start = next;
      to = pick(9);
      text += fmt::format(
          "Ramp {0} 1 Viscosity {1}\nRamp {0} 1 Bend {1}\nRamp {0} 1 Place 1 {1} 0 0\nRamp {0} 1 Move * 0 "
          "{1} 0 0\n",
          start, to);
    }
    const Frame frame = afterSteps(text, 10).frame();
    const double wanted = from + (to - from) * (0.2 - start) / (1 - start);
    for (const double value : {frame.scene->world.viscosity, frame.scene->sheets[0].mechanics.bend[1],
                               frame.scene->obstacles[1].place.x, frame.pins.at(1).offset.x})
      RC_ASSERT(std::abs(value - wanted) < 1e-12);
  }));
}

TEST(Timeline, ANewFutureKeepsThePastOnRecord) {
  Engine engine = afterSteps("Size 1 1\nAt 0.02 G 1\nRamp 0.02 0.04 Drag 0\nAt 5 G 9", 5);
  applyLine(engine, "G 2");
  engine.setTimeline(parseScene("At 0 G 7\nAt 0.2 G 3").timeline);
  runSteps(engine, 10);
  const Scene take = engine.recording();
  std::vector<double> times;
  times.reserve(take.timeline.size());
  for (const Event& event : take.timeline) times.push_back(std::round(100 * event.time));
  EXPECT_EQ(times, (std::vector<double>{2, 2, 10, 20}));
  Engine replay(take);
  runSteps(replay, 15);
  EXPECT_TRUE(sameBits(engine, replay));
}

TEST(Timeline, RampMovesAnObstacleThatIsAddedAsItBegins) {
  const Engine engine = afterSteps("Size 1 1\nAt 0.035 Floor -9\nRamp 0.035 0.165 Place 0 0 4 0", 5);
  EXPECT_NEAR(engine.parameters().obstacles.at(0).place.y, 2, 1e-9);
}

TEST(Timeline, RampMovesAPinThatIsMadeAsItBegins) {
  EXPECT_EQ(
      placeOf(afterSteps("Size 1 1\nG 0\nAt 0.115 Stuck 0 0\nRamp 0.115 0.3 Move 0 0 1 0 0", 20), 0, 0).x, 1);
}

TEST(Timeline, FastPinDoesNotLeaveTheClothBehind) {
  for (const char* limit : {"Limit 0", "Limit 0.01"}) {
    Engine engine = engineOf(fmt::format(
        "Fabric silk\nSize 32 32\nSelfCollision off\nStuck 0 0\nRamp 0.1 0.4 Move 0 0 -3 0 0\n{}", limit));
    for (int step = 0; step < 40; ++step) {
      runSteps(engine, 1);
      ASSERT_LT(glm::distance(placeOf(engine, 0, 0), placeOf(engine, -1, 0)), 1.15)
          << limit << ", step " << step;
    }
    EXPECT_LT(placeOf(engine, -1, -1).x, -1.5);
  }
}

TEST(Timeline, FreedPinKeepsItsVelocity) {
  const Engine engine = afterSteps("Size 1 1\nG 0\nStuck 0 0\nRamp 0 1 Move 0 0 3 0 0\nAt 0.5 Free 0 0", 50);
  EXPECT_NEAR(engine.velocities()[0].x, 3, 1e-4);
  EXPECT_NEAR(placeOf(engine, 0, 0).x, 3, 1e-4);
}

TEST(Timeline, StuckPinsAParticleWhereItIs) {
  const std::string text = "Size 3 3\nAt 0.2 Stuck 1 1";
  EXPECT_EQ(placeOf(afterSteps(text, 10), 1, 1), placeOf(afterSteps(text, 30), 1, 1));
  EXPECT_LT(placeOf(afterSteps(text, 10), 1, 1).y, -0.1);
}

TEST(Timeline, ResetKeepsEditedParametersAndNothingElse) {
  Engine engine = afterSteps("Stuck 0 0\nAt 0.1 Drag 0.5", 10);
  for (const char* line : {"G 7", "Free 0 0", "Hole 3 3"}) applyLine(engine, line);
  engine.reset();
  runSteps(engine, 10);
  EXPECT_TRUE(sameBits(engine, afterSteps("Stuck 0 0\nAt 0.1 Drag 0.5\nG 7", 10)));
}

TEST(Timeline, LongTakeIsFreedWithoutRecursion) {
  Engine engine = engineOf("Size 1 1\nStuck 0 0");
  const Edit move = parseEdit(engine.parameters(), "Move 0 0 1 0 0");
  for (int count = 0; count < 300'000; ++count) engine.apply(move);
  EXPECT_EQ(engine.recording().timeline.size(), 300'000);
  engine.reset();
  EXPECT_TRUE(engine.recording().timeline.empty());
}

}  // namespace
}  // namespace cloth::testing
