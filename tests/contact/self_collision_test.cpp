#include <fmt/format.h>

#include "core/parallel.hpp"
#include "formats/examples.hpp"
#include "watching.hpp"
#include "wrung_strip.hpp"

namespace cloth::testing {
namespace {

Engine exampleWith(const char* name, const std::vector<std::string>& lines = {}) {
  return Engine(readScene(findExample(name)->text, "example.cloth", lines).scene);
}

/// The height of the particle of a sheet that is nearest to the y axis.
float heightOnAxis(const Frame& frame, int sheet) {
  const VertexRange vertices = frame.layout().sheets[sheet].vertices;
  const auto particles = std::span(frame.positions).subspan(vertices.first, vertices.count);
  return std::ranges::min(particles, {}, [](glm::vec3 p) { return p.x * p.x + p.z * p.z; }).y;
}

/// Runs until the cloth is at rest, and gives the most crossings on the way. It cannot ask for rest in one
/// given frame: when a heap's last loop topples is chaotic, and a hem's speed rises and falls as it swings.
int crossingsUntilRest(Engine& engine, double mostSeconds) {
  int worst = worstOver(engine, 90, selfCrossings);
  while (typicalSpeed(engine) >= 0.005 && engine.time() < mostSeconds)
    worst = std::max(worst, worstOver(engine, 5, selfCrossings));
  EXPECT_LT(typicalSpeed(engine), 0.005);
  return worst;
}

const std::string kSmallFold =
    "Fabric wool\nSize 14 32\nDimensions .2 .5\nDirection x y\nBase 0 .02 0\nJitter .002\nFloor 0\nSubsteps "
    "12\n";

TEST(SelfCollision, SlowWithoutItTheFoldCrossesItself) {
  Engine engine = engineOf(kSmallFold + "SelfCollision off");
  EXPECT_GT(worstOver(engine, 40, selfCrossings), 0);
}

TEST(SelfCollision, SlowFoldNeverCrossesAndComesToRest) {
  Engine engine = exampleWith("fold");
  EXPECT_EQ(crossingsUntilRest(engine, 3), 0);
  EXPECT_GT(lowestOf(engine.frame()), 0);
}

TEST(SelfCollision, SlowPileKeepsItsOrderAndComesToRest) {
  Engine engine = exampleWith("pile");
  EXPECT_EQ(crossingsUntilRest(engine, 4.5), 0);
  EXPECT_GT(heightOnAxis(engine.frame(), 0), 0.5);
  EXPECT_GT(heightOnAxis(engine.frame(), 1), heightOnAxis(engine.frame(), 0));
  EXPECT_GT(heightOnAxis(engine.frame(), 2), heightOnAxis(engine.frame(), 1));
}

TEST(SelfCollision, SlowDrapeNeverCrosses) {
  Engine engine = exampleWith("drape");
  EXPECT_EQ(worstOver(engine, 80, selfCrossings), 0);
}

TEST(SelfCollision, SlowSeededVariationsNeverCross) {
  const std::array fabrics{"silk", "knit", "denim", "tissue", "canvas"};
  int seed = 0;
  for (const char* name : {"fold", "pile", "drape", "fold", "pile", "drape"}) {
    ++seed;
    Engine engine = exampleWith(
        name, {fmt::format("Seed {}", seed), "Jitter 0.004", fmt::format("Size {} {}", 17 + seed, 26 - seed),
               fmt::format("Fabric {}", fabrics[seed % fabrics.size()]),
               fmt::format("Friction {}", 0.15 * (seed - 1)), fmt::format("Substeps {}", 2 * seed),
               fmt::format("Velocity 0 {} 0", -seed)});
    EXPECT_EQ(worstOver(engine, 70, selfCrossings), 0) << name << ", seed " << seed;
  }
}

TEST(SelfCollision, SlowStripWrungTwiceNeverCrosses) {
  Engine engine = engineOf(wrungStrip(8, 32) + "Substeps 16");
  EXPECT_EQ(worstOver(engine, 250, selfCrossings), 0);
}

TEST(SelfCollision, SheetsRestAThicknessApart) {
  const Engine engine = afterSteps(
      "Fabric wool\nSize 9 9\nThickness .01\nFloor 0\nCloth\nBase -.5 .02 -.5\n"
      "Cloth\nThickness .02\nDimensions .6 .6\nBase -.31 .1 -.28",
      60);
  EXPECT_NEAR(heightOnAxis(engine.frame(), 1) - heightOnAxis(engine.frame(), 0), 0.015, 2e-4);
}

TEST(SelfCollision, SlowHoldsUnderEveryIntegrator) {
  for (const std::string& movement : kMovingIntegrators) {
    Engine engine = engineOf(
        "Size 6 20\nDirection x y\nJitter .1\nFloor -1\nFriction .3\nSelfCollision\nSubsteps 6\nMovement " +
        movement);
    EXPECT_EQ(worstOver(engine, 120, selfCrossings), 0) << movement;
    EXPECT_LT(highestOf(engine.frame()), 8) << movement;
  }
}

TEST(SelfCollision, FastSheetsDoNotPassAndKeepTheirMomentum) {
  for (const char* substeps : {"1", "8"}) {
    Engine engine =
        engineOf(fmt::format("Fabric cotton\nSize 12 12\nAir 0\nG 0\nSubsteps {}\nCloth\nVelocity 0 20 0\n"
                             "Cloth\nBase .13 .3 -.1\nDirection 1 .1 .2 -.2 0 1\nVelocity 0 -10 0",
                             substeps));
    const double before = meanOf(engine.velocities()).y;
    EXPECT_EQ(worstOver(engine, 8, selfCrossings), 0) << substeps;
    const Frame frame = engine.frame();
    EXPECT_GT(frame.positions[144 + 6 * 12 + 6].y, frame.positions[6 * 12 + 6].y - 0.1) << substeps;
    EXPECT_NEAR(meanOf(engine.velocities()).y, before, 1) << substeps;
  }
}

TEST(SelfCollision, TornClothAndItsLooseParticlesStayOnTop) {
  Engine engine = engineOf(
      "Fabric cotton\nSize 16 16\nSubsteps 12\nCloth\nStuck * 0\nStuck * -1\nStuck 0 *\nStuck -1 *\n"
      "Cloth\nDimensions .6 .6\nBase .21 .2 .22\nHole 3..5 3..5\nCut 8.5 -1 8.5 16\nAt 0.3 Cut -1 10.5 16 "
      "11.5");
  EXPECT_EQ(worstOver(engine, 60, selfCrossings), 0);
  EXPECT_GT(lowestOf(engine.frame()), -0.05);
}

TEST(SelfCollision, OutlinedAndThickClothIsLeftAloneWhileFlat) {
  for (const char* lines : {"Outline disc", "Thickness 0.2", "Punch 9 9 3"}) {
    const std::string text = fmt::format("Fabric cotton\nSize 20 20\nG 0\nVelocity 1 0 0\n{}\n", lines);
    EXPECT_TRUE(sameBits(afterSteps(text, 5), afterSteps(text + "SelfCollision off", 5))) << lines;
  }
}

TEST(SelfCollision, SheetsThatStartInOnePlacePartGently) {
  Engine engine = engineOf("Fabric cotton\nSize 10 10\nG 0\nCloth\nCloth");
  EXPECT_LT(worstOver(engine, 30, [&](const Frame&) { return fastestSpeed(engine); }), 0.5);
  EXPECT_EQ(selfCrossings(engine.frame()), 0);
  EXPECT_GT(std::abs(heightOnAxis(engine.frame(), 0) - heightOnAxis(engine.frame(), 1)), 0.02);
}

TEST(SelfCollision, DoesNotHideABlowUp) {
  Engine engine =
      engineOf("Fabric cotton\nSize 40 40\nStuck 0 0\nFloor -1\nBox .5 -.3 .5 .2 .2 .2\nMovement euler");
  while (!engine.step().blewUp) ASSERT_LT(engine.stepCount(), 100);
  EXPECT_LT(engine.measure().stretchMax, 300);
}

TEST(SelfCollision, SlowClothCrushedIntoOnePlaceIsABlowUpWithThatCause) {
  // Each of these clusters is near all others, and each of their points near every face.
  std::string text = "Fabric cotton\nSize 33 33\nSubsteps 2\nG 0\n";
  for (int sheet = 0; sheet < 12; ++sheet) text += "Cloth\nThickness 2\n";
  Engine engine = engineOf(text, eagerThreads(2));
  const std::vector<glm::vec3> start = engine.positions();
  const StepReport report = engine.step();
  EXPECT_TRUE(report.blewUp);
  EXPECT_TRUE(report.overcrowded);
  EXPECT_EQ(engine.positions(), start);
  applyLine(engine, "SelfCollision off");
  EXPECT_FALSE(engine.step().blewUp);
}

TEST(SelfCollision, ThreadsAndCheckpointsChangeNoBit) {
  const std::string text =
      kSmallFold +
      "Size 40 32\nVelocity 0 -2 0\nBox .1 0 0 .05 .05 .05 spin 0 2 0\nAt 0.05 Cut -1 9.5 20 9.5";
  expectThreadsAndRewindingChangeNoBit(text, 4, 2);
}

}  // namespace
}  // namespace cloth::testing
