#include "core/numbered_path.hpp"
#include "core/output_file.hpp"
#include "formats/overwrite_guard.hpp"
#include "scene_testing.hpp"
#include "tiny_png.hpp"

namespace cloth {
namespace {

#ifdef _WIN32
constexpr bool kHasSymlinks = false;  // they need a privilege
const std::string kAwkwardName = "models/a #b.obj";
#else
constexpr bool kHasSymlinks = true;
const std::string kAwkwardName = "models/a \"b\".obj";
#endif

TEST(Saving, InAnotherFolderStillFindsTheFiles) {
  const ScratchFolder folder;
  folder.write("old/" + kAwkwardName, kTriangleObj);
  folder.write("old/none", tinyPng());
  folder.write("old/takes/first/keep", "");
  const Scene scene =
      loadScene(folder.write("old/a.cloth", "Mesh '" + kAwkwardName + "'\nAt 1 Texture 'none'")).scene;
  saveScene(scene, folder / "old/takes/first/b.cloth");
  EXPECT_EQ(loadScene(folder / "old/takes/first/b.cloth").scene, scene);

  rename(folder / "old", folder / "moved");
  EXPECT_EQ(loadScene(folder / "moved/takes/first/b.cloth").scene, loadScene(folder / "moved/a.cloth").scene);
}

TEST(Saving, AnUnfinishedFileLeavesTheOldOneAndNothingElse) {
  const ScratchFolder folder;
  OutputFile(folder.write("a.txt", "old")).write("new");
  EXPECT_EQ(folder.read("a.txt"), "old");
  EXPECT_THAT(folder.names(), testing::ElementsAre("a.txt"));
}

TEST(Saving, GoesThroughALinkAndKeepsPermissions) {
  if (!kHasSymlinks) GTEST_SKIP();
  const ScratchFolder folder;
  const auto secret = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
  permissions(folder.write("real.txt", "old"), secret);
  create_symlink(folder / "real.txt", folder / "link.txt");
  writeFile(folder / "link.txt", "new");
  EXPECT_EQ(folder.read("real.txt"), "new");
  EXPECT_EQ(status(folder / "real.txt").permissions(), secret);
}

TEST(Saving, RefusesWhatItCannotOrShouldNotReplace) {
  const ScratchFolder folder;
  permissions(folder.write("kept.txt", "old"), std::filesystem::perms::owner_read);
  EXPECT_THROW(writeFile(folder / "kept.txt", "new"), SystemError);
  EXPECT_THROW(writeFile(folder / "no/such.txt", "new"), SystemError);
  EXPECT_THROW(writeFile(folder.path(), "new"), SystemError);
  EXPECT_EQ(folder.read("kept.txt"), "old");
}

TEST(Saving, NumbersOnlyAFileName) {
  EXPECT_EQ(numberedPath("50%d/x_%04d.obj", 7), "50%d/x_0007.obj");
  EXPECT_EQ(numberedPath("100%_%d.obj", 12345), "100%_12345.obj");
  EXPECT_EQ(numberedPath("%s%n.obj", 1), std::nullopt);
}

TEST(Saving, APercentDBeforeALetterIsText) {
  for (const char* name : {"50%done.obj", "50%20done.obj", "9%détail.obj", "5%dB.png"})
    EXPECT_EQ(numberedPath(name, 7), std::nullopt) << name;
  EXPECT_EQ(numberedPath("50%done_%d.obj", 7), "50%done_7.obj");
  EXPECT_EQ(numberedPath("eye%03dL.png", 7), "eye007L.png");
}

TEST(Saving, AnyFileOfAnEditedSceneIsGuarded) {
  const ScratchFolder folder;
  for (const char* name : {"a.obj", "b.obj", "c.obj"}) folder.write(name, kTriangleObj);
  for (const char* name : {"1.png", "2.png", "3.png", "4.png", "5.png"}) folder.write(name, tinyPng());
  const Scene scene = readScene(
                          "Mesh a.obj\nAt 1 Mesh b.obj\nOutline 1.png\nTexture 2.png\nTexture front 3.png\n"
                          "Texture back 4.png\nAt 1 Texture 5.png",
                          folder / "s.cloth")
                          .scene;
  for (const std::string& name : folder.names()) {
    EXPECT_THAT(inputErrorOf([&] { OverwriteGuard(scene).check(folder / name); }),
                HasSubstr(name == "c.obj" ? "no error" : "would overwrite"));
  }
  if (!kHasSymlinks) return;
  create_symlink(folder / "a.obj", folder / "link.cloth");
  EXPECT_THROW(saveScene(scene, folder / "link.cloth"), InputError);
  EXPECT_EQ(folder.read("a.obj"), kTriangleObj);
}

}  // namespace
}  // namespace cloth
