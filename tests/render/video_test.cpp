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

class VideoSlow : public ::testing::Test {
 protected:
  VideoSlow() { folder.write("a.cloth", "Size 4 4\nStuck 0 0\n"); }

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

TEST_F(VideoSlow, WritesTheLastFrameAndEachFrame) {
  ASSERT_EQ(render({"--skip", "30", "--frames", "2", "--out", "last.png", "--out", "f_%04d.png"}), 0) << err;
  EXPECT_THAT(folder.names(), ElementsAre("a.cloth", "f_0030.png", "f_0031.png", "f_0032.png", "last.png"));
  const Image image = loadImage(folder / "last.png").content->get();
  EXPECT_EQ(glm::ivec2(image.width, image.height), glm::ivec2(65, 49));
  EXPECT_NE(folder.read("f_0030.png"), folder.read("f_0032.png"));
}

TEST_F(VideoSlow, VideosPlayInRealTimeAtAnyRate) {
  ASSERT_EQ(render({"--frames", "50", "--out", "a.mp4", "--out", "a.gif"}), 0) << err;
  ASSERT_EQ(render({"--frames", "50", "--fps", "10", "--out", "b.mp4"}), 0) << err;
  ASSERT_EQ(render({"--frames", "50", "--fps", "90", "--out", "b.gif"}), 0) << err;
  EXPECT_EQ(probe("a.mp4", "stream=nb_read_frames"), 51);
  EXPECT_EQ(probe("b.mp4", "stream=nb_read_frames"), 11);
  for (const char* name : {"a.mp4", "a.gif", "b.gif", "b.mp4"})
    EXPECT_NEAR(probe(name, "format=duration"), 1.05, 0.06) << name;
  EXPECT_THAT(folder.names(), ElementsAre("a.cloth", "a.gif", "a.mp4", "b.gif", "b.mp4"));
}

TEST_F(VideoSlow, AwkwardNamesReachFfmpegIntact) {
  std::set<std::string> names{"-y it's \"mine\".mp4", "$(touch x); `touch y` a:b.gif", "100%d é.MP4"};
  std::vector<std::string> arguments{"--frames", "3"};
  for (const std::string& name : names) arguments.push_back("--out=" + name);
  ASSERT_EQ(render(arguments), 0) << err;
  for (const std::string& name : names) EXPECT_GE(probe(name, "stream=nb_read_frames"), 2) << name;
  names.insert("a.cloth");
  EXPECT_EQ(folder.names(), names);
}

TEST_F(VideoSlow, AMissingOrFailingFfmpegLeavesTheOldFileWhole) {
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

TEST_F(VideoSlow, AnInterruptionOrABlowUpLeavesAShorterVideo) {
  ChildProcess sim(command({"--frames", "1000000", "--out", "cut.mp4", "--out", "%d.png"}));
  while (sim.running() && !exists(folder / "5.png"))
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  sim.signal(SIGINT);
  EXPECT_EQ(sim.wait(), 130) << sim.err();
  EXPECT_GE(probe("cut.mp4", "stream=nb_read_frames"), 6);

  EXPECT_EQ(render({"--set", "KS 1e7", "--out", "burst.mp4"}), 3) << err;
  EXPECT_GE(probe("burst.mp4", "stream=nb_read_frames"), 1);
}

TEST_F(VideoSlow, ASignalToFfmpegTooLosesNothing) {
  // A job scheduler signals every process of a job. This ffmpeg is the real one, once it has told its number.
  const ScratchFolder programs;
  const std::string script =
      "#!/bin/bash\necho $$ > '" + (programs / "pid").string() + "'\nPATH=${PATH#*:} exec ffmpeg \"$@\"\n";
  permissions(programs.write("ffmpeg", script), std::filesystem::perms::owner_all);
  searchPath = programs.path().string() + ':' + std::getenv("PATH");
  for (const std::string name : {"cut.mp4", "cut.gif"}) {
    ChildProcess sim(
        command({"--frames", "1000000", "--fps", "50", "--out", name, "--out", name + "%d.png"}));
    while (sim.running() && !exists(folder / (name + "20.png")))
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    kill(std::stoi(programs.read("pid")), SIGTERM);
    sim.signal(SIGTERM);
    EXPECT_EQ(sim.wait(), 130) << sim.err();
    const auto frames = static_cast<int>(probe(name, "stream=nb_read_frames"));
    EXPECT_GE(frames, 21);
    EXPECT_FALSE(exists(folder / (name + std::to_string(frames) + ".png")));
  }
}

TEST_F(VideoSlow, AnMp4NamesItsCodecAndItsColours) {
  ASSERT_EQ(render({"--frames", "1", "--set", "Color background 0.8 0.4 0.2 0", "--out", "a.mp4"}), 0) << err;
  EXPECT_EQ(outputOf({"ffprobe", "-v", "error", "-of", "csv=p=0", "-show_entries",
                      "stream=codec_name,pix_fmt,color_range,color_space,color_transfer,color_primaries",
                      folder / "a.mp4"}),
            "h264,yuv420p,tv,bt709,iec61966-2-1,bt709\n");
  const std::string rgb =
      outputOf({"ffmpeg", "-v", "error", "-i", folder / "a.mp4", "-pix_fmt", "rgb24", "-f", "rawvideo", "-"});
  for (const auto& [channel, wanted] : {std::pair(0, 204), {1, 102}, {2, 51}})
    EXPECT_NEAR(static_cast<std::uint8_t>(rgb.at(channel)), wanted, 3);
}

TEST_F(VideoSlow, ATransparentPngHoldsTheClothsOwnColours) {
  // This shading gives a flat sheet one colour, which its edges and a veil of it must have too.
  folder.write("a.cloth",
               "Size 4 4\nShading normals\nBlending\nColor front 1 1 1 0.5\nCloth\nCloth\nBase 4 0 0\nColor "
               "front 1 1 1 1");
  for (const std::string background : {"0 0 0 0", "1 0.5 0 0"}) {
    ASSERT_EQ(render({"--frames", "0", "--set", "Color background " + background, "--out", "a.png"}), 0)
        << err;
    const Image image = loadImage(folder / "a.png").content->get();
    std::set<int> alphas;
    for (std::size_t at = 0; at < image.pixels.size(); at += 4) {
      const int alpha = image.pixels[at + 3];
      alphas.insert(alpha);
      for (const auto& [channel, own] : {std::pair(0, 127.5), {1, 255}, {2, 127.5}}) {
        if (alpha == 0) continue;
        ASSERT_NEAR(image.pixels[at + channel], own, 0.5 + 2 * 255.0 / alpha) << "two steps of rounding";
      }
    }
    EXPECT_GE(alphas.size(), 5U);
  }
}

TEST_F(VideoSlow, TellsOfALongerRunsPictures) {
  folder.write("f2.png", "");
  ASSERT_EQ(render({"--frames", "1", "--out", "f%d.png"}), 0) << err;
  EXPECT_THAT(err, HasSubstr("'f2.png' is left over"));
}

TEST_F(VideoSlow, ABadTargetIsRefusedBeforeTheRun) {
  EXPECT_EQ(render({"--frames", "100000000", "--out", "a.avi"}), 2);
  EXPECT_THAT(err, HasSubstr(".png, .mp4 or .gif"));
  EXPECT_EQ(render({"--frames", "100000000", "--out", "nowhere/a.png"}), 1);
  EXPECT_THAT(err, HasSubstr("nowhere/a.png"));
  EXPECT_EQ(render({"--skip", "100000000", "--out", "nowhere/%d.png"}), 1);
}

}  // namespace
}  // namespace cloth
