#include <algorithm>

#include "formats/examples.hpp"
#include "point_cache.hpp"
#include "shell_fixture.hpp"

namespace cloth {
namespace {

using CommandLine = Shell;

TEST_F(CommandLine, AnswersHelpAndVersion) {
  EXPECT_EQ(sh("sim --version"), 0);
  EXPECT_THAT(out, ::testing::MatchesRegex("sim [0-9]+\\.[0-9]+\\.[0-9]+\n"));
  EXPECT_EQ(sh("sim run --help"), 0);
  EXPECT_THAT(out, HasSubstr("--until-rest"));
}

TEST_F(CommandLine, BadUsageIsStatus2AndNamesTheCause) {
  folder.write("a.cloth", "Size 4 4");
  const std::vector<std::array<std::string, 2>> cases{
      {"run", "FILE is required"},
      {"rnu a.cloth", "did you mean 'run'?"},
      {"rendr", "did you mean 'render'?"},
      {"help", "did you mean '--help'?"},
      {"hangng", "did you mean 'hanging'?"},
      {"run a.cloth --frams 3", "--frams"},
      {"run a.cloth --frames -1", "--frames: N must be from 0"},
      {"run a.cloth --frames ten", "'ten' is not a number"},
      {"run a.cloth --threads 0", "--threads"},
      {"run a.cloth --up x", "y or z"},
      {"run a.cloth --scale 0", "above 0"},
      {"run a.cloth --out a.fbx", ".pc2, .obj, .cloth, .glb or .csv"},
      {"run a.cloth --track 0 0", "needs --out x.csv"},
      {"run a.cloth --track 4 0 --out a.csv", "outside the grid"},
      {"run a.cloth --track 1 --out a.csv", "--track"},
      {"run a.cloth --set 'Stuk 0 0'", "--set:1:1: error: unknown attribute 'Stuk'"},
      {"run nothing.cloth", "no such file"},
      {"check .", "it is a folder"},
      {"render a.cloth --out a.png --size 640", "lacks the height"},
      {"examples hangng", "did you mean 'hanging'?"},
  };
  for (const auto& [arguments, cause] : cases) {
    EXPECT_EQ(sh("sim " + arguments), 2) << arguments;
    EXPECT_THAT(err, HasSubstr(cause)) << arguments;
    EXPECT_EQ(out, "");
  }
  EXPECT_THAT(folder.names(), ElementsAre("a.cloth"));
}

TEST_F(CommandLine, CheckReportsEveryFile) {
  folder.write("good.cloth", "Mass 1");
  folder.write("bad.cloth", "\nStuk 0 0");
  EXPECT_EQ(sh("sim check bad.cloth good.cloth"), 2);
  EXPECT_EQ(out, "good.cloth: ok\n");
  EXPECT_EQ(err, "bad.cloth:2:1: error: unknown attribute 'Stuk'; did you mean 'Stuck'?\nStuk 0 0\n^\n");
}

TEST_F(CommandLine, APrintedSceneRunsToTheSameBits) {
  EXPECT_EQ(sh("set -e; sim check --print --set 'Wind 0 1 0 1/3' hanging.cloth > a.cloth\n"
               "sim run --set 'Wind 0 1 0 1/3' hanging.cloth --frames 5 --out a.pc2 --threads 1\n"
               "sim run a.cloth --frames 5 --out b.pc2 --threads 2; cmp a.pc2 b.pc2\n"
               "sim check a.cloth --print | cmp - a.cloth"),
            0)
      << out << err;
}

TEST_F(CommandLine, AMeshFallsOnAFloorAsCloth) {
  const std::string mesh = "v 0 5 0\nv 1 5 0\nv 1 5 1\nv 0 5 1\nf 1 2 3 4\n";
  folder.write("in/a \"b\".obj", mesh);
  const std::string run = "sim run in/*.obj --set 'Thickness 0.02' --frames 60 ";
  ASSERT_EQ(sh(run + "--out a.csv --track vertex -1 >/dev/null && tail -n 1 a.csv | cut -d, -f13"), 0) << err;
  EXPECT_NEAR(std::stod(out), 4.91, 1e-3);

  for (const auto& [flags, cause] : {std::pair{"--out in/*.obj", "will not write"},
                                     {"--out a.csv --track 0 0", "use --track vertex I"},
                                     {"--out a.csv --track vertex 4", "there is no vertex 4"}}) {
    EXPECT_EQ(sh(run + flags), 2) << flags;
    EXPECT_THAT(err, HasSubstr(cause));
  }
  EXPECT_EQ(folder.read("in/a \"b\".obj"), mesh);
  for (const char* command : {"sim nothing.obj", "sim run nothing.obj"}) {
    EXPECT_EQ(sh(command), 2) << command;
    EXPECT_THAT(err, HasSubstr("cannot find the file 'nothing.obj'"));
  }
}

TEST_F(CommandLine, ListsAndPrintsExamples) {
  EXPECT_EQ(sh("sim examples"), 0);
  EXPECT_EQ(std::ranges::count(out, '\n'), std::ssize(examples()));
  EXPECT_EQ(sh("sim examples hanging"), 0);
  EXPECT_EQ(out, contentsOf(CLOTH_SOURCE_DIR "/cloths/hanging.cloth"));
  EXPECT_EQ(sh("sim examples t-shirt.json"), 0);
  EXPECT_EQ(out, contentsOf(CLOTH_SOURCE_DIR "/cloths/t-shirt.json"));
}

TEST_F(CommandLine, ACopyOfAnExampleStillFindsTheExamplesFiles) {
  folder.write("a.cloth", "Texture banner.png");
  EXPECT_EQ(sh("sim check a.cloth --print > b.cloth && sim check b.cloth"), 0) << err;
  EXPECT_THAT(err, HasSubstr("using the one from the examples"));
}

TEST_F(CommandLine, AFileOnDiskComesBeforeAnExample) {
  EXPECT_EQ(sh("sim check hanging.cloth"), 0);
  EXPECT_THAT(err, HasSubstr("using the built-in example"));
  folder.write("hanging.cloth", "Size 3 3");
  EXPECT_EQ(sh("sim check hanging.cloth --print"), 0);
  EXPECT_THAT(out, HasSubstr("Size 3 3"));
  EXPECT_EQ(err, "");
}

TEST_F(CommandLine, FramesComeFromTheFlagOrTheSceneAfterThoseSkipped) {
  folder.write("a.cloth", "Size 2 2\nFrames 12");
  ASSERT_EQ(
      sh("sim run a.cloth --out a.pc2 && sim run a.cloth --skip 2 --frames 010 --out=b.pc2 --out b_%d.obj"),
      0);
  const auto whole = readPointCache(folder / "a.pc2");
  ASSERT_EQ(whole.size(), 13U);
  EXPECT_EQ(readPointCache(folder / "b.pc2"), std::vector(whole.begin() + 2, whole.end()));
  EXPECT_FALSE(exists(folder / "b_1.obj"));
  EXPECT_TRUE(exists(folder / "b_12.obj"));
  EXPECT_EQ(err, "");
}

TEST_F(CommandLine, TracksParticlesCountedFromEitherEnd) {
  ASSERT_EQ(sh("sim run --track -1 2 --track 0 -2 default --frames 0 --out a.csv"), 0) << err;
  EXPECT_THAT(folder.read("a.csv"), ::testing::ContainsRegex(",ms,x,y,z,x2,y2,z2\n.*,19,0,2,0,0,18\n$"));
}

TEST_F(CommandLine, UntilRestWaitsForStillnessAndForTheTimeline) {
  folder.write("a.cloth", "Size 1 2\nDirection x -y\nStuck 0 0\nFrames 1000");
  const auto framesWith = [&](const std::string& more) {
    EXPECT_EQ(sh("sim run a.cloth --until-rest --out a.pc2 " + more), 0);
    return readPointCache(folder / "a.pc2").size() - 1;
  };
  EXPECT_LT(framesWith(""), 100U);
  EXPECT_THAT(out, HasSubstr("came to rest"));
  EXPECT_EQ(framesWith("--set 'At 10 Free 0 0'"), 1000U);
  EXPECT_THAT(out, HasSubstr("still moving"));
}

TEST_F(CommandLine, ALimitThatCannotBeMetIsWarnedOfOnce) {
  folder.write("taut.cloth", "Fabric denim\nSize 9 9\nSubsteps 8\nLimit .01\nStuck * 0\nStuck * -1\n");
  EXPECT_EQ(sh("sim run taut.cloth --frames 20"), 0);
  EXPECT_EQ(err, "");
  EXPECT_EQ(sh("sim run taut.cloth --frames 20 --set 'Sphere .5 -.3 .5 .2 velocity 0 2 0'"), 0);
  EXPECT_THAT(err, HasSubstr("the Limit cannot be met"));
  EXPECT_EQ(std::ranges::count(err, '\n'), 1);
}

TEST_F(CommandLine, ABlowUpIsStatus3AndKeepsTheGoodFrames) {
  EXPECT_EQ(sh("sim run hanging.cloth --set 'Movement euler' --out a.pc2"), 3);
  const auto samples = readPointCache(folder / "a.pc2");
  EXPECT_THAT(err, HasSubstr("blew up at frame " + std::to_string(samples.size()) +
                             " under Movement euler; try --set Adaptive"));
  for (const glm::vec3 position : samples.back()) ASSERT_TRUE(std::isfinite(position.y));
}

TEST_F(CommandLine, ABlowUpBeforeOutputBeginsWritesNothing) {
  folder.write("a.pc2", "old");
  EXPECT_EQ(sh("sim run hanging.cloth --set 'Movement euler' --skip 1000 --out a.pc2"), 3);
  EXPECT_EQ(folder.read("a.pc2"), "old");
  EXPECT_THAT(out, ::testing::Not(HasSubstr("wrote")));
}

TEST_F(CommandLine, CtrlCKeepsTheFramesSoFar) {
  folder.write("a.pc2", "old");
  EXPECT_EQ(
      sh("sim run default --set 'Size 3 3' --frames 2e9 --out a.pc2 --out a.glb --out a.csv --out f%d.obj &\n"
         "until [ -e f3.obj ] || ! kill -0 $!; do sleep 0.01; done; head -c 3 a.pc2; kill -INT $!; wait $!"),
      130);
  EXPECT_THAT(out, ::testing::StartsWith("old"));
  const auto frames = std::ssize(readPointCache(folder / "a.pc2"));
  EXPECT_GE(frames, 4);
  EXPECT_EQ(std::ranges::count(folder.read("a.csv"), '\n'), frames + 1);
  EXPECT_EQ(std::ssize(folder.names()), frames + 4);
}

TEST_F(CommandLine, AFullDiskIsStatus1AndLosesNothing) {
  // A limit on file size makes writes fail as a full disk does, and needs no privileges.
  for (const std::string name : {"a.pc2", "a.obj", "a.glb", "a.usda", "a.cloth"}) {
    folder.write(name, "old");
    EXPECT_EQ(sh("ulimit -f 8; sim run default --frames 20 --out small.csv --out " + name), 1);
    EXPECT_THAT(err, HasSubstr("cannot write '" + name + "'"));
    EXPECT_EQ(folder.read(name), "old");
    EXPECT_THAT(folder.read("small.csv"), HasSubstr("\n0,0,"));
  }
  EXPECT_EQ(folder.names().size(), 6U);
  EXPECT_EQ(sh("ulimit -f 0; sim examples > list.txt"), 1);
}

TEST_F(CommandLine, AnUnwritableFolderIsReportedBeforeAnyStep) {
  folder.write("file", "");
  for (const std::string path : {"missing/a.pc2", "file/a.pc2"}) {
    EXPECT_EQ(sh("sim run default --skip 2e9 --out fine.csv --out " + path), 1);
    EXPECT_THAT(err, HasSubstr("cannot write '" + path + "'"));
  }
  EXPECT_THAT(folder.names(), ElementsAre("file"));
}

TEST_F(CommandLine, ShowsProgressOnlyOnATerminal) {
  EXPECT_EQ(sh("script -qec 'sim run default --frames 3' /dev/null"), 0);
  EXPECT_THAT(out, ::testing::ContainsRegex("1/3 frames, .* left"));
  EXPECT_EQ(sh("sim run default --frames 3"), 0);
  EXPECT_THAT(out + err, ::testing::Not(HasSubstr("left")));
}

TEST_F(CommandLine, SlowAScriptWrittenForTheFirstReleaseStillWorks) {
  EXPECT_EQ(sh("bash -E '" CLOTH_SOURCE_DIR "/tests/fixtures/users_script.sh'"), 0) << out << err;
}

TEST_F(CommandLine, TellsOfALongerRunsFramesAndKeepsThem) {
  ASSERT_EQ(
      sh("sim run default --set 'Size 2 2' --frames 11 --out f_%02d.obj; touch f_123.obj f_7.obj g_50.obj"),
      0);
  ASSERT_EQ(sh("sim run default --set 'Size 2 2' --frames 8 --out f_%02d.obj"), 0);
  EXPECT_THAT(err, HasSubstr("4 files between 'f_09.obj' and 'f_123.obj' are left over"));
  EXPECT_TRUE(exists(folder / "f_11.obj"));
  ASSERT_EQ(sh("rm f_123.obj; sim run default --set 'Size 2 2' --frames 11 --out f_%02d.obj"), 0);
  EXPECT_THAT(err, ::testing::Not(HasSubstr("left over")));
}

TEST_F(CommandLine, APercentSignInAWordMakesNoSequence) {
  ASSERT_EQ(sh("sim run default --frames 1 --out 50%done.obj --out 50%done.pc2"), 0) << err;
  EXPECT_THAT(folder.names(), ElementsAre("50%done.mtl", "50%done.obj", "50%done.pc2"));
}

TEST_F(CommandLine, ARateALoopAndObstaclesReachTheExports) {
  ASSERT_EQ(sh("sim run default --set 'Size 2 2' --set 'Floor -99' --frames 50 --fps 10 --loop --obstacles "
               "--out a.usda --out a.pc2"),
            0)
      << err;
  const std::size_t samples = readPointCache(folder / "a.pc2").size();
  EXPECT_THAT(samples, ::testing::AllOf(::testing::Ge(8U), ::testing::Lt(11U)));
  for (const std::string& line : std::vector<std::string>{"timeCodesPerSecond = 10\n", "\"plane_0\"",
                                                          "endTimeCode = " + std::to_string(samples - 1)})
    EXPECT_THAT(folder.read("a.usda"), HasSubstr(line));
}

TEST_F(CommandLine, SaysThatZUpTipsAGlbOver) {
  EXPECT_EQ(sh("sim run default --frames 0 --up z --out a.glb"), 0);
  EXPECT_THAT(err, HasSubstr("glTF is y-up"));
  EXPECT_EQ(sh("sim run default --frames 0 --up z --out a.obj && sim run default --frames 0 --out a.glb"), 0);
  EXPECT_THAT(err, ::testing::Not(HasSubstr("y-up")));
}

}  // namespace
}  // namespace cloth
