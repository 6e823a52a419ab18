#include "pattern_file.hpp"
#include "window_fixture.hpp"

namespace cloth {
namespace {

std::string sleeveJson(double height) {
  return patternJson({panelJson("front", rectangle(20, height), {}, R"("translation": [0, 0, 10])"),
                      panelJson("back", rectangle(20, height), {},
                                R"("translation": [0, 0, -10], "rotation": [0, 180, 0])")},
                     {stitchJson("front", 1, "back", 3), stitchJson("front", 3, "back", 1)});
}

/// Of the first seam's colour, a full red with two fifths of green and blue.
int seamPixelsIn(const XServer& server, int left, int right) {
  constexpr std::size_t kScreenWidth = 1000;
  const std::string pixels = server.pixels();
  int count = 0;
  for (std::size_t pixel = 0; pixel < pixels.size() / 3; ++pixel) {
    const auto x = static_cast<int>(pixel % kScreenWidth);
    const auto colour = [&](std::size_t part) {
      return int{static_cast<unsigned char>(pixels[3 * pixel + part])};
    };
    count +=
        int{x >= left && x < right && colour(0) > colour(1) + 70 && std::abs(colour(1) - colour(2)) < 15};
  }
  return count;
}

TEST_F(WindowSlow, APatternShowsItsPanelsAndSeamsReloadsAndWarns) {
  folder.write("sleeve.json", sleeveJson(12));
  open(
      "Pattern sleeve.json\nDistance 0.04\nColor front 0.2 0.3 0.8\nColor back 0.2 0.3 0.8\nCapsule 0 -9 0 0 "
      "0.3 0 0.03\nCamera 0.7 0.3 0.3 0 0.06 0");
  xdo("key p r");
  const auto sceneWidth = static_cast<int>(app().viewport.x);
  const int withThreads = seamPixelsIn(server, 0, sceneWidth);
  EXPECT_GT(seamPixelsIn(server, sceneWidth, kWindow.x), 50) << "the seam on the flat panels";
  xdo("key p");
  ASSERT_SOON(!app().now().trace.report().warnings.empty());
  EXPECT_THAT(app().now().trace.report().warnings[0], ::testing::HasSubstr("sleeve.json has slid off"));
  xdo("key p");
  EXPECT_LT(seamPixelsIn(server, 0, sceneWidth), withThreads - 20)
      << "the threads across the open seam are gone";

  const std::size_t vertices = app().frame().positions.size();
  folder.write("sleeve.json", sleeveJson(24.5));
  ASSERT_SOON(app().frame().positions.size() > vertices);
}

}  // namespace
}  // namespace cloth
