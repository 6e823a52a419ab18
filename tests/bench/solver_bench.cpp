// The solvers' speed as ratios to peers in the same run. Fails if any cloth, a peer's too, misses HANG's
// quality.
#include <fmt/format.h>

#include <algorithm>

#include "engine/engine.hpp"
#include "formats/parser.hpp"
#include "hang.hpp"
#include "textbook_cloth.hpp"

namespace cloth::bench {
namespace {

constexpr int kRepeats = 9;

double medianOf(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

void compareRungeKutta() {
  constexpr int kSteps = 10;
  const Scene scene = parseScene("Size 128 128\nStuck 0 0\nStuck -1 0\n");
  Engine engine(scene, ThreadLimits{1});
  testing::TextbookCloth textbook(scene);
  const auto timeOf = [](auto& cloth) {
    return cpuMillisecondsOf([&] {
             for (int step = 0; step < kSteps; ++step) cloth.step();
           }) /
           kSteps;
  };
  double ours = HUGE_VAL;
  double theirs = HUGE_VAL;
  for (int repeat = 0; repeat < 20; ++repeat) {
    ours = std::min(ours, timeOf(engine));
    theirs = std::min(theirs, timeOf(textbook));
  }
  fmt::print(
      "Runge-Kutta step, 128x128, 1 thread: {:.3f} ms; textbook {:.3f} ms; {:.1f} times as fast (target "
      "8)\n\n",
      ours, theirs, theirs / ours);
}

bool printRow(const std::string& name, const HangResult& result, const HangResult& bullet,
              const char* target) {
  const HangQuality& quality = result.quality;
  fmt::print("{:<34}{:>9.2f}{:>9.1f}{:>9.1f}{:>8}{:>8.2f}{:>7.2f}{:>7.1f}{:>8.3f}  {}\n", name,
             result.milliseconds, result.substeps, bullet.milliseconds / result.milliseconds, target,
             100 * quality.worstMeanStretch, 100 * quality.worstPercentile99, 100 * quality.worstStretch,
             quality.lowestEarly, quality.passes() ? "ok" : "FAILS");
  return quality.passes();
}

struct HangRow {
  int size;
  bool limited;
  int threads;
  const char* target;
  bool isMesh = false;
  HangResult result = {};
  std::vector<double> times = {};

  std::string name() const {
    const std::string sheet = isMesh ? fmt::format("mesh of {}", size * size) : fmt::format("{0}x{0}", size);
    return fmt::format("{}{}, {} thread{}", sheet, limited ? ", Limit 0.001" : "", threads,
                       threads > 1 ? "s" : "");
  }
};

bool compareHang() {
  fmt::print("{:<34}{:>9}{:>9}{:>9}{:>8}{:>8}{:>7}{:>7}{:>8}\n", "HANG", "ms/frame", "substeps", "x Bullet",
             "target", "mean %", "p99 %", "max %", "lowest");
  const HangResult bullet = runBulletYardstick();
  bool good = printRow("Bullet 128x128, 1 thread", bullet, bullet, "");

  // A shared machine's speed drifts, so the rows take turns, and threads are compared between neighbouring
  // runs.
  std::array<HangRow, 8> rows{{{64, false, 1, ""},
                               {128, false, 1, "25"},
                               {128, true, 1, "100"},
                               {256, true, 1, ""},
                               {256, true, 2, "15"},
                               {64, false, 1, "96", true},
                               {128, false, 1, "14", true},
                               {128, false, 2, "", true}}};
  std::vector<double> gains;
  for (int repeat = 0; repeat < kRepeats; ++repeat) {
    for (HangRow& row : rows) {
      row.result =
          (row.isMesh ? runMeshHang : runHang)(row.size, row.limited ? "Limit 0.001" : "", row.threads);
      row.times.push_back(row.result.milliseconds);
    }
    gains.push_back(rows[3].result.clockMilliseconds / rows[4].result.clockMilliseconds);
  }
  for (HangRow& row : rows) {
    row.result.milliseconds = medianOf(row.times);
    good &= printRow(row.name(), row.result, bullet, row.target);
  }
  fmt::print("\nTwo threads at 256x256: {:.2f} times one (target 1.6); from {:.2f} to {:.2f}\n",
             medianOf(gains), std::ranges::min(gains), std::ranges::max(gains));
  return good;
}

}  // namespace
}  // namespace cloth::bench

int main() try {
  cloth::bench::compareRungeKutta();
  return cloth::bench::compareHang() ? 0 : 1;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
