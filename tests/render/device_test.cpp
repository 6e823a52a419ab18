// What `sim render` draws with.
#include <gmock/gmock.h>

#include "child_process.hpp"
#include "formats/assets.hpp"
#include "x_server.hpp"

namespace cloth {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;

class DeviceSlow : public ::testing::Test {
 protected:
  DeviceSlow() { folder.write("a.cloth", "Size 4 4\n"); }

  /// With it, EGL finds no driver.
  static constexpr const char* kNoEgl = "__EGL_VENDOR_LIBRARY_FILENAMES=absent.json";

  int render(const std::vector<std::string>& environment, const std::vector<std::string>& arguments) {
    std::vector<std::string> words{"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-C", folder.path()};
    words.insert(words.end(), environment.begin(), environment.end());
    words.insert(words.end(),
                 {CLOTH_SIM, "render", "a.cloth", "--frames", "0", "--size", "64x48", "--out", "a.png"});
    words.insert(words.end(), arguments.begin(), arguments.end());
    ChildProcess sim(words);
    const int status = sim.wait();
    said = sim.out() + sim.err();
    return status;
  }

  Image picture(const std::vector<std::string>& environment, const std::vector<std::string>& arguments = {}) {
    remove(folder / "a.png");
    EXPECT_EQ(render(environment, arguments), 0) << said;
    return loadImage(folder / "a.png").content->get();
  }

  /// The mean, in steps of 1/255.
  static double difference(const Image& a, const Image& b) {
    double sum = 0;
    for (std::size_t at = 0; at < a.pixels.size(); ++at) sum += std::abs(a.pixels[at] - b.pixels.at(at));
    return sum / static_cast<double>(a.pixels.size());
  }

  ScratchFolder folder;
  std::string said;
};

TEST_F(DeviceSlow, DevicesAreNamedAndChosen) {
  EXPECT_THAT(outputOf({"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", CLOTH_SIM, "render", "--devices"}),
              ContainsRegex("^0 +[A-Za-z].*\nwindow +cannot open a display"));
  EXPECT_EQ(picture({}, {"--device", "0"}).pixels, picture({}).pixels);
  EXPECT_EQ(render({}, {"--device", "99"}), 2);
  EXPECT_THAT(said, ContainsRegex("no device '99'; choose 0.* or window"));
}

TEST_F(DeviceSlow, AHiddenWindowStandsInForEgl) {
  EXPECT_EQ(render({kNoEgl}, {}), 1);
  EXPECT_THAT(said, AllOf(HasSubstr("EGL"), HasSubstr("cannot open a display")));

  XServer server;
  const std::string display = "DISPLAY=" + server.display();
  const Image withEgl = picture({"LIBGL_ALWAYS_SOFTWARE=1"});
  EXPECT_LT(difference(picture({kNoEgl, display}), withEgl), 1);
  EXPECT_LT(difference(picture({display}, {"--device", "window"}), withEgl), 1);
}

TEST_F(DeviceSlow, ADriverWithoutMultisamplingStillSmoothsEdges) {
  const std::vector<std::string> clear{"--set", "Color background 0 0 0 0", "--set", "Shading diffuse"};
  const Image image = picture({"LIBGL_ALWAYS_SOFTWARE=1", "GALLIUM_DRIVER=softpipe"}, clear);
  std::set<int> alphas;
  for (std::size_t at = 3; at < image.pixels.size(); at += 4) alphas.insert(image.pixels[at]);
  EXPECT_GE(alphas.size(), 4U) << "a jagged edge has two";
  EXPECT_LT(difference(image, picture({}, clear)), 3);
}

}  // namespace
}  // namespace cloth
