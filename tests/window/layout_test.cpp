#include "formats/cloth/printer.hpp"
#include "window_fixture.hpp"

namespace cloth {
namespace {

using ::testing::HasSubstr;

/// A metre of cloth that faces the camera, and a box to its right.
constexpr const char* kStage =
    "# My stage\nFabric cotton\nSize 11 11\nDirection x -y\nBase -1 1 0  # top left\nStuck * 0\n\n"
    "Box 0.5 0.5 0 0.4 0.4 0.4  # a crate\nSubsteps 20\nCamera 0 0.5 6 0 0.5 0\n";
constexpr Item kCrate{Item::Kind::Obstacle, 0};

const Box& crateOf(const Scene& scene) { return std::get<Box>(scene.obstacles.at(0).shape); }

TEST_F(WindowSlow, AnObstacleIsMovedTurnedAndScaledByItsHandlesAndEachDragIsOneUndo) {
  open(kStage);
  runSteps(3);
  xdo("key p");
  const Frame before = app().frame();
  const Scene original = edited();
  click(pixelOf({0.5, 0.5, 0.2}));
  ASSERT_EQ(app().selected(), kCrate);

  drag(handle(1), handle(1) + pixelOf({0, 0.8, 0}) - pixelOf({0, 0.5, 0}) + glm::ivec2(20, 0));
  EXPECT_EQ(crateOf(edited()).centre, glm::dvec3(0.5, 0.8, 0));
  EXPECT_EQ(app().frame().obstacles[0].centre, glm::dvec3(0.5, 0.8, 0)) << "it is there while paused";
  xdo("key w");
  drag(handle(2, 0.125), handle(2, 0.25));
  EXPECT_EQ(edited().obstacles[0].rotateDegrees, glm::dvec3(0, 0, 45));
  xdo("key w");
  drag(handle(0), (handle(0) + handle(0, 0)) / 2);
  EXPECT_LT(glm::distance(crateOf(edited()).edges, {0.2, 0.4, 0.4}), 0.01);

  const Scene last = edited();
  xdo("key ctrl+z ctrl+z");
  click(kUndoButton);
  EXPECT_EQ(edited(), original);
  EXPECT_EQ(app().frame().positions, before.positions);
  EXPECT_FALSE(app().now().canUndo || app().now().unsaved);
  xdo("key ctrl+shift+z ctrl+shift+z ctrl+shift+z");
  EXPECT_EQ(edited(), last);
}

TEST_F(WindowSlow, AnObstaclePushesRunningClothButDoesNotSweepThroughPausedCloth) {
  open(kStage + std::string("G 0\nStuck 0 *"));
  click(pixelOf({0.5, 0.5, 0.2}));
  const glm::ivec2 across = pixelOf({-1.4, 0.5, 0}) - pixelOf({0.5, 0.5, 0});
  const auto disturbed = [&] { return glm::distance(place(10, 5), {0, 0.5, 0}) > 0.01; };
  xdo("key p");
  drag(handle(0), handle(0) + across);
  EXPECT_NEAR(app().frame().obstacles[0].centre.x, -1.4, 0.02);
  xdo("key p");
  runSteps(5);
  EXPECT_FALSE(disturbed());

  xdo("key ctrl+z");
  drag(handle(0), handle(0) + across / 5);
  ASSERT_SOON(disturbed());
  EXPECT_FALSE(app().paused());
}

TEST_F(WindowSlow, ASheetIsMovedDuplicatedSewnAndDeleted) {
  open(kStage);
  click(pixelOf({-0.7, 0.3, 0}));
  drag(handle(Gizmo::kEveryAxis), handle(Gizmo::kEveryAxis) + pixelOf({-0.2, 0.6, 0}) - pixelOf({0, 0.5, 0}));
  EXPECT_TRUE(app().paused());
  EXPECT_LT(glm::distance(place(0, 0), {-1.2, 1.1, 0}), 0.015);
  xdo("key ctrl+d");
  ASSERT_EQ(edited().sheets.size(), 2);
  EXPECT_EQ(app().frame().pins.size(), 22);

  xdo("key 7");
  click(pixelOf(place(10, 5)));
  const auto copy = [&](int v) { return pixelOf(app().frame().positions[121 + 11 * v]); };
  drag(copy(2), copy(8));
  ASSERT_EQ(edited().sheets[0].seams.size(), 1);
  EXPECT_EQ(printEdit({edited().sheets[0].seams[0]}), "Sew -1 * to cloth 1 0 2..8");

  xdo("key 1 Delete");
  EXPECT_EQ(edited().sheets.size(), 1);
  EXPECT_TRUE(edited().sheets[0].seams.empty());
  xdo("key ctrl+z");
  EXPECT_EQ(edited().sheets[0].seams.size(), 1);
}

TEST_F(WindowSlow, PinsByBoxAndBrushOutlastAResetAndAreSavedAmongTheUsersLines) {
  open(kStage);
  xdo("key p r 5");
  drag(pixelOf({-1.05, 0.35, 0}), pixelOf({-0.85, -0.05, 0}));
  EXPECT_EQ(flashed, "Pinned 8 particles");
  xdo("key 6");
  click(pixelOf(place(10, 5)));
  EXPECT_EQ(flashed, "Attached 10 5 to Box 0");
  xdo("key r 1");
  EXPECT_EQ(app().frame().pins.size(), 20);
  click(pixelOf({0.5, 0.5, 0.2}));
  drag(handle(0), handle(0) + pixelOf({0.7, 0.5, 0}) - pixelOf({0.5, 0.5, 0}));

  xdo("key ctrl+s Return");
  const std::string saved =
      "# My stage\nFabric cotton\nSize 11 11\nDirection x -y\nBase -1 1 0  # top left\nStuck * 0\n"
      "Stuck 0..1 7..-1\nAttach -1 5 to 0\n\n"
      "Box 0.7 0.5 0 0.4 0.4 0.4  # a crate\nSubsteps 20\nCamera 0 0.5 6 0 0.5 0\n";
  EXPECT_EQ(folder.read("flag.cloth"), saved);
  EXPECT_FALSE(app().now().unsaved);

  xdo("key 5");
  click({190, 448});
  ASSERT_TRUE(app().editor.brushes);
  drag(pixelOf(place(4, 5)), pixelOf(place(6, 5)));
  EXPECT_EQ(flashed, "Pinned 15 particles");
  click(kSaveButton);
  EXPECT_FALSE(app().fileRequest) << "it asks only once";
  EXPECT_THAT(folder.read("flag.cloth"), HasSubstr("Stuck 3..7 4..6\n"));
}

TEST_F(WindowSlow, AFabricSceneOrbitsLevelAndHasPlainViewsAndAGrid) {
  open(kStage);
  xdo("key p");
  drag({40, 420}, {120, 200});
  drag({40, 200}, {90, 440});
  EXPECT_GT(std::abs(app().view.camera.back().x), 0.3);
  EXPECT_NEAR(app().view.camera.right().y, 0, 1e-6);
  for (const glm::vec3 way : {glm::vec3(0, 0, 1), {1, 0, 0}, {0, 1, 0}}) {
    xdo("key e");
    EXPECT_LT(glm::distance(app().view.camera.back(), way), 1e-6);
  }
  const Image plain = screenshot();
  click({383, 166});
  EXPECT_FALSE(screenshot().pixels == plain.pixels);
  EXPECT_FALSE(app().view.display.grid) << "exports take this view";
}

TEST_F(WindowSlow, ANewSceneOutlivesACrashAndIsOfferedAtTheNextStart) {
  {
    ChildProcess sim({CLOTH_SIM});
    const std::string window = windowId();
    xdo("windowmove " + window + " 0 0");
    click({120, 109});
    ASSERT_SOON(title().starts_with("untitled.cloth"));
    xdo("key m");
    ASSERT_SOON(!Drafts(config / "state/sim", {}).list().empty());
    sim.signal(SIGKILL);
  }
  open(kFlag);
  ASSERT_TRUE(app().draftOffer);
  click({318, 35});
  EXPECT_EQ(title(), "untitled.cloth - null - sim");
  xdo("key p ctrl+s Return");
  EXPECT_THAT(folder.read("untitled.cloth"), HasSubstr("Floor 0\nMovement null\n"));
  ASSERT_SOON(Drafts(config / "state/sim", {}).list().empty());

  xdo("key l");
  click({60, 180});
  EXPECT_EQ(app().document().name(), "flag.cloth") << "the second of the recent files";
  xdo("key l");
  click({330, 140});
  EXPECT_EQ(app().document().name(), "balloon.cloth") << "the first of the pictures";
}

}  // namespace
}  // namespace cloth
