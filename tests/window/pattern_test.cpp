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
int seamPixelsIn(const Image& image, int left, int right) {
  int count = 0;
  for (std::size_t pixel = 0; pixel < image.pixels.size() / 4; ++pixel) {
    const auto x = static_cast<int>(pixel % image.width);
    const auto* colour = &image.pixels[4 * pixel];
    count +=
        int{x >= left && x < right && colour[0] > colour[1] + 70 && std::abs(colour[1] - colour[2]) < 15};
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
  EXPECT_GT(seamPixelsIn(screenshot(), 0, sceneWidth), 20) << "threads across the open seam";
  EXPECT_GT(seamPixelsIn(screenshot(), sceneWidth, kWindow.x), 50) << "the seam on the flat panels";
  xdo("key p");
  ASSERT_SOON(!app().now().trace.report().warnings.empty());
  EXPECT_THAT(app().now().trace.report().warnings[0], ::testing::HasSubstr("sleeve.json has slid off"));
  EXPECT_EQ(seamPixelsIn(screenshot(), 0, sceneWidth), 0);

  const std::size_t vertices = app().frame().positions.size();
  folder.write("sleeve.json", sleeveJson(24.5));
  ASSERT_SOON(app().frame().positions.size() > vertices);
}

}  // namespace
}  // namespace cloth
