#include "viewer/compare/comparison.hpp"

#include <gmock/gmock.h>

#include <complex>
#include <numbers>

#include "cloth/error.hpp"
#include "formats/parser.hpp"
#include "viewer/compare/axis.hpp"
#include "viewer/compare/comparison_runner.hpp"
#include "viewer/compare/plot_choice.hpp"

namespace cloth {
namespace {

using ::testing::DoubleNear;
using ::testing::ElementsAre;
using ::testing::Pointwise;

/// Its period is one second, and its amplitude 0.5.
const std::string kOneSpring =
    "Size 1 2\nDirection x -y\nStuck 0 0\nPos 0 1 0 -1.5 0\nMass 1\nNear 39.4784176 0\nG 0\nDrag 0\nTime "
    "0.05\n";

ComparisonState comparedFor(const std::string& text, std::string_view methods, int steps) {
  const Scene scene = parseScene(text);
  Comparison comparison(scene, parseMethods(methods, scene), std::make_shared<ThreadPool>(ThreadLimits{1}));
  for (int step = 0; step < steps; ++step) comparison.step();
  return comparison.state();
}

TEST(Compare, ReadingsOfASpringAreThoseOfTheory) {
  const ComparisonState state =
      comparedFor(kOneSpring + "At 0.2 Movement implicit", "euler 4, euler 8, rk4", 23);
  const double omega = 2 * std::numbers::pi;
  for (const int run : {0, 1}) {
    // Each of Euler's steps multiplies the state by 1 + iωh.
    const int substeps = 4 << run;
    const std::complex<double> factor =
        std::pow(std::complex<double>(1, omega * 0.05 / substeps), 23 * substeps);
    const RunReading& last = state.runs[run].readings.back();
    EXPECT_NEAR(last.error, 0.5 * std::abs(factor.real() - std::cos(omega * 1.15)), 1e-5);
    EXPECT_NEAR(last.energy, omega * omega / 8 * std::norm(factor), 1e-4);
    EXPECT_EQ(last.evaluations, 23 * substeps);
  }
  EXPECT_EQ(state.runs[0].name, "euler, step 0.0125 s");
  EXPECT_EQ(state.runs[2].readings.back().evaluations, 4 * 23);
  EXPECT_NEAR(state.reference.frame.positions[1].y, -1 - 0.5 * std::cos(omega * 1.15), 1e-6);
}

TEST(Compare, ARunThatBlowsUpStopsWhereItWouldAloneAndTheOthersGoOn) {
  const std::string text = "Size 6 6\nStuck 0 0\nMass 0.3\nNear 3000 8\nTime 0.01\n";
  Engine alone(parseScene(text + "Movement euler"));
  while (alone.stepCount() < 150 && !alone.step().blewUp) {
  }
  const ComparisonState state = comparedFor(text, "euler, rk4", 150);
  EXPECT_NEAR(state.runs[0].blewUpAt.value_or(0), alone.time() + 0.01, 1e-9);
  EXPECT_EQ(state.runs[0].frame.positions, alone.positions());
  EXPECT_EQ(state.runs[0].readings.back().time, alone.time());
  EXPECT_FALSE(state.runs[1].blewUpAt);
  EXPECT_EQ(state.runs[1].frame.step, 150);
}

TEST(Compare, ALongRunKeepsEvenlySpacedReadingsAndItsLatest) {
  const std::vector<RunReading> readings = comparedFor(kOneSpring, "rk4, verlet", 4099).runs[0].readings;
  ASSERT_EQ(readings.size(), 1026U);
  for (int i = 0; i < 1025; ++i) ASSERT_EQ(readings[i].evaluations, 4 * 4 * i);
  EXPECT_EQ(readings.back().evaluations, 4 * 4099);
}

TEST(Compare, ItsListsReadBackAsTheyArePrinted) {
  const Scene scene = parseScene("Substeps 3");
  const std::vector<Method> methods = parseMethods("Euler adaptive,rk4 8, verlet auto", scene);
  EXPECT_THAT(methods, ElementsAre(Method{Movement::Euler, 3, true}, Method{Movement::RungeKutta, 8},
                                   Method{Movement::Verlet, std::nullopt}));
  EXPECT_EQ(parseMethods(printMethods(methods), Scene{}), methods);
  for (const char* bad : {"euler", "euler, rk5", "euler 0, rk4", "euler,,rk4", "rk4, rk4, rk4, rk4, rk4"})
    EXPECT_THROW(parseMethods(bad, scene), InputError) << bad;
  for (const char* plots : {"none", "log energy, error", "evaluations"})
    EXPECT_EQ(printPlots(parsePlots(plots)), plots);
  EXPECT_THROW(parsePlots("energy, log"), InputError);
}

TEST(Compare, AxesHaveRoundTicks) {
  const auto near = [](const std::vector<double>& ticks) { return Pointwise(DoubleNear(1e-12), ticks); };
  const Axis linear(std::array{-0.3, 0.9, std::nan("")}, false);
  EXPECT_THAT(linear.ticks(4), near({0, 0.5}));
  EXPECT_NEAR(linear.shareOf(0), 0.25, 1e-12);
  const Axis log(std::array{0.0, 2e-3, 5.0}, true);
  EXPECT_THAT(log.ticks(9), near({1e-3, 1e-2, 0.1, 1, 10}));
  EXPECT_NEAR(log.shareOf(0.1), 0.5, 1e-12);
  EXPECT_FALSE(std::isfinite(log.shareOf(0)));
  EXPECT_THAT(Axis(std::array{-30.0, 700.0}, true).ticks(9), near({-100, -10, -1, 0, 1, 10, 100, 1000}));
  EXPECT_THAT(Axis(std::array{0.0, 0.0}, false).ticks(1), near({0, 1}));
}

TEST(CompareThreads, TheRunnerStepsOnRequestAndStartsAgain) {
  std::atomic<int> news = 0;
  ComparisonRunner runner(std::make_shared<ThreadPool>(ThreadLimits{2}), [&] {
    ++news;
    news.notify_one();
  });
  const auto after = [&](int count) {
    for (int seen = news; seen < count; seen = news) news.wait(seen);
    return runner.latest().state;
  };
  const auto scene = std::make_shared<const Scene>(parseScene(kOneSpring));
  runner.start(scene, parseMethods("euler, rk4", *scene));
  runner.singleStep();
  runner.singleStep();
  EXPECT_EQ(after(3)->step, 2);
  runner.start(scene, parseMethods("euler, rk4, verlet", *scene));
  EXPECT_EQ(after(4)->step, 0);
  runner.setPaused(false);
  EXPECT_GE(after(6)->runs.at(2).frame.step, 2);
}

}  // namespace
}  // namespace cloth
