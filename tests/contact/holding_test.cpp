// Cloth that is pinched, gripped, struck, torn or tangled.
#include <fmt/format.h>

#include "random_scenes.hpp"
#include "watching.hpp"

namespace cloth::testing {
namespace {

TEST(Pressed, SlowClothStaysOnTopAndLiesFlatAfterwards) {
  struct Case {
    const char* fabric;
    const char* press;
    const char* table;
    double depth;
  };
  for (const auto [fabric, press, table, depth] :
       {Case{"cotton", "Sphere 0 .08 0 .04", "Box 0 -.005 0 .6 .01 .6", 0.003},
        Case{"silk", "Box .003 .06 0 .05 .04 .07", "Floor 0", 0.01},
        Case{"denim", "Cylinder 0 .04 0 0 .1 0 .02", "Box 0 -.001 0 .6 .002 .6", 0.006},
        Case{"knit", "Capsule -.2 .06 .004 .2 .06 .004 .02", "Cylinder 0 -.02 0 0 0 0 .4", 0.002}}) {
    Engine engine = afterSteps(
        fmt::format("Fabric {}\nSize 19 19\nDimensions .3 .3\nBase -.15 .002 -.15\nSubsteps 16\n{}\n{}\n"
                    "Ramp .1 .4 Place 0 0 {} 0\nRamp .6 .8 Place 0 0 .05 0",
                    fabric, press, table, -0.04 - depth),
        5);
    const std::vector<glm::vec3> flat = engine.positions();
    EXPECT_LT(worstOver(engine, 85, [](const Frame& frame) { return -lowestOf(frame); }), 0) << fabric;
    EXPECT_LT(highestOf(engine.frame()) - lowestOf(engine.frame()), 1e-4) << fabric;
    EXPECT_LT(largestGap(engine.positions(), flat), 0.003) << fabric;
  }
}

constexpr int kLayerSide = 17;

/// Two pads close on hanging layers, to that share of their thickness, before the layers are let go.
std::string gripOf(const char* fabric, int layers, double squeeze) {
  constexpr double kThickness = 0.2 / (kLayerSide - 1) / 5;
  const double travel = 0.025 - squeeze * layers * kThickness / 2;
  std::string text = fmt::format(
      "Fabric {0}\nSize {1} {1}\nDimensions .2 .2\nDirection x -y\nFriction 1\n"
      "Box 0 -.03 .03 .04 .04 .01\nBox 0 -.03 -.03 .04 .04 .01\n"
      "Ramp 0 .3 Place 0 0 0 {2}\nRamp 0 .3 Place 1 0 0 {3}\n",
      fabric, kLayerSide, -travel, travel);
  for (int layer = 0; layer < layers; ++layer)
    text += fmt::format("Cloth\nBase -.1 0 {}\nStuck * 0\nAt .4 Free * 0\n",
                        0.003 * (layer - (layers - 1) / 2.0));
  return text;
}

TEST(Gripped, SlowLayersThatAreCrushedToHalfNeverCrossAPad) {
  for (int seed = 1; seed <= 8; ++seed) {
    Engine engine = engineOf(fmt::format("Seed {}\nJitter 1e-6\n", seed) +
                             gripOf(seed % 2 == 0 ? "silk" : "cotton", 4, 0.5));
    EXPECT_EQ(firstFault(engine, 26), std::nullopt) << seed;
  }
}

TEST(Gripped, SlowTwoPadsHoldTwoOrFourLayers) {
  // Layers that are crushed to half their thickness are also squeezed out a little.
  for (const auto& [fabric, layers, squeeze, slip] :
       {std::tuple("cotton", 2, 0.65, 0.001), std::tuple("cotton", 4, 0.65, 0.001),
        std::tuple("denim", 2, 0.9, 0.001), std::tuple("silk", 4, 0.5, 0.002)}) {
    Engine engine = afterSteps(gripOf(fabric, layers, squeeze), 23);
    const std::vector<glm::vec3> before = engine.positions();
    EXPECT_EQ(firstFault(engine, 70), std::nullopt) << fabric << layers;
    for (int layer = 0; layer < layers; ++layer) {
      const int held = (layer * kLayerSide + 2) * kLayerSide + kLayerSide / 2;
      EXPECT_LT(glm::distance(engine.positions()[held], before[held]), slip) << fabric << layers;
    }
  }
}

TEST(Snag, SlowThrownBallBrushesHangingClothAside) {
  for (const auto& [lines, speed] :
       {std::pair("Fabric knit\nSize 17 17", 12), std::pair("Fabric knit\nSize 17 17", 6),
        std::pair("Fabric knit\nSize 25 25", 20), std::pair("Fabric wool\nStretch 80\nSize 13 13", 12)}) {
    Engine engine = engineOf(
        fmt::format("{}\nDirection x -y\nStuck * 0\nSphere .5 -.42 -.4 .06 velocity 0 0 {}", lines, speed));
    EXPECT_EQ(firstFault(engine, 45), std::nullopt) << lines << speed;
    // The ball is 4 m or more away by now.
    EXPECT_LT(std::ranges::max(engine.positions(), {}, [](glm::vec3 p) { return p.z; }).z, 1.2)
        << lines << speed;
  }
}

TEST(Torn, SlowClothThatTearsInTheWindNeverCrossesItself) {
  for (const char* lines : {"Fabric knit\nBreaking 1.03", "Fabric silk\nBreaking 1.004\nSeed 2",
                            "Fabric wool\nBreaking 1.01\nSeed 3"}) {
    Engine engine =
        engineOf(fmt::format("{}\nSize 21 21\nDirection x -y\nStuck 0 *\nWind 1 0 .3 12\nGust 4 .5", lines));
    EXPECT_EQ(firstFault(engine, 70), std::nullopt) << lines;
    EXPECT_GT(engine.measure().brokenLinks, 10) << lines;
  }
}

int stepsWhereTheLimitGivesWay(Engine& engine, int steps) {
  int count = 0;
  while (steps-- > 0) count += int{engine.step().limitGaveWay};
  return count;
}

TEST(Stall, SlowLimitGivesWayToABallAndHoldsAgainWhenItLeaves) {
  const std::string text =
      "Fabric denim\nSize 21 21\nStuck * 0\nStuck * -1\nSphere .5 -.2 .5 .1\nRamp 0 .5 Place 0 0 .5 0\nRamp "
      ".7 .9 Place 0 0 0 0\n";
  Engine limited = engineOf(text + "Limit .01");
  EXPECT_EQ(stepsWhereTheLimitGivesWay(limited, 8), 0);
  EXPECT_GT(stepsWhereTheLimitGivesWay(limited, 32), 20);
  EXPECT_LT(limited.measure().stretchMax, 1.1 * afterSteps(text, 40).measure().stretchMax);
  EXPECT_EQ(firstFault(limited, 30), std::nullopt);
  EXPECT_EQ(stepsWhereTheLimitGivesWay(limited, 5), 0);
  EXPECT_LT(limited.measure().stretchMax, 0.03);
}

TEST(Stall, LimitGivesWayToPinsButNotToWeight) {
  const std::string text = "Fabric knit\nSize 12 12\nLimit .02\nStuck 0 0\nStuck -1 0\nSphere .5 -.5 .3 .2\n";
  Engine hanging = engineOf(text);
  EXPECT_EQ(stepsWhereTheLimitGivesWay(hanging, 40), 0);
  Engine pulled = engineOf(text + "Ramp 0 .1 Move -1 0 .2 0 0");
  EXPECT_GT(stepsWhereTheLimitGivesWay(pulled, 10), 5);
}

TEST(Tangles, SlowSheetsThatStartCrossedComeApartWithinThreeSeconds) {
  for (const char* lines :
       {"Floor 0\nCloth\nBase -.5 .5 -.5\nCloth\nDimensions .6 .6\nDirection 1 0 0 0 1 .3\nBase -.3 .31 -.1",
        "Floor 0\nCloth\nBase -.5 .2 -.5\nCloth\nDirection 1 .1 0 0 .03 1\nBase -.47 .14 -.46",
        "G 0\nCloth\nBase -.5 .01 -.5\nCloth\nFabric silk\nDirection x y\nBase -.5 -.5 .01"}) {
    Engine engine = engineOf(fmt::format("Fabric cotton\nSize 16 16\nSubsteps 12\n{}", lines));
    EXPECT_GT(selfCrossings(engine.frame()), 20) << lines;
    EXPECT_LT(worstOver(engine, 180, [&](const Frame&) { return engine.measure().stretchMax; }), 0.15)
        << lines;
    EXPECT_EQ(firstFault(engine, 10), std::nullopt) << lines;
  }
}

// `scripts/bench random` runs a thousand.
TEST(RandomScenes, SlowNoneCrossesOrBlowsUp) {
  // The last four have a crease whose rim meets it, twice, a face beside a loose particle, and a notch that
  // closes between two flat clusters.
  for (const unsigned seed : {0, 1, 2, 3, 4, 5, 6, 7, 241, 378, 349, 976}) {
    Engine engine = engineOf(randomContactScene(seed));
    EXPECT_EQ(firstFault(engine, kRandomSceneFrames), std::nullopt) << randomContactScene(seed);
  }
}

TEST(RandomScenes, TheCheckSeesBothKindsOfCrossing) {
  Engine crumpling =
      engineOf("Fabric silk\nSize 8 20\nDirection x y\nJitter .01\nFloor -.1\nSubsteps 6\nSelfCollision off");
  EXPECT_NE(firstFault(crumpling, 60).value_or("").find("itself"), std::string::npos);
  for (const char* shape :
       {"Floor .1", "Sphere .5 0 .5 .2", "Box .5 0 .5 .2 .2 .2", "Cylinder .5 -1 .5 .5 1 .5 .1"}) {
    Engine pinned = engineOf(fmt::format("Fabric silk\nSize 8 8\nStuck * *\n{}", shape));
    EXPECT_EQ(firstFault(pinned, 1), "it crosses an obstacle in frame 1") << shape;
  }
}

}  // namespace
}  // namespace cloth::testing
