#include "shell_fixture.hpp"

namespace cloth {
namespace {

using Packaging = Shell;

TEST_F(Packaging, AnInstalledProgramRunsAfterItsPrefixMoves) {
  EXPECT_EQ(sh("set -e; '" CLOTH_CMAKE "' --install '" CLOTH_BINARY_DIR
               "' --component program --prefix old; mv old new\n"
               "new/bin/sim run hanging.cloth --set 'Texture banner.png' --frames 1 --out a.glb"),
            0)
      << err;
  EXPECT_TRUE(exists(folder / "a.glb"));
}

TEST_F(Packaging, SlowTheDebHoldsTheProgramAndNamesWhatItNeeds) {
  if (sh("command -v dpkg-shlibdeps") != 0) GTEST_SKIP() << "this is not a Debian system";
  if (std::getenv("PIXI_PROJECT_NAME") != nullptr) GTEST_SKIP() << "the libraries are not Debian's";
  ASSERT_EQ(sh("set -e; '" CLOTH_CPACK "' --config '" CLOTH_BINARY_DIR "/CPackConfig.cmake' >&2\n"
               "dpkg-deb -c cloth-sim_*.deb; dpkg-deb -f cloth-sim_*.deb Depends"),
            0)
      << err;
  for (const char* part : {"./usr/bin/sim", "man1/sim.1", "applications/cloth-sim.desktop", "completions/sim",
                           "doc/cloth-sim/format.md", "libglfw3", "libassimp", "libgl1"}) {
    EXPECT_THAT(out, HasSubstr(part));
  }
}

TEST_F(Packaging, BashCompletesCommandsFlagsFilesAndExamples) {
  folder.write("my flag.cloth", "");
  folder.write("my notes.txt", "");
  const auto completions = [&](const std::string& words) {
    EXPECT_EQ(sh("source '" CLOTH_SOURCE_DIR "/packaging/sim.bash'; COMP_WORDS=(sim " + words +
                 "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _sim; printf '%s|' \"${COMPREPLY[@]}\""),
              0);
    return out;
  };
  EXPECT_EQ(completions("ren"), "render|");
  EXPECT_EQ(completions("run --un"), "--until-rest|");
  EXPECT_EQ(completions("check my"), "my flag.cloth|");
  EXPECT_EQ(completions("hang"), "hanging.cloth|");
  EXPECT_EQ(completions("run a --up ''"), "y|z|");
}

}  // namespace
}  // namespace cloth
