#include "window_fixture.hpp"

namespace cloth {
namespace {

TEST_F(WindowSlow, EulerAgainstRungeKuttaWithTheMouseAlone) {
  constexpr glm::ivec2 kCompare{700, 53}, kClose{38, 22}, kPause{110, 22}, kStep{167, 22}, kAddARun{312, 22};
  constexpr glm::ivec2 kThirdMovement{560, 51}, kImplicitInItsList{560, 185}, kEnergyLog{196, 313};
  open(
      "Size 6 6\nDirection x -y\nStuck 0 0\nStuck -1 0\nMass 0.3\nNear 3000 8\nTime 0.01\nStep 1\nColor "
      "front 1 1 0\n");
  const CompareScreen& screen = viewer->comparison();
  const auto runs = [&] { return screen.state() ? screen.state()->runs : std::vector<ComparedRun>(); };
  click(kCompare);
  ASSERT_SOON(runs().size() == 2 && runs()[0].blewUpAt && runs()[1].frame.step > runs()[0].frame.step + 5);
  EXPECT_EQ(runs()[0].name, "euler, step 0.01 s");
  EXPECT_EQ(runs()[1].name, "runga-kutta, step 0.01 s");
  EXPECT_TRUE(app().paused()) << "the scene's own run waits";

  click(kPause);
  const Image picture = screenshot();
  const auto count = [&](glm::ivec2 from, glm::ivec2 to, auto test) {
    int found = 0;
    for (int y = from.y; y < to.y; ++y) {
      for (int x = from.x; x < to.x; ++x) {
        const std::uint8_t* pixel = &picture.pixels[4 * (y * picture.width + x)];
        found += test(pixel[0], pixel[1], pixel[2]) ? 1 : 0;
      }
    }
    return found;
  };
  const auto isCloth = [](int r, int g, int b) { return r > 100 && g > 100 && b < 40; };
  const auto isAlarm = [](int r, int g, int b) { return r > 180 && g < 120 && b < 120; };
  const auto isSecondRun = [](int r, int /*g*/, int b) { return r < 120 && b > 200; };
  EXPECT_GT(count({0, 100}, {380, 260}, isCloth), 2000);
  EXPECT_GT(count({380, 100}, {760, 260}, isCloth), 2000);
  EXPECT_GT(count({0, 260}, {380, 295}, isAlarm), 30) << "it says when it blew up";
  EXPECT_EQ(count({380, 260}, {760, 295}, isAlarm), 0);
  EXPECT_GT(count({570, 350}, {760, 450}, isSecondRun), 5) << "a curve of evaluations";

  click(kAddARun);
  click(kThirdMovement);
  click(kImplicitInItsList);
  ASSERT_SOON(runs().size() == 3 && runs()[2].name == "implicit, step 0.005 s");
  EXPECT_FALSE(runs()[0].blewUpAt) << "all start again";
  click(kStep);
  ASSERT_SOON(screen.state()->step == 1);
  click(kEnergyLog);
  EXPECT_TRUE(screen.plots[0].logarithmic);
  const Camera before = screen.view().camera;
  drag({400, 200}, {460, 200});
  EXPECT_GT(glm::distance(before.back(), screen.view().camera.back()), 0.1);

  click(kClose);
  ASSERT_SOON(!app().comparing && !app().paused());
  EXPECT_EQ(world().movement, Movement::RungeKutta);
  xdo("key v");
  xdo("key q");
  EXPECT_TRUE(quit);
}

TEST_F(WindowSlow, TheExportDialogTakesARangeARateAndALoop) {
  constexpr glm::ivec2 kPointCache{572, 91}, kFirst{220, 120}, kLast{355, 120}, kRate{300, 149};
  constexpr glm::ivec2 kRate25{220, 262}, kLoop{437, 149};
  open(kFlag);
  xdo("key p");
  click(kExportButton);
  click(kPointCache);
  for (const auto& [field, number] : {std::pair{kFirst, "70"}, {kLast, "60"}}) {
    xdo(fmt::format("mousemove {} {} keydown ctrl click 1 keyup ctrl", field.x, field.y));
    enterText(number);
  }
  click(kRate);
  click(kRate25);
  click(kLoop);
  click(kDialogReplace);
  ASSERT_TRUE(app().fileRequest) << "the range runs backwards";
  xdo(fmt::format("mousemove {} {} keydown ctrl click 1 keyup ctrl", kFirst.x, kFirst.y));
  enterText("10");
  click(kDialogReplace);
  ASSERT_SOON(!app().exportJob);
  outputOf({CLOTH_SIM, "run", "flag.cloth", "--skip", "10", "--frames", "50", "--fps", "25", "--loop",
            "--out", "run.pc2"});
  EXPECT_TRUE(folder.read("flag-1.pc2") == folder.read("run.pc2"));
}

}  // namespace
}  // namespace cloth
