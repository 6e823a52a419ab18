// `fast` with its default settings must take whatever a user throws at it.
#include <fmt/format.h>

#include <random>

#include "running.hpp"

namespace cloth::testing {
namespace {

/// The parameter turns self collision on.
class Robustness : public ::testing::TestWithParam<bool> {
 protected:
  static std::string scene(const std::string& lines) {
    return lines + (GetParam() ? "\nSelfCollision on\n" : "\nSelfCollision off\n");
  }

  /// Finite is not enough: it must still be cloth.
  static void expectSound(const std::string& lines, int steps, double mostSpeed, double mostMeanStretch) {
    const std::string text = scene(lines);
    Engine engine = engineOf(text);
    for (int step = 0; step < steps; ++step) {
      ASSERT_FALSE(engine.step().blewUp) << text;
      ASSERT_LT(fastestSpeed(engine), mostSpeed) << "step " << step << " of\n" << text;
      ASSERT_LT(engine.measure().stretchMean, mostMeanStretch) << "step " << step << " of\n" << text;
    }
  }
};

INSTANTIATE_TEST_SUITE_P(Alone, Robustness, ::testing::Values(false));
INSTANTIATE_TEST_SUITE_P(SelfCollidingSlow, Robustness, ::testing::Values(true));

const std::string kTwoPins = "Fabric cotton\nSize 32 32\nStuck 0 0\nStuck -1 0\n";

TEST_P(Robustness, VeryLight) { expectSound(kTwoPins + "Density 0.001", 120, 10, 0.01); }
TEST_P(Robustness, VeryStiff) { expectSound(kTwoPins + "Stretch 1e8", 120, 15, 0.01); }
TEST_P(Robustness, BoardWithHoles) {
  expectSound(kTwoPins + "Bend 0.1\nPunch 10 12 4\nHole 20 5..25\nCut 0 28.5 12 28.5", 120, 25, 0.01);
}
TEST_P(Robustness, LongSteps) { expectSound(kTwoPins + "Time 0.2", 15, 15, 0.01); }
TEST_P(Robustness, Storm) { expectSound(kTwoPins + "Wind 1 0.2 0.4 30\nGust 5 1", 120, 120, 0.03); }
TEST_P(Robustness, Ribbon) { expectSound(kTwoPins + "Size 2 200\nDimensions 0.005 1", 120, 30, 0.01); }
TEST_P(Robustness, PinsPulledBeyondTheLimit) {
  for (const double pull : {0.3, 0.5})
    expectSound(kTwoPins + fmt::format("Limit 0.001\nRamp 0 1 Move -1 0 {} 0 0", pull), 120, 6, 0.1);
}

TEST_P(Robustness, AKilometreFromTheOriginMovesAsAtIt) {
  std::vector<glm::vec3> far = afterSteps(scene(kTwoPins + "Base 1000 1000 -1000"), 30).frame().positions;
  for (glm::vec3& position : far) position -= glm::vec3(1000, 1000, -1000);
  EXPECT_LT(largestGap(far, afterSteps(scene(kTwoPins), 30).frame().positions), 2e-3);
  expectSound(kTwoPins + "Base 1000 1000 -1000", 120, 15, 0.01);
}

TEST_P(Robustness, DegenerateGridsUnderEveryIntegrator) {
  for (const std::string& movement : kMovingIntegrators) {
    for (const char* size : {"1 1", "1 9", "9 1", "2 2"}) {
      expectSound(fmt::format("Size {}\nStuck 0 0\nBend 1\nLimit 0.1\nWind 1 1 1 1\nSubsteps 8\nMovement {}",
                              size, movement),
                  20, 30, 0.1);
    }
    expectSound("Size 3 3\nPos * * 0 0 0\nSubsteps 8\nMovement " + movement, 20, 200, 2);
  }
}

std::string randomScene(std::mt19937& random) {
  const auto below = [&](int count) { return static_cast<int>(random() % count); };
  const auto between = [&](double low, double high) {
    return low * std::pow(high / low, below(1001) / 1000.0);
  };
  const std::array fabrics{"silk", "cotton", "knit", "tissue", "wool", "denim", "canvas"};
  const std::array pins{"0 0", "* 0", "0 *", "0 0\nStuck -1 0", "0 0\nStuck -1 -1", "* 0..1"};
  const std::array directions{"x z", "x -y", "z y", "1 1 0 0 1 1"};
  std::string text = fmt::format("Fabric {}\n", fabrics[below(7)]);
  const auto add = [&](int percent, const char* name, auto... values) {
    if (below(100) >= percent) return;
    text += name;
    ((text += fmt::format(" {}", values)), ...);
    text += '\n';
  };
  // In braces, which fix the order of the draws.
  const glm::ivec2 size{2 + below(30), 2 + below(30)};
  add(100, "Size", size.x, size.y);
  const double width = between(0.2, 3);
  add(100, "Dimensions", width, width * between(0.3, 3));
  add(100, "Stuck", pins[below(6)]);
  add(100, "Direction", directions[below(4)]);
  add(30, "Density", between(0.005, 1));
  add(30, "Stretch", between(500, 1e7));
  add(30, "Shear", between(1, 1e4));
  add(30, "Bend", between(1e-7, 0.1));
  add(30, "Damping", between(1e-4, 0.1));
  add(30, "Limit", between(0.001, 0.1));
  add(20, "Breaking", between(1.11, 1.5));
  add(30, "Air 0\n#");
  add(30, "Air 1.2\nWind 1 0.1 0.5", between(1, 20));
  add(30, "Time", between(0.005, 0.05));
  add(30, "Punch 5 5", between(1, 4));
  add(20, "At 0.3 Cut -1 1.5 20", between(1, 20));
  return text;
}

TEST_P(Robustness, RandomScenesSlow) {
  std::mt19937 random(1);
  for (int count = 0; count < 80; ++count) expectSound(randomScene(random), 60, 150, 0.5);
}

}  // namespace
}  // namespace cloth::testing
