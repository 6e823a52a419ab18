#include "shell_fixture.hpp"
#include "tiny_png.hpp"

namespace cloth {
namespace {

class Resources : public Shell {
 protected:
  void SetUp() override {
    if (kSanitized) GTEST_SKIP() << "memory cannot be capped or measured under a sanitizer";
  }

  long peakKilobytes(const std::string& arguments) {
    EXPECT_EQ(sh("env time -f %M -o peak sim " + arguments), 0) << err;
    return std::stol(folder.read("peak"));
  }
};

TEST_F(Resources, EachLimitIsRefusedUnderACapOfTwoGigabytes) {
  std::string huge = tinyPng();
  huge[17] = huge[21] = 1;  // 65,538 by 65,537 pixels
  folder.write("huge.png", huge);
  const std::vector<std::string> makers{
      "echo 'Size 100000 100000' > a.cloth",
      "{ echo 'Size 2048 2048'; yes Cloth | head -9000; } > a.cloth",
      "truncate -s 3G a.cloth",
      "yes 'Sphere 0 0 0 1' | head -1000000 > a.cloth",
      "echo 'Substeps 100001' > a.cloth",
      "echo 'Texture huge.png' > a.cloth",
      "{ printf 'v %s\\n' '0 0 0' '1 0 0' '0 1 0'; yes 'f 1 2 3' | head -5000001; } > m.obj",
      "rm a.cloth; head -c 20000000 /dev/zero | tr '\\0' '[' > a.json",
  };
  for (const std::string& maker : makers) {
    // The cap on CPU time is far above the need, and only turns a hang into a failure.
    EXPECT_EQ(
        sh("rm -f a.*; echo 'Mesh m.obj' > a.cloth; " + maker + "\nulimit -v 2000000 -t 20; sim run a.*"), 2)
        << maker;
    EXPECT_THAT(err, ::testing::ContainsRegex("limit|to 100000|more than")) << maker;
  }
}

TEST_F(Resources, SlowMemoryDoesNotGrowWithTheFrames) {
  const std::string run =
      "run default --set 'Movement null' --set 'Size 32 32' --out a.pc2 --out a.glb --out a.csv --out a.obj "
      "--out a.cloth --frames ";
  // Keeping the further frames would take 27 MB.
  EXPECT_LT(peakKilobytes(run + "2500") - peakKilobytes(run + "250"), 3000);
}

TEST_F(Resources, AGarmentThatBlowsUpOnItsFigureTakesLittleMemory) {
  folder.write("a.cloth", "Pattern t-shirt.json\nDistance 0.04\nMesh mannequin.glb\nMovement euler\n");
  EXPECT_EQ(sh("env time -q -f %M -o peak sim run a.cloth --frames 70"), 3) << err;
  // Pairing each of its cells with all of the figure would take 700 MB.
  EXPECT_LT(std::stol(folder.read("peak")), 100'000);
}

TEST_F(Resources, SlowATimelineLineTakesLittleMoreThanItsText) {
  constexpr int kLines = 100'000;
  std::string text = "Size 2 2\nTime 1\nG 0\nMovement null\nStuck 0 0\n";
  folder.write("short.cloth", text);
  for (int line = 0; line < kLines; ++line)
    text += "At " + std::to_string(line * 1e-5) + " Move 0 0 0.012345 0.23456 -0.34567\n";
  folder.write("long.cloth", text);
  const std::string flags = ".cloth --frames 2 --out a.pc2 --out a.obj --set 'At 9 G 1'";
  EXPECT_LT((peakKilobytes("run long" + flags) - peakKilobytes("run short" + flags)) * 1024 / kLines, 180);
}

TEST_F(Resources, SlowARunDecodesOnlyTheTexturesThatItWrites) {
  ASSERT_EQ(sh("ffmpeg -v error -f lavfi -i color=red:3000x3000 -frames:v 1 big.png"), 0) << err;
  const std::string run = "run default --frames 1 --out a.obj --out a.cloth";
  // The pixels take 36 MB.
  EXPECT_LT(
      peakKilobytes(run + " --set 'Texture big.png' --set 'At 0 Texture back big.png'") - peakKilobytes(run),
      2000);
}

}  // namespace
}  // namespace cloth
