#include <numeric>

#include "loadable_examples.hpp"
#include "scene/tidy.hpp"
#include "scene_testing.hpp"

namespace cloth {
namespace {

Sheet sheetIn(std::string_view text) { return parseScene(text).sheets.at(0); }

TEST(Parser, AnEmptyFileIsTheDefaultCloth) {
  EXPECT_EQ(parseScene(""), Scene{});
  EXPECT_EQ(loadScene("default.cloth").scene, Scene{});
}

TEST(Parser, ReadsEveryClassicAttribute) {
  const Scene scene = parseScene(
      "Size: 30 10\nMass: 3\nBase: 1 2 3\nDirection: y x\nDistance: 0.5\nBreaking: 2\nNear: 1 2\nFar: 3 4\n"
      "Cross: 5 6\nPos: 1 2 7 8 9\nStuck: 3 4\nHole: 5 6\nColor front: 1 0 0\nColor back: 0 1 0 0.5\nStep: "
      "5\n"
      "Time: 0.01\nG: 7\nDrag: 0.1\nWind: 0 1 2 3\nMovement: midpoint\nAdaptive\nBlending\n"
      "Color background: 1 1 1\nSphere: 1 2 3 4\n");
  Scene expected;
  Sheet& sheet = expected.sheets[0];
  sheet.size = {30, 10};
  sheet.base = {1, 2, 3};
  sheet.axisU = {0, 1, 0};
  sheet.axisV = {1, 0, 0};
  sheet.distance = 0.5;
  sheet.mechanics.mass = 3;
  sheet.mechanics.breaking = 2;
  sheet.mechanics.nearSprings.fill({1, 2});
  sheet.mechanics.farSprings.fill({3, 4});
  sheet.mechanics.crossSprings.fill({5, 6});
  sheet.setup = {Stuck{Selection::only(3, 4)}, Hole{Selection::only(5, 6)},
                 Pos{Selection::only(1, 2), {7, 8, 9}}};
  sheet.appearance.front = {1, 0, 0, 1};
  sheet.appearance.back = {0, 1, 0, 0.5};
  World& world = expected.world;
  world.stepMilliseconds = 5;
  world.timeStep = 0.01;
  world.gravity = {0, -7, 0};
  world.drag = 0.1;
  world.windDirection = {0, 1, 2};
  world.windPower = 3;
  world.movement = Movement::Midpoint;
  world.adaptive = world.blending = true;
  world.background = glm::dvec4(1);
  expected.obstacles.emplace_back().shape = Sphere{{1, 2, 3}, 4};
  EXPECT_EQ(scene, expected);
}

TEST(Parser, AFabricLineSelectsSiDefaults) {
  const Scene scene = parseScene("Density 0.5\nFabric silk");
  const Sheet& sheet = scene.sheets[0];
  EXPECT_EQ(sheet.size, glm::ivec2(64));
  EXPECT_EQ(sheet.spacing(), glm::dvec2(1.0 / 63));
  EXPECT_EQ(sheet.mechanics.density, 0.5);
  EXPECT_EQ(sheet.mechanics.stretch[1], 1790);
  EXPECT_EQ(sheet.mechanics.shear, 40);
  EXPECT_EQ(sheet.mechanics.farSprings[0], Spring{});
  EXPECT_EQ(scene.world,
            parseScene("Time 1/60\nG 9.81\nDrag 0\nMovement fast\nAir 1.2\nFriction 0.4\nSelfCollision\n"
                       "Shading fabric\nStep auto\nColor background auto")
                .world);
  EXPECT_EQ(parseScene("At 1 Fabric silk").world, World{});
}

TEST(Parser, TheLastLineWinsForEachValue) {
  EXPECT_EQ(parseScene("Near 1 2\nKS 7\nFar 3 4"), parseScene("Near 7 2\nFar 3 4\nCross 7 10"));
  EXPECT_EQ(parseScene("KD 1\nNear u 5 6\nKD 2"),
            parseScene("Near u 5 2\nNear v 3000 2\nFar 500 2\nCross 2000 2"));
  EXPECT_EQ(parseScene("Mass 5\nDensity 1"), parseScene("Density 1"));
  EXPECT_EQ(parseScene("Dimensions 3 4\nDistance 2"), parseScene("Distance 2"));
  EXPECT_EQ(parseScene("Near 1 2\nStretch 5\nShear 3\nCross 4 5"), parseScene("Stretch 5\nCross 4 5"));
  EXPECT_EQ(parseScene("Pos 0 0 1 1 1\nPos 0 0 2 2 2"), parseScene("Pos 0 0 2 2 2"));
  EXPECT_EQ(parseScene("Stuck * 0\nFree 1..-1 0\nStuck 5 0"), parseScene("Stuck 5 0\nStuck 0 0"));
  EXPECT_EQ(parseScene("Move 0 0 1 0 0\nMove 0 0 2 0 0\nStuck 0 0"), parseScene("Stuck 0 0\nMove 0 0 2 0 0"));
}

TEST(Parser, LinesThatSetDifferentValuesMayStandInAnyOrder) {
  std::array<std::string, 6> lines{"Damping 0.1\n", "Fabric wool\n", "KD 0.5\n",
                                   "Size 70 30\n",  "Stuck 0 0\n",   "Stuck 69 0\n"};
  const auto joined = [&] { return std::accumulate(lines.begin(), lines.end(), std::string()); };
  const Scene first = parseScene(joined());
  while (std::next_permutation(lines.begin(), lines.end())) ASSERT_EQ(parseScene(joined()), first);
}

TEST(Parser, HalfASpringKeepsTheOtherHalfOfAStretch) {
  const Mechanics mechanics = sheetIn("Stretch 100\nDimensions 19 38\nKD 3").mechanics;
  EXPECT_EQ(mechanics.nearSprings[0], (Spring{200, 3}));
  EXPECT_EQ(mechanics.nearSprings[1], (Spring{50, 3}));
  EXPECT_FALSE(mechanics.stretch[0]);
}

TEST(Parser, RangesNameParticles) {
  const auto pins = [](const std::string& line) {
    std::string row;
    for (const bool pinned : pinnedAtStart(sheetIn("Size 8 1\n" + line))) row += pinned ? 'x' : '.';
    return row;
  };
  EXPECT_EQ(pins("Stuck -1 0"), ".......x");
  EXPECT_EQ(pins("Stuck 2..4 0"), "..xxx...");
  EXPECT_EQ(pins("Stuck 0..-1:3 0"), "x..x..x.");
  EXPECT_EQ(pins("Stuck * *"), "xxxxxxxx");
}

TEST(Parser, SheetsShareWhatStandsAboveTheFirst) {
  const Scene scene =
      parseScene("Size 4 4\nStuck 0 0\nCloth\nFabric silk\nCloth\nSize 5 5\nG 3\nCloth 0\nBase 0 1 0");
  ASSERT_EQ(scene.sheets.size(), 2U);
  EXPECT_EQ(scene.sheets[0].size, glm::ivec2(4));
  EXPECT_EQ(scene.sheets[1].size, glm::ivec2(5));
  EXPECT_EQ(scene.sheets[1].fabric, Fabric::Cotton);
  EXPECT_EQ(scene.sheets[0].base.y, 1);
  EXPECT_EQ(scene.sheets[1].base.y, 0);
  EXPECT_EQ(scene.sheets[1].setup.size(), 1U);
  EXPECT_EQ(scene.world.gravity.y, -3);
}

TEST(Parser, EventsActOnTheSheetWhereTheyStandInStableTimeOrder) {
  const Scene scene = parseScene("At 2 Free 0 0\nCloth\nAt 1 Mass 1\nCloth\nRamp 1 3 Mass 2\nAt 1 G 0");
  std::vector<std::string> events;
  events.reserve(scene.timeline.size());
  for (const Event& event : scene.timeline)
    events.push_back(printEvent(event) + " @" + std::to_string(event.edit.sheet));
  EXPECT_THAT(events, testing::ElementsAre("At 1 Mass 1 @0", "Ramp 1 3 Mass 2 @1", "At 1 G 0 @-1",
                                           "At 2 Free 0 0 @0", "At 2 Free 0 0 @1"));
}

TEST(Parser, OverridesActAtTheEndOnEverySheet) {
  const std::vector<std::string> overrides{"Size 50 50", "Mass 9"};
  const Scene scene = readScene("Cloth\nMass 1\nStuck 49 0\nCloth\nMass 3", "a.cloth", overrides).scene;
  EXPECT_EQ(scene, parseScene("Size 50 50\nMass 9\nCloth\nStuck 49 0\nCloth"));
  const std::vector<std::string> wrong{"Mass -1"};
  EXPECT_THAT(inputErrorOf([&] { readScene("", "a.cloth", wrong); }), StartsWith("--set:1:6: error:"));
}

TEST(Parser, ReadsObstaclesWithTheirOptions) {
  const Scene scene = parseScene(
      "Place 1 0 5 0\nFloor -1\nBox 1 2 3 4 5 6 spin 0 1 0 friction 0.2 scale 2\nPole 0 0 0 0 1 0 "
      "0.1\nRemove 0");
  ASSERT_EQ(scene.obstacles.size(), 3U);
  EXPECT_EQ(scene.obstacles[0].shape, Shape(Plane{{0, -1, 0}, {0, 1, 0}}));
  EXPECT_TRUE(scene.obstacles[0].removed);
  EXPECT_EQ(scene.obstacles[1], (Obstacle{.shape = Box{{1, 2, 3}, {4, 5, 6}},
                                          .friction = 0.2,
                                          .spin = {0, 1, 0},
                                          .scale = 2,
                                          .place = {0, 5, 0}}));
  EXPECT_TRUE(std::get<Capsule>(scene.obstacles[2].shape).isPole);
}

TEST(Examples, AllLoadWithOnlyTheNoticeAndOpenWithAComment) {
  ASSERT_FALSE(loadableExamples().empty());
  for (const Example& example : loadableExamples()) {
    EXPECT_FALSE(example.summary.empty()) << example.name;
    EXPECT_THAT(loadScene(example.name).warnings, testing::ElementsAre(HasSubstr("built-in example")))
        << example.name;
  }
}

TEST(Examples, OnlyABareNameIsLookedUp) {
  EXPECT_THAT(inputErrorOf([] { loadScene("./hanging.cloth"); }), HasSubstr("no such file"));
  EXPECT_THAT(inputErrorOf([] { loadScene("hangin.cloth"); }), HasSubstr("did you mean 'hanging'?"));
}

}  // namespace
}  // namespace cloth
