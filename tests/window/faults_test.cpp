#include <ctime>

#include "window_fixture.hpp"

namespace cloth {
namespace {

using ::testing::HasSubstr;

TEST_F(WindowSlow, ABlowUpPausesOnTheLastGoodFrameAndCanBeMended) {
  open(kFlag + std::string("Movement euler\nSubsteps 1\nStep 0\nSize 4 4"));
  ASSERT_SOON(app().now().blewUp);
  EXPECT_TRUE(app().paused());
  for (const glm::vec3& position : app().frame().positions)
    ASSERT_TRUE(std::isfinite(position.x + position.y));
  xdo("key f a d n x r");
  runSteps(100);
  EXPECT_FALSE(app().now().blewUp);
}

TEST_F(WindowSlow, APausedWindowRestsAndTakesAnySize) {
  open(kFlag);
  xdo("key p");
  ASSERT_SOON(app().notices.flashed().empty());
  const std::clock_t busy = std::clock();
  const auto later = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  ASSERT_SOON(std::chrono::steady_clock::now() > later);
  EXPECT_LT(std::clock() - busy, CLOCKS_PER_SEC / 50);

  const std::string window = windowId();
  xdo("windowsize " + window + " 1 1");
  ASSERT_SOON(app().viewport.y == 1);
  xdo("windowunmap " + window);
  xdo("windowmap --sync " + window + " windowsize " + window + " 900 500 windowfocus " + window);
  ASSERT_SOON(app().viewport.y == 500);
  EXPECT_EQ(screenshot().height, 500);
}

TEST_F(WindowSlow, TheCameraTurnsWhileAStepTakesItsTime) {
  open(kFlag + std::string("Size 40 40\nSubsteps 20000"));
  const Camera before = app().view.camera;
  const std::int64_t step = app().frame().step;
  // More pictures than steps: were the window to wait for the simulation, there would be one of each.
  for (int i = 0; i < 8; ++i) xdo("click 5");
  EXPECT_GT(app().view.camera.distance, 2 * before.distance);
  EXPECT_LT(app().frame().step - step, 8);
}

TEST_F(WindowSlow, TheProgramStartsOnTheExamplesAndQuitsCleanly) {
  ChildProcess sim({CLOTH_SIM});
  EXPECT_EQ(title(), "sim");
  xdo("mousemove --window " + windowId() + " 20 20");
  xdo("key Escape");
  click({435, 35});  // the offer to load, which is all that is left in the window
  enterText("default");
  ASSERT_SOON(title() == "default.cloth - runga-kutta - sim");
  xdo("key Tab q");
  EXPECT_EQ(sim.wait(), 0);
  EXPECT_EQ(config.read("sim/window.txt"), "size 760 480\npanel 0\n");
  EXPECT_TRUE(folder.names().empty());
}

TEST(NoWindow, NoDisplayIsOneLineAndStatusOne) {
  ChildProcess sim({"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE=x11", CLOTH_SIM});
  EXPECT_EQ(sim.wait(), 1);
  EXPECT_THAT(sim.err(), HasSubstr("cannot open a display"));
  EXPECT_EQ(std::ranges::count(sim.err(), '\n'), 1);
}

TEST_F(WindowSlow, AnOldOpenGlIsOneLineAndStatusOne) {
  ChildProcess sim({"env", "MESA_GL_VERSION_OVERRIDE=3.1", CLOTH_SIM});
  EXPECT_EQ(sim.wait(), 1);
  EXPECT_THAT(sim.err(), HasSubstr("OpenGL 3.3"));
  EXPECT_EQ(std::ranges::count(sim.err(), '\n'), 1);
}

}  // namespace
}  // namespace cloth
