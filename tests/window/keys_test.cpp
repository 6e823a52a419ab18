#include "window_fixture.hpp"

namespace cloth {
namespace {

using ::testing::HasSubstr;

TEST_F(WindowSlow, KeysSteerTheSimulation) {
  open(kFlag);
  EXPECT_EQ(title(), "flag.cloth - runga-kutta - sim");
  runSteps(5);
  xdo("key x p");
  EXPECT_EQ(title(), "flag.cloth - runga-kutta, adaptive, paused - sim");
  EXPECT_EQ(flashed, "Paused");
  const Frame paused = app().frame();
  xdo("key space space");
  EXPECT_EQ(app().frame().step, paused.step + 2);
  xdo("key comma comma comma period");
  EXPECT_EQ(app().frame().positions, paused.positions);

  xdo("key m x");
  EXPECT_EQ(title(), "flag.cloth - rk45, paused - sim");
  EXPECT_THAT(flashed, HasSubstr("has its own"));
  xdo("key m m m m M");
  EXPECT_EQ(world().movement, Movement::Euler);

  xdo("key m m s space space space");
  EXPECT_TRUE(app().frame().pins.empty());
  const glm::vec3 fallen = place(0, 0);
  EXPECT_LT(fallen.y, 0);
  xdo("key s space space");
  EXPECT_EQ(app().frame().pins.size(), 2);
  EXPECT_EQ(place(0, 0), fallen);

  xdo("key h");
  const int holed = missingLinks();
  EXPECT_GT(holed, 0);
  xdo("key g g g");
  EXPECT_GT(missingLinks(), holed);
  xdo("key b r");
  EXPECT_EQ(app().frame().step, 0);
  EXPECT_EQ(missingLinks(), 0);
  EXPECT_EQ(place(0, 0), glm::vec3(0));
  EXPECT_TRUE(world().blending);
  xdo("key q");
  EXPECT_TRUE(quit);
}

TEST_F(WindowSlow, KeysChangeThePicture) {
  open(kFlag + std::string("Sphere 4 -5 -4 3\nColor front 1 0 0 0.5\nMovement null\nStep 1000"));
  xdo("key p");
  const Image first = screenshot();
  std::set<std::vector<std::uint8_t>> seen{first.pixels};
  for (const char* key : {"b", "o", "o", "d", "d", "n", "c"}) {
    xdo(fmt::format("key {}", key));
    EXPECT_FALSE(flashed.empty());
    EXPECT_TRUE(seen.insert(screenshot().pixels).second) << key;
  }
  xdo("key b o d n c");
  EXPECT_TRUE(screenshot().pixels == first.pixels);

  xdo("key Tab");
  EXPECT_EQ(screenshot().width, kWindow.x);
  xdo("key F1");
  EXPECT_TRUE(app().showHelp);
  xdo("key question");
  EXPECT_FALSE(app().showHelp);
}

TEST_F(WindowSlow, FocusFindsAFallingClothAndCanStayOnIt) {
  open("Size 4 4\nDirection x -y\nDrag 0\nG 0\nVelocity 0 -10 0\nCamera 0 0 12 0 0 0");
  const auto inView = [&] { return pixelOf(place(0, 0)).y < kWindow.y; };
  ASSERT_SOON(!inView());
  xdo("key p");
  xdo("key f");
  EXPECT_NEAR(pixelOf((place(0, 0) + place(3, 3)) / 2.0F).y, kWindow.y / 2.0, 2);
  xdo("key a p");
  runSteps(30);
  xdo("key p");
  ASSERT_SOON(std::abs(pixelOf((place(0, 0) + place(3, 3)) / 2.0F).y - kWindow.y / 2) < 2);
}

TEST_F(WindowSlow, WindKeysGoByTheScreen) {
  open(kFlag + std::string("Air 1.2\nGust 1 1\nCamera 30 -5 0 0 -5 0"));
  xdo("key p");
  const auto windIs = [&](glm::dvec3 wind) {
    return glm::distance(world().windDirection * world().windPower, wind) < 0.01;
  };
  xdo("key Right Right Right Left");
  EXPECT_TRUE(windIs({0, 0, -2}));
  xdo("key Up Up Down");
  EXPECT_TRUE(windIs({-1, 0, -2}));
  xdo("key Return shift+Return shift+Return");
  EXPECT_TRUE(windIs({-1, -1, -2}));
  xdo("key 0");
  EXPECT_TRUE(windIs({0, 0, 0}));
  EXPECT_EQ(world().gustPower, 0);
}

TEST_F(WindowSlow, LettersGoByWhatIsTypedOrOnOtherAlphabetsByPlace) {
  // X numbers keys by place: 24 is the US q, 33 its p, 39 its s, and 11 its 2.
  outputOf({"setxkbmap", "fr"});
  open(kFlag);
  xdo("key 24 11");
  EXPECT_TRUE(app().keepInFocus);
  EXPECT_EQ(app().tool, Tool::Grab);
  viewer.reset();

  outputOf({"setxkbmap", "ru"});
  open(kFlag);
  xdo("key 33");
  EXPECT_TRUE(app().paused());
  xdo("key ctrl+39");
  EXPECT_TRUE(app().fileRequest);
}

}  // namespace
}  // namespace cloth
