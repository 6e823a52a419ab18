// Ten minutes of seeded random input. It is too long for every run, so scripts/soak runs it.
#include <random>
#include <span>

#include "built_shapes.hpp"
#include "formats/cloth/printer.hpp"
#include "tiny_png.hpp"
#include "window_fixture.hpp"

// The test asks glibc how much of the heap is in use.
#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 33
#include <malloc.h>

namespace cloth {
namespace {

constexpr std::array kSoakKeys{"m",
                               "x",
                               "p",
                               "p",
                               "space",
                               "d",
                               "c",
                               "o",
                               "n",
                               "b",
                               "f",
                               "a",
                               "r",
                               "k",
                               "t",
                               "s",
                               "h",
                               "g",
                               "l",
                               "0",
                               "1",
                               "2",
                               "3",
                               "4",
                               "5",
                               "comma",
                               "period",
                               "Left",
                               "Right",
                               "Up",
                               "Down",
                               "Return",
                               "shift+Return",
                               "F1",
                               "Tab",
                               "Tab",
                               "Escape",
                               "ctrl+s",
                               "F12",
                               "6",
                               "7",
                               "w",
                               "e",
                               "ctrl+z",
                               "ctrl+z",
                               "ctrl+z",
                               "ctrl+shift+z",
                               "ctrl+d",
                               "Delete"};
constexpr std::array kSoakScenes{
    "Size 14 14\nStuck 0 0\nStuck -1 0\nBreaking 2\nSphere 6 -8 6 4\n",
    "Fabric silk\nSize 16 16\nDirection x -y\nStuck 0 *\nPole 0 1 0 0 -2 0 0.01\nRamp 0 2 Wind 1 0 0 "
    "6\nFloor -2\n",
    "Fabric denim\nSize 9 9\nCloth\nOutline disc\nCloth\nBase 0 0.2 0\nStuck 0 0\nBox 0.5 -0.4 0.5 0.4 0.4 "
    "0.4 spin 0 1 0\n",
    "Size 1 7\nStuck 0 0\nKS 1e6\n",
    "Size 3\nStuk\n",
    "Fabric cotton\nCloth\nShape square.obj rotate 90 0 0\nStuck box -1 0.4 -1 1 1 1\nCloth\nSize 8 8\nBase "
    "-0.5 0 0.1\n"
    "Floor -1  # a mesh beside a grid\n",
    "Fabric wool\nShape square.obj rotate 90 0 0 offset 0 1 -0.15\nMesh mannequin.glb play walk loop\n"
    "Attach box -0.2 1.4 -1 0.2 2 1 to 0\nFloor 0\n",
    "Fabric cotton\nPattern t-shirt.json\nDistance 0.04\nMesh mannequin.glb play walk from 3.5 loop\n",
};

/// Over nine minutes. It leaves room for a few more variants of shaders, which the driver makes as it needs
/// them.
constexpr double kMostGrowthMegabytes = 3;

double heapMegabytes() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

class SoakSlow : public WindowSlow {
 protected:
  /// The driver compiles a shader for each look on first use, and keeps it.
  void showEveryLook() {
    folder.write("tiny.png", tinyPng());
    folder.write("square.obj", testing::asObj(testing::irregularSquare(8, 1)));
    for (const char* shading : {"phong", "diffuse", "fabric", "normals", "strain"}) {
      for (const char* lines : {"Floor -1\nColor background 0 0 0", "Texture tiny.png"}) {
        load(fmt::format("Fabric silk\nSize 9 9\nHole 4 4\nSphere 0 -1 0 0.3\nShading {}\n{}", shading,
                         lines));
        for (const char* key : {"b", "d", "d", "d", "o", "o", "o", "n", "n"}) xdo(fmt::format("key {}", key));
      }
    }
    for (const char* withFigure : std::span(kSoakScenes).last(2)) {
      load(withFigure);
      click(size_ / 3);
    }
  }

  void load(const std::string& text) {
    // One at a time: a field that has the keyboard lets go of it only in the next picture.
    for (const char* key : {"Escape", "Escape", "Escape", "l"}) xdo(fmt::format("key {}", key));
    folder.write("flag.cloth", text);
    enterText("flag.cloth");
  }

  /// The history, the recording and the window's buffers grow and shrink with use. With the same small scene
  /// at its start in the same window, they are out of the count.
  double heapAtRest() {
    resize(kWindow);
    load(kSoakScenes[1]);
    EXPECT_EQ(app().frame().positions.size(), 16U * 16U) << "another scene would be weighed";
    xdo("key p r");
    EXPECT_TRUE(runUntil([&] { return !app().exportJob && !app().drafts().busy(); }));
    if (!app().showPanel) xdo("key Tab");  // without it, the picture and its buffers are larger
    EXPECT_EQ(app().now().lastKept, 0);
    const double megabytes = heapMegabytes();
    xdo("key p");
    return megabytes;
  }

  void resize(glm::ivec2 size) {
    size_ = size;
    xdo(fmt::format("windowsize {} {} {}", windowId(), size.x, size.y));
  }

  void actAtRandom() {
    const int action = below(100);
    if (app().fileRequest) {
      // Only names in the scratch folder: a stray click could wander off and replace a real file.
      enterText(
          std::array{"flag.cloth", "new.cloth", "new.csv", "new.glb", "tiny.png", "square.obj"}[below(6)]);
      xdo("key Escape");
    } else if (action < 40) {
      xdo(fmt::format("key {}", kSoakKeys[below(kSoakKeys.size())]));
    } else if (const auto handles = viewer->mouse().gizmo().handles(); action < 52 && !handles.empty()) {
      const glm::ivec2 from =
          glm::clamp(glm::ivec2(handles[below(handles.size())].path.back()), glm::ivec2(0), size_);
      drag(from, glm::max(from + somewhere() / 4 - size_ / 8, 0));
    } else if (action < 65) {
      const glm::ivec2 from = somewhere();
      const glm::ivec2 to = somewhere();
      drag(from, to, std::array{1, 1, 1, 2, 3}[below(5)]);
    } else if (action < 85) {
      click(somewhere());
    } else if (action < 93) {
      xdo(fmt::format("click --repeat 3 --delay 1 {}", 4 + below(2)));
    } else if (action < 99) {
      rename(folder.write("next", kSoakScenes[below(kSoakScenes.size())]), folder / "flag.cloth");
    } else {
      resize({50 + below(900), 50 + below(600)});
    }
  }

 private:
  int below(std::size_t count) { return static_cast<int>(random_() % count); }
  glm::ivec2 somewhere() { return {below(size_.x), below(size_.y)}; }

  std::mt19937 random_{static_cast<unsigned>(::testing::UnitTest::GetInstance()->random_seed())};
  glm::ivec2 size_ = kWindow;
};

TEST_F(SoakSlow, DISABLED_TenMinutesOfRandomInputBringNoCrashHangOrGrowth) {
  open(kSoakScenes[1]);
  showEveryLook();
  std::vector<double> atRest{heapAtRest()};
  fmt::print("heap at rest: {:.2f} MB\n", atRest.back());
  int actions = 0;
  for (int minute = 1; minute <= 10; ++minute) {
    double most = 0;
    const auto end = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    for (; std::chrono::steady_clock::now() < end; ++actions) {
      actAtRandom();
      ASSERT_FALSE(HasFailure() || quit) << "after " << actions << " actions, in\n"
                                         << printScene(*app().frame().scene);
      most = std::max(most, heapMegabytes());
    }
    atRest.push_back(heapAtRest());
    fmt::print("minute {}: {} actions; heap at most {:.0f} MB, at rest {:.2f} MB\n", minute, actions, most,
               atRest.back());
    std::fflush(stdout);
    EXPECT_LT(most, atRest.back() + History::kBudget / 1e6 + 100) << "the history, and the pictures' buffers";
  }
  // In the first minute the driver is still filling its caches.
  EXPECT_LT(atRest.back() - atRest[1], kMostGrowthMegabytes);
}

}  // namespace
}  // namespace cloth

#endif
