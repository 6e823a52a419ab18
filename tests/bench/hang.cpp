#include "hang.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <numeric>

#include "engine/engine.hpp"
#include "formats/parser.hpp"

namespace cloth::bench {

void HangQuality::observe(int frame, int size, std::span<const glm::vec3> positions) {
  std::vector<double> stretches;
  const auto add = [&](int from, int to) {
    stretches.push_back(std::max(glm::distance(positions[from], positions[to]) * (size - 1.0) - 1, 0.0));
  };
  for (int particle = 0; particle < size * size; ++particle) {
    if (particle % size + 1 < size) add(particle, particle + 1);
    if (particle / size + 1 < size) add(particle, particle + size);
    if (frame <= 32) lowestEarly = std::min(lowestEarly, double(positions[particle].y));
  }
  const double mean = std::accumulate(stretches.begin(), stretches.end(), 0.0) / double(stretches.size());
  const auto percentile = stretches.begin() + std::ssize(stretches) * 99 / 100;
  std::ranges::nth_element(stretches, percentile);
  worstMeanStretch = std::isfinite(mean) ? std::max(worstMeanStretch, mean) : HUGE_VAL;
  worstPercentile99 = std::max(worstPercentile99, *percentile);
  worstStretch = std::max(worstStretch, *std::max_element(percentile, stretches.end()));
}

std::string hangScene(int size) {
  return fmt::format(
      "Fabric cotton\nSize {0} {0}\nDensity 0.2\nStretch 10000\nShear 10\nBend 1e-6\nDamping 0\nAir 0\n"
      "SelfCollision off\nStuck 0 0\nStuck -1 0\n",
      size);
}

HangResult runHang(int size, const std::string& moreLines, int threads) {
  Engine engine(parseScene(hangScene(size) + moreLines), ThreadLimits{threads});
  HangResult result;
  // Judged afterwards, so that the judging does not empty the caches or put the other thread to sleep.
  std::vector<std::vector<glm::vec3>> frames;
  for (int frame = 0; frame < kHangFrames; ++frame) {
    StepReport report;
    const double cpu = cpuMillisecondsOf([&] { report = engine.step(); });
    result.milliseconds += (threads == 1 ? cpu : report.milliseconds) / kHangFrames;
    result.clockMilliseconds += report.milliseconds / kHangFrames;
    result.substeps += double(report.substeps) / kHangFrames;
    frames.push_back(engine.frame().positions);
  }
  for (int frame = 0; frame < kHangFrames; ++frame) result.quality.observe(frame + 1, size, frames[frame]);
  return result;
}

}  // namespace cloth::bench
