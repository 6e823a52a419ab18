// Of N samples, the last B fade into the first B, which are then dropped. So the loop's last sample is all
// but sample B - 1, and its first is sample B.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "formats/export/sample_spool.hpp"
#include "formats/export/timing/mixed_frame.hpp"
#include "formats/export/timing/retiming.hpp"

namespace cloth {
namespace {

constexpr double kLongestBlendSeconds = 2;
/// These two bound the search for the best blend.
constexpr std::size_t kLongestBlendSamples = 480;
constexpr std::size_t kComparedVertices = 200;

/// It leaves 0 and reaches 1 with no slope, so that the speed does not jump at either end.
double fadeWeight(std::size_t index, std::size_t blend) {
  return glm::smoothstep(0.0, 1.0, static_cast<double>(index + 1) / static_cast<double>(blend + 1));
}

class Looper final : public Exporter {
 public:
  Looper(std::unique_ptr<Exporter> file, const std::filesystem::path& path, ExportOptions options)
      : file_(std::move(file)), name_(path.string()), spool_(path), options_(std::move(options)) {}

  void add(const Sample& sample) override { spool_.add(sample); }

  void finish() override {
    const std::size_t blend = bestBlend();
    const std::size_t length = spool_.size() - blend;
    for (std::size_t i = 0; i < length; ++i) {
      Sample sample = spool_.at(blend + i);
      if (blend + i >= length) fade(sample, blend + i - length, blend);
      sample.frame.step -= static_cast<std::int64_t>(blend);
      file_->add(sample);
    }
    file_->finish();
    options_.tell(blend == 0 ? fmt::format("'{}' is too short to blend into a loop", name_)
                             : fmt::format("'{}' is a loop of {} samples; the blend used up {} more", name_,
                                           length, blend));
  }

 private:
  void fade(Sample& sample, std::size_t index, std::size_t blend) {
    const Frame early = spool_.at(index).frame;
    sample.fade.weight = fadeWeight(index, blend);
    sample.frame = mixedFrame(std::move(sample.frame), early, sample.fade.weight);
    for (const ObstaclePose& pose : early.obstacles) sample.fade.ages.push_back(pose.age);
  }

  std::vector<glm::vec3> comparedPoints(std::size_t index) {
    const Frame frame = spool_.at(index).frame;
    const std::vector<std::uint32_t>& vertices = frame.layout().exported;
    const std::size_t count = std::min(vertices.size(), kComparedVertices);
    std::vector<glm::vec3> points(count);
    // Steps of the golden ratio spread over a grid, where even ones might follow a single column.
    for (std::size_t i = 0; i < count; ++i) {
      const double share = std::fmod(0.6180339887 * static_cast<double>(i + 1), 1.0);
      points[i] =
          frame.positions[vertices[static_cast<std::size_t>(share * static_cast<double>(vertices.size()))]];
    }
    return points;
  }

  /// Waves that are out of step flatten each other. So this is the length, of up to a third of the run, at
  /// which the end is most like the start.
  std::size_t bestBlend() {
    const std::size_t samples = spool_.size();
    std::size_t longest = std::min(samples / 3, kLongestBlendSamples);
    while (longest > 1 && spool_.timeAt(longest - 1) - spool_.timeAt(0) > kLongestBlendSeconds) --longest;
    std::vector<std::vector<glm::vec3>> head(longest);
    std::vector<std::vector<glm::vec3>> tail(longest);
    for (std::size_t i = 0; i < longest; ++i) {
      head[i] = comparedPoints(i);
      tail[i] = comparedPoints(samples - longest + i);
    }
    std::size_t best = 0;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t blend = longest / 3 + 1; blend <= longest; ++blend) {
      double squares = 0;
      for (std::size_t i = 0; i < blend; ++i) {
        const double share = fadeWeight(i, blend) * (1 - fadeWeight(i, blend));
        for (std::size_t point = 0; point < head[i].size(); ++point) {
          const glm::dvec3 apart = head[i][point] - tail[longest - blend + i][point];
          squares += share * glm::dot(apart, apart) / static_cast<double>(blend + 1);
        }
      }
      if (squares >= least) continue;
      least = squares;
      best = blend;
    }
    return best;
  }

  std::unique_ptr<Exporter> file_;
  std::string name_;
  SampleSpool spool_;
  ExportOptions options_;
};

}  // namespace

std::unique_ptr<Exporter> looped(std::unique_ptr<Exporter> file, const std::filesystem::path& path,
                                 const ExportOptions& options) {
  return std::make_unique<Looper>(std::move(file), path, options);
}

}  // namespace cloth
