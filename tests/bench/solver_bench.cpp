// The solvers' speed as ratios to peers in the same run. Fails if any cloth, a peer's too, misses HANG's
// quality.
#include <fmt/core.h>

#include <algorithm>

#include "engine.hpp"
#include "hang.hpp"
#include "parallel.hpp"
#include "parser.hpp"
#include "textbook_cloth.hpp"

namespace cloth::bench {
namespace {

constexpr int kRepeats = 5;

/// The machine's other work only ever adds time, so the fastest of several runs is the truest.
template <typename Run>
HangResult fastestOf(int repeats, const Run& run) {
  HangResult best = run();
  while (--repeats > 0) best.milliseconds = std::min(best.milliseconds, run().milliseconds);
  return best;
}

void compareRungeKutta() {
  constexpr int kSteps = 10;
  setThreadCount(1);
  const Scene scene = parseScene("Size 128 128\nStuck 0 0\nStuck -1 0\n");
  Engine engine(scene);
  testing::TextbookCloth textbook(scene);
  const auto timeOf = [](auto& cloth) {
    return millisecondsOf([&] {
             for (int step = 0; step < kSteps; ++step) cloth.step();
           }) /
           kSteps;
  };
  double ours = HUGE_VAL;
  double theirs = HUGE_VAL;
  for (int repeat = 0; repeat < 4 * kRepeats; ++repeat) {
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

bool compareHang() {
  fmt::print("{:<34}{:>9}{:>9}{:>9}{:>8}{:>8}{:>7}{:>7}{:>8}\n", "HANG", "ms/frame", "substeps", "x Bullet",
             "target", "mean %", "p99 %", "max %", "lowest");
  const HangResult bullet = runBulletYardstick();
  bool good = printRow("Bullet 128x128, 1 thread", bullet, bullet, "");
  const auto row = [&](int size, bool limited, int threads, const char* target) {
    const HangResult result =
        fastestOf(kRepeats, [&] { return runHang(size, limited ? "Limit 0.001" : "", threads); });
    const std::string name = fmt::format("{0}x{0}{1}, {2} thread{3}", size, limited ? ", Limit 0.001" : "",
                                         threads, threads > 1 ? "s" : "");
    good &= printRow(name, result, bullet, target);
    return result.milliseconds;
  };
  row(64, false, 1, "");
  row(128, false, 1, "25");
  row(128, true, 1, "100");
  const double alone = row(256, true, 1, "");
  const double together = row(256, true, 2, "15");
  fmt::print("\nTwo threads at 256x256: {:.2f} times one (target 1.6)\n", alone / together);
  return good;
}

}  // namespace
}  // namespace cloth::bench

int main() {
  cloth::bench::compareRungeKutta();
  return cloth::bench::compareHang() ? 0 : 1;
}
