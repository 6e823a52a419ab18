// Ten minutes of seeded random input. It is too long for every run:
//   window_tests --gtest_also_run_disabled_tests --gtest_filter='*Soak*' --gtest_random_seed=1
#include <sys/resource.h>

#include <random>

#include "window_fixture.hpp"

namespace cloth {
namespace {

constexpr std::array kSoakKeys{
    "m",  "x",   "p",   "p",      "space",  "d",    "c",     "o",  "n",    "b",      "f",
    "a",  "r",   "k",   "t",      "s",      "h",    "g",     "l",  "0",    "1",      "2",
    "3",  "4",   "5",   "comma",  "period", "Left", "Right", "Up", "Down", "Return", "shift+Return",
    "F1", "Tab", "Tab", "Escape", "ctrl+s", "F12"};
constexpr std::array kSoakScenes{
    "Size 14 14\nStuck 0 0\nStuck -1 0\nBreaking 2\nSphere 6 -8 6 4\n",
    "Fabric silk\nSize 16 16\nDirection x -y\nStuck 0 *\nPole 0 1 0 0 -2 0 0.01\nRamp 0 2 Wind 1 0 0 "
    "6\nFloor -2\n",
    "Fabric denim\nSize 9 9\nCloth\nOutline disc\nCloth\nBase 0 0.2 0\nStuck 0 0\nBox 0.5 -0.4 0.5 0.4 0.4 "
    "0.4 spin 0 1 0\n",
    "Size 1 7\nStuck 0 0\nKS 1e6\n",
    "Size 3\nStuk\n",
};

long peakMegabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss / 1024;
}

TEST_F(WindowSlow, DISABLED_Soak) {
  std::mt19937 random(::testing::UnitTest::GetInstance()->random_seed());
  const auto below = [&](std::size_t count) { return static_cast<int>(random() % count); };
  glm::ivec2 size = kWindow;
  const auto somewhere = [&] { return glm::ivec2{below(size.x), below(size.y)}; };
  open(kSoakScenes[1]);
  const std::string window = windowId();
  int actions = 0;
  for (int minute = 1; minute <= 10; ++minute) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    for (; std::chrono::steady_clock::now() < end; ++actions) {
      const int action = below(100);
      if (app().fileRequest) {
        // Only names in the scratch folder: a stray click could wander off and replace a real file.
        enterText(std::array{"flag.cloth", "new.cloth", "new.csv", "new.glb"}[below(4)]);
        xdo("key Escape");
      } else if (action < 40) {
        xdo(fmt::format("key {}", kSoakKeys[below(kSoakKeys.size())]));
      } else if (action < 65) {
        const glm::ivec2 from = somewhere();
        drag(from, somewhere(), std::array{1, 1, 1, 2, 3}[below(5)]);
      } else if (action < 85) {
        click(somewhere());
      } else if (action < 95) {
        xdo(fmt::format("click --repeat 3 --delay 1 {}", 4 + below(2)));
      } else if (action < 98) {
        rename(folder.write("next", kSoakScenes[below(kSoakScenes.size())]), folder / "flag.cloth");
      } else {
        size = {50 + below(900), 50 + below(600)};
        xdo(fmt::format("windowsize {} {} {}", window, size.x, size.y));
      }
      ASSERT_FALSE(HasFailure() || quit) << "after " << actions << " actions";
    }
    fmt::print("minute {}: {} actions, at most {} MB\n", minute, actions, peakMegabytes());
    std::fflush(stdout);
  }
  EXPECT_LT(peakMegabytes(), 512 + 400) << "the history, and Mesa";
}

}  // namespace
}  // namespace cloth
