#include "shell_fixture.hpp"

namespace cloth {
namespace {

using CompareFlag = Shell;

TEST_F(CompareFlag, SlowAFilmGoesOnPastABlowUp) {
  folder.write("a.cloth", "Size 6 6\nStuck 0 0\nMass 0.3\nNear 3000 8\nTime 0.01\n");
  ASSERT_EQ(sh("sim render a.cloth --compare 'euler, rk4' --frames 100 --fps 2 --size 320x180 --out f%d.png"),
            0)
      << err;
  EXPECT_THAT(
      out, ::testing::ContainsRegex(
               "euler, step 0.01 s: blew up at 0\\.[0-9]+ s.*runga-kutta, step 0.01 s: .*400 evaluations"));
  EXPECT_THAT(folder.names(), ElementsAre("a.cloth", "f0.png", "f1.png", "f2.png"));
  EXPECT_TRUE(folder.read("f1.png") != folder.read("f2.png"));
}

TEST_F(CompareFlag, ABadListIsToldBeforeAWindowOpens) {
  for (const auto& [flags, cause] :
       {std::pair{"hanging --compare 'euler, rk5'", "--compare: in 'rk5': Movement takes"},
        {"hanging --compare euler", "two to four"},
        {"hanging --compare euler,rk4 --plots speed", "no plot 'speed'"},
        {"hanging --plots error", "--compare"},
        {"--compare euler,rk4", "needs a FILE"}}) {
    EXPECT_EQ(sh(std::string("sim ") + flags), 2) << flags;
    EXPECT_THAT(err, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace cloth
