// Runs `sim render` itself, with ffmpeg's own probe as the judge of its videos.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <thread>

#include "child_process.hpp"
#include "formats/assets.hpp"

namespace cloth {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class FilmSlow : public ::testing::Test {
 protected:
  FilmSlow() { folder.write("a.cloth", "Size 4 4\nStuck 0 0\n"); }

  /// In the scratch folder, with no display.
  std::vector<std::string> command(const std::vector<std::string>& arguments) const {
    std::vector<std::string> words{"env", "-u", "DISPLAY", "-C", folder.path()};
    if (searchPath) words.push_back("PATH=" + *searchPath);
    words.insert(words.end(), {CLOTH_SIM, "render", "a.cloth", "--size", "65x49"});
    words.insert(words.end(), arguments.begin(), arguments.end());
    return words;
  }
  int render(const std::vector<std::string>& arguments) {
    ChildProcess sim(command(arguments));
    const int status = sim.wait();
    err = sim.err();
    return status;
  }
  double probe(const std::string& name, const std::string& entry) const {
    return std::stod(outputOf({"ffprobe", "-v", "error", "-count_frames", "-show_entries", entry, "-of",
                               "csv=p=0", "file:" + (folder / name).string()}));
  }

  ScratchFolder folder;
  std::optional<std::string> searchPath;
  std::string err;
};

TEST_F(FilmSlow, WritesTheLastFrameAndEachFrame) {
  ASSERT_EQ(render({"--skip", "30", "--frames", "2", "--out", "last.png", "--out", "f_%04d.png"}), 0) << err;
  EXPECT_THAT(folder.names(), ElementsAre("a.cloth", "f_0030.png", "f_0031.png", "f_0032.png", "last.png"));
  const Image image = *loadImage(folder / "last.png").content;
  EXPECT_EQ(glm::ivec2(image.width, image.height), glm::ivec2(65, 49));
  EXPECT_NE(folder.read("f_0030.png"), folder.read("f_0032.png"));
}

TEST_F(FilmSlow, VideosPlayInRealTimeAtAnyRate) {
  ASSERT_EQ(render({"--frames", "50", "--out", "a.mp4", "--out", "a.gif"}), 0) << err;
  ASSERT_EQ(render({"--frames", "50", "--fps", "10", "--out", "b.mp4"}), 0) << err;
  ASSERT_EQ(render({"--frames", "50", "--fps", "90", "--out", "b.gif"}), 0) << err;
  EXPECT_EQ(probe("a.mp4", "stream=nb_read_frames"), 51);
  EXPECT_EQ(probe("b.mp4", "stream=nb_read_frames"), 11);
  for (const char* name : {"a.mp4", "a.gif", "b.gif", "b.mp4"})
    EXPECT_NEAR(probe(name, "format=duration"), 1.05, 0.06) << name;
  EXPECT_THAT(folder.names(), ElementsAre("a.cloth", "a.gif", "a.mp4", "b.gif", "b.mp4"));
}

TEST_F(FilmSlow, AwkwardNamesReachFfmpegIntact) {
  std::set<std::string> names{"-y it's \"mine\".mp4", "$(touch x); `touch y` a:b.gif", "100%d é.MP4"};
  std::vector<std::string> arguments{"--frames", "3"};
  for (const std::string& name : names) arguments.push_back("--out=" + name);
  ASSERT_EQ(render(arguments), 0) << err;
  for (const std::string& name : names) EXPECT_GE(probe(name, "stream=nb_read_frames"), 2) << name;
  names.insert("a.cloth");
  EXPECT_EQ(folder.names(), names);
}

TEST_F(FilmSlow, AMissingOrFailingFfmpegLeavesTheOldFileWhole) {
  const ScratchFolder programs;
  searchPath = programs.path();
  folder.write("old.mp4", "precious");
  EXPECT_EQ(render({"--frames", "3", "--out", "old.mp4"}), 1);
  EXPECT_THAT(err, HasSubstr("install ffmpeg"));

  permissions(programs.write("ffmpeg", "#!/bin/sh\nexit 1\n"), std::filesystem::perms::owner_all);
  EXPECT_EQ(render({"--frames", "30", "--out", "old.mp4", "--out", "other.png"}), 1);
  EXPECT_THAT(err, HasSubstr("old.mp4"));
  EXPECT_EQ(folder.read("old.mp4"), "precious");
  EXPECT_THAT(folder.names(), ElementsAre("a.cloth", "old.mp4", "other.png"));
}

TEST_F(FilmSlow, AnInterruptionOrABlowUpLeavesAShorterVideo) {
  ChildProcess sim(command({"--frames", "1000000", "--out", "cut.mp4", "--out", "%d.png"}));
  while (sim.running() && !exists(folder / "5.png"))
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  sim.signal(SIGINT);
  EXPECT_EQ(sim.wait(), 130) << sim.err();
  EXPECT_GE(probe("cut.mp4", "stream=nb_read_frames"), 6);

  EXPECT_EQ(render({"--set", "KS 1e7", "--out", "burst.mp4"}), 3) << err;
  EXPECT_GE(probe("burst.mp4", "stream=nb_read_frames"), 1);
}

TEST_F(FilmSlow, ABadTargetIsRefusedBeforeTheRun) {
  EXPECT_EQ(render({"--frames", "100000000", "--out", "a.avi"}), 2);
  EXPECT_THAT(err, HasSubstr(".png, .mp4 or .gif"));
  EXPECT_EQ(render({"--frames", "100000000", "--out", "nowhere/a.png"}), 1);
  EXPECT_THAT(err, HasSubstr("nowhere/a.png"));
  EXPECT_EQ(render({"--skip", "100000000", "--out", "nowhere/%d.png"}), 1);
}

}  // namespace
}  // namespace cloth
