#include "core/output_file.hpp"
#include "formats/cloth/printer.hpp"
#include "formats/export/png_bytes.hpp"
#include "window_fixture.hpp"

namespace cloth {
namespace {

TEST_F(WindowSlow, APanelEditActsLiveAndTypingIsNoCommand) {
  open(kFlag);
  runSteps(10);
  findAttribute("drag");
  EXPECT_EQ(app().view.display, Display{}) << "d, r, a and g were letters";
  drag(row(0, 600), row(0, 700));
  EXPECT_GT(world().drag, 0.6);
  EXPECT_GE(app().frame().step, 10);

  findAttribute("mass");
  xdo("keydown ctrl");
  click(row(0, 600));
  xdo("keyup ctrl key ctrl+a 0 period");
  EXPECT_EQ(app().parameters().sheets[0].mechanics.mass, 2) << "half a number is not yet an edit";
  xdo("key 7 5 Return");
  EXPECT_EQ(app().frame().scene->sheets[0].mechanics.mass, 0.75);
  EXPECT_GE(app().frame().step, 10);

  xdo("key p");
  click(kHistoryStart);
  EXPECT_EQ(app().frame().step, 0);
  EXPECT_EQ(world().drag, 0.2);

  findAttribute("size");
  xdo(fmt::format("mousemove 560 {} mousedown 1", row(0, 0).y));
  EXPECT_EQ(app().frame().positions.size(), 100) << "the grid waits for the button to be let go";
  xdo("mouseup 1");
  EXPECT_GT(app().frame().scene->sheets[0].size.x, 10);
  EXPECT_EQ(app().frame().pins.size(), 2);
}

TEST_F(WindowSlow, TheHistorySliderRestsWhereverItIsHeldAndRetakeDropsWhatIsAhead) {
  open(kFlag);
  runSteps(30);
  xdo("key p");
  const std::int64_t last = app().frame().step;
  xdo(fmt::format("mousemove {} {} mousedown 1", kHistoryStart.x, kHistoryStart.y));
  for (const int x : {500, 600, 690, 720, 550}) {
    xdo(fmt::format("mousemove {} {}", x, kHistoryStart.y));
    ASSERT_TRUE(rests()) << x;
  }
  xdo("mouseup 1");
  EXPECT_EQ(app().now().lastKept, last);
  click({710, kHistoryStart.y});
  EXPECT_NEAR(static_cast<double>(app().now().lastKept) / static_cast<double>(last), 0.5, 0.1);
}

TEST_F(WindowSlow, AColourIsOneEditHoweverLongItIsTypedOrHeld) {
  open(kFlag);
  xdo("key p");
  findAttribute("color front");
  click(row(0, 640));
  xdo("key End BackSpace");
  EXPECT_LT(app().frame().scene->sheets[0].appearance.front.a, 1);
  ASSERT_TRUE(rests());
  click(row(0, 736));
  glm::dvec4 colour = app().parameters().sheets[0].appearance.front;
  for (const char* move : {"mousemove 500 300 mousedown 1", "mousemove 540 260"}) {
    xdo(move);
    ASSERT_TRUE(rests());
    const glm::dvec4 picked = app().frame().scene->sheets[0].appearance.front;
    EXPECT_NE(std::exchange(colour, picked), picked);
  }
}

TEST_F(WindowSlow, ACornerIsFreedMovedAndGlidesBack) {
  open(kFlag);
  click(row(2, 600));
  click(row(4, 442));
  ASSERT_SOON(place(9, 0).y < -2);
  click(row(4, 442));
  ASSERT_SOON(glm::distance(place(9, 0), {9, 0, 0}) < 1e-5);
  drag(row(4, 640), row(4, 700));
  ASSERT_SOON(place(9, 0).y > 0.5);
}

TEST_F(WindowSlow, ObstaclesAreAddedMovedAndRemoved) {
  open(kFlag);
  click(row(3, 600));
  click(row(4, 460));
  ASSERT_EQ(app().frame().obstacles.size(), 1);
  const glm::dvec3 centre = app().frame().obstacles[0].centre;
  EXPECT_LT(centre.y, -9);
  EXPECT_LT(app().view.ground.value(), centre.y - 2) << "the ground makes room for all of it";
  drag({560, 426}, {620, 426});
  EXPECT_GT(app().frame().obstacles[0].centre.x, centre.x + 0.5);
  xdo("key Delete");
  EXPECT_TRUE(app().frame().obstacles.empty());
}

TEST_F(WindowSlow, TheSearchFindsAnObstaclesOptionsAndTheToolForALine) {
  open(kFlag + std::string("Box 4 -5 -6 3 3 3"));
  xdo("key p");
  findAttribute("stuck");
  click(row(0, 640));
  EXPECT_EQ(app().tool, Tool::Pin);

  const auto dragFirstNumberOf = [&](const std::string& name) {
    findAttribute(name);
    click({460, 211});
    drag({560, 240}, {620, 240});
  };
  dragFirstNumberOf("rotate");
  EXPECT_GT(edited().obstacles[0].rotateDegrees.x, 10);
  dragFirstNumberOf("spin");
  EXPECT_GT(edited().obstacles[0].spin.x, 0.2);
  const ObstaclePose before = app().frame().obstacles[0];
  dragFirstNumberOf("turn");
  EXPECT_GT(edited().obstacles[0].turnDegrees.x, 10);
  EXPECT_NE(app().frame().obstacles[0].rotation, before.rotation) << "it shows at once, though paused";
}

TEST_F(WindowSlow, ATextureAnOutlineAndAMeshArePickedFromFiles) {
  const Image corner{2, 2, {255, 0, 0, 255, 255, 0, 0, 255, 255, 0, 0, 255, 0, 0, 0, 0}};
  writeFile(folder / "corner.png", pngBytes(corner));
  folder.write("m.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n");
  open(kFlag);
  xdo("key p");
  const auto redAt = [&](int u, int v) {
    const Image picture = screenshot();
    const glm::ivec2 at = pixelOf(place(u, v));
    return picture.pixels.at(4 * (at.y * picture.width + at.x));
  };
  click(row(3, 600));
  click(row(5, 700));
  enterText("m.obj");
  EXPECT_EQ(std::get<Mesh>(app().frame().scene->obstacles.at(0).shape).path, folder / "m.obj");

  findAttribute("texture");
  click(row(0, 640));
  enterText("missing.png");
  EXPECT_TRUE(app().fileRequest) << "the dialog stays, to show the error";
  enterText("corner.png");
  EXPECT_GT(redAt(2, 2), 150);
  click(row(0, 700));
  EXPECT_LT(redAt(2, 2), 100) << "None";

  findAttribute("outline");
  click(row(0, 640));
  click({600, 245});
  enterText("corner.png");
  EXPECT_EQ(app().frame().topology->roles[90], VertexRole::Joined);
  EXPECT_EQ(app().frame().topology->roles[99], VertexRole::Unused);
}

TEST_F(WindowSlow, ACameraThatIsNoLongerAutomaticStartsFromTheView) {
  open("Size 4 4\nStuck 0 0");
  xdo("key p click 5");
  const glm::vec3 eye = app().view.camera.eye();
  findAttribute("camera");
  click(row(0, 540));
  ASSERT_TRUE(world().camera);
  EXPECT_LT(glm::distance(app().view.camera.eye(), eye), 1e-3);
}

TEST_F(WindowSlow, ACurveDrawnInThePanelDrivesItsParameter) {
  open(kFlag + std::string("Frames 50"));
  xdo("key p");
  click(row(1, 600));
  drag({560, 320}, {600, 280});
  ASSERT_EQ(app().now().edited->timeline.size(), 1);
  const Event ramp = app().now().edited->timeline[0];
  EXPECT_THAT(printEvent(ramp), ::testing::StartsWith("Ramp 0 0.5"));
  xdo("key r p");
  runSteps(35);
  EXPECT_GT(world().windPower, 0);
  EXPECT_EQ(world().windPower, std::get<Setting>(ramp.edit.change).numbers[3]);
}

}  // namespace
}  // namespace cloth
