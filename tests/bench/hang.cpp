#include "hang.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <numeric>

#include "engine/engine.hpp"
#include "formats/parser.hpp"
#include "irregular_mesh.hpp"

namespace cloth::bench {

namespace {

const std::string kHangFabric =
    "Fabric cotton\nDensity 0.2\nStretch 10000\nShear 10\nBend 1e-6\nDamping 0\nAir 0\nSelfCollision off\n";

HangResult run(const std::string& scene, std::span<const HangEdge> edges, int threads) {
  Engine engine(parseScene(scene), ThreadLimits{threads});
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
  for (int frame = 0; frame < kHangFrames; ++frame) result.quality.observe(frame + 1, edges, frames[frame]);
  return result;
}

}  // namespace

std::vector<HangEdge> linksOfGrid(int size) {
  std::vector<HangEdge> links;
  const auto row = static_cast<std::uint32_t>(size);
  for (std::uint32_t particle = 0; particle < row * row; ++particle) {
    if (particle % row + 1 < row) links.push_back({particle, particle + 1, 1 / (size - 1.0)});
    if (particle / row + 1 < row) links.push_back({particle, particle + row, 1 / (size - 1.0)});
  }
  return links;
}

void HangQuality::observe(int frame, std::span<const HangEdge> edges, std::span<const glm::vec3> positions) {
  std::vector<double> stretches;
  for (const auto& [from, to, rest] : edges)
    stretches.push_back(std::max(glm::distance(positions[from], positions[to]) / rest - 1, 0.0));
  if (frame <= 32) {
    for (const glm::vec3 position : positions) lowestEarly = std::min(lowestEarly, double(position.y));
  }
  const double mean = std::accumulate(stretches.begin(), stretches.end(), 0.0) / double(stretches.size());
  const auto percentile = stretches.begin() + std::ssize(stretches) * 99 / 100;
  std::ranges::nth_element(stretches, percentile);
  worstMeanStretch = std::isfinite(mean) ? std::max(worstMeanStretch, mean) : HUGE_VAL;
  worstPercentile99 = std::max(worstPercentile99, *percentile);
  worstStretch = std::max(worstStretch, *std::max_element(percentile, stretches.end()));
}

std::string hangScene(int size) {
  return kHangFabric + fmt::format("Size {0} {0}\nStuck 0 0\nStuck -1 0\n", size);
}

HangResult runHang(int size, const std::string& moreLines, int threads) {
  return run(hangScene(size) + moreLines, linksOfGrid(size), threads);
}

HangResult runMeshHang(int size, const std::string& moreLines, int threads) {
  const testing::IrregularMesh mesh = testing::irregularSheet({size, size}, {1, 1});
  std::vector<HangEdge> edges;
  mesh.forEachEdge([&](std::uint32_t from, std::uint32_t to) {
    edges.push_back({from, to, glm::distance(mesh.vertices[from], mesh.vertices[to])});
  });
  const ScratchFolder folder;
  const std::string pins = fmt::format("Stuck vertex 0\nStuck vertex {}\n", size - 1);
  return run(kHangFabric + mesh.shapeLine(folder) + pins + moreLines, edges, threads);
}

}  // namespace cloth::bench
