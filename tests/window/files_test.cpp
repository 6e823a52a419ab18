#include <GLFW/glfw3.h>

#include <cstring>

#include "formats/assets.hpp"
#include "window_fixture.hpp"

namespace cloth {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// Whether the last sample of a .pc2 file is exactly these positions.
bool endsOn(const std::string& cache, const std::vector<glm::vec3>& positions) {
  const std::size_t bytes = positions.size() * sizeof(glm::vec3);
  return cache.size() > bytes && std::memcmp(&cache[cache.size() - bytes], positions.data(), bytes) == 0;
}

TEST_F(WindowSlow, ATakeMadeWithTheMouseReplaysToTheSameBits) {
  open("Fabric cotton\nSize 12 12\nDirection x -y\nStuck * 0\nSubsteps 24\nCamera 0.5 -0.5 3 0.5 -0.5 0");
  runSteps(3);
  xdo("key 2");
  drag(pixelOf(place(6, 9)), pixelOf({0.7, -0.5, 0}));
  xdo("key 3");
  drag(pixelOf({-0.1, -0.2, 0}), pixelOf({0.5, -0.3, 0}));
  EXPECT_GT(missingLinks(), 0);
  xdo("key Right Up");
  findAttribute("viscosity");
  drag(row(0, 600), row(0, 640));
  xdo("key s");
  runSteps(3);
  xdo("key s p");
  xdo("key comma comma m space space m m m m m m m h p");
  runSteps(3);
  xdo("key p ctrl+s");
  click(kDialogRecording);
  click({200, 62});
  enterText("my take 1.5");
  const std::string take = folder.read("my take 1.5.cloth");
  for (const char* line :
       {" Stuck ", " Move ", " Free ", " Cut ", " Wind ", " Viscosity ", " Movement null", " Punch "}) {
    EXPECT_THAT(take, HasSubstr(line));
  }
  outputOf({CLOTH_SIM, "run", "my take 1.5.cloth", "--out", "run.pc2"});
  EXPECT_TRUE(endsOn(folder.read("run.pc2"), app().frame().positions));

  click(kExportButton);
  enterText("panel.pc2");
  ASSERT_SOON(!app().exportJob);
  EXPECT_TRUE(folder.read("panel.pc2") == folder.read("run.pc2"));
}

TEST_F(WindowSlow, ThePanelExportsAPicture) {
  open(kFlag);
  xdo("key p");
  click(kExportButton);
  enterText("x.avi");
  EXPECT_TRUE(app().fileRequest) << "the dialog stays, to show the error";
  enterText("x.png");
  ASSERT_SOON(!app().exportJob);
  const Image image = *loadImage(folder / "x.png").content;
  ASSERT_EQ(image.height, 720);
  EXPECT_GT(image.pixels[4 * (360 * image.width + image.width / 2) + 2], 150) << "the blue cloth";
}

TEST_F(WindowSlow, SavingAsksBeforeItReplacesAndKeepsPathsGood) {
  folder.write("m.obj", "v 0 -50 0\nv 1 -50 0\nv 0 -50 1\nf 1 2 3\n");
  folder.write("elsewhere/old.cloth", "precious");
  open(kFlag + std::string("Mesh m.obj"));
  runSteps(10);
  xdo("key p ctrl+s");
  enterText("elsewhere/old");
  xdo("key Return Escape");
  EXPECT_EQ(folder.read("elsewhere/old.cloth"), "precious");

  xdo("key ctrl+s");
  enterText("missing/new.cloth");
  EXPECT_TRUE(app().fileRequest);
  click(kDialogPose);
  click({200, 62});
  enterText("elsewhere/old.cloth");
  click(kDialogReplace);
  EXPECT_THAT(folder.read("elsewhere/old.cloth"), HasSubstr("../m.obj"));
  EXPECT_EQ(Engine(loadScene("elsewhere/old.cloth").scene).frame().positions, app().frame().positions);
  EXPECT_THAT(folder.names(), ElementsAre("elsewhere", "flag.cloth", "m.obj"));
}

TEST_F(WindowSlow, ASavedFileIsReloadedAndABrokenOneIsNot) {
  open(kFlag);
  drag({200, 240}, {260, 240});
  xdo("key x");
  const Camera camera = app().view.camera;
  rename(folder.write("flag.tmp", kFlag + std::string("G 7")), folder / "flag.cloth");
  ASSERT_SOON(world().gravity.y == -7);
  EXPECT_EQ(app().view.camera, camera);
  EXPECT_FALSE(world().adaptive);
  xdo("mousemove 0 0");
  click({275, 35});
  EXPECT_TRUE(world().adaptive) << "the offer to put edits back";

  folder.write("flag.cloth", "Size 3 3\nStuk 0 0\n");
  ASSERT_SOON(!app().notices.problem.empty());
  EXPECT_THAT(app().notices.problem, HasSubstr("flag.cloth:2:1: error: unknown attribute 'Stuk'"));
  runSteps(5);
  EXPECT_EQ(world().gravity.y, -7);

  folder.write("flag.cloth", "Size 3 3\n");
  ASSERT_SOON(app().frame().positions.size() == 9);
  EXPECT_EQ(app().notices.problem, "");
  runSteps(2);
  xdo("key p k");
  EXPECT_EQ(app().frame().step, 0);
}

TEST_F(WindowSlow, OtherFilesComeFromTheBrowserOrADrop) {
  open(kFlag);
  xdo("key l");
  enterText("nonsense");
  EXPECT_TRUE(app().fileRequest);
  enterText("default");
  EXPECT_EQ(title(), "default.cloth - runga-kutta - sim");

  // xdotool cannot drag and drop, so this starts where GLFW would report one.
  const std::string dropped = folder.write("dropped.cloth", "Size 2 3");
  const char* path = dropped.c_str();
  GLFWwindow* window = glfwGetCurrentContext();
  glfwSetDropCallback(window, nullptr)(window, 1, &path);
  ASSERT_SOON(app().frame().positions.size() == 6);
  EXPECT_EQ(app().document().name(), "dropped.cloth");
}

}  // namespace
}  // namespace cloth
