#include "formats/export/gltf/morph_plan.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "geometry/bounds.hpp"

namespace cloth {
namespace {

/// Players keep the targets as the layers of a texture, and OpenGL promises no more.
constexpr std::size_t kMostMorphTargets = 256;
/// Bytes of floats. A .glb counts its own in 32 bits.
constexpr std::size_t kMostMorphBytes = std::size_t{1} << 30;
constexpr std::size_t kSmallMorphBytes = std::size_t{1} << 20;
/// As shares of the mesh's size: how far a dropped sample, and a rounded one, may lie from the truth.
constexpr float kDroppingError = 1.0F / 2000;
constexpr float kRoundingError = 1.0F / 400;
constexpr std::size_t kLongestKeyGap = 12;

float sizeOfPose(const MeshPose& pose) {
  Bounds bounds;
  for (const glm::vec3 point : pose.positions) bounds.add(toFloat4(point));
  return 2 * glm::length(bounds.halfSize());
}

std::vector<std::size_t> evenKeys(std::size_t samples, std::size_t stride) {
  std::vector<std::size_t> keys;
  for (std::size_t key = 0; key + 1 < samples; key += stride) keys.push_back(key);
  keys.push_back(samples - 1);
  return keys;
}

/// Whether straight lines from the first of `run` to its last pass near all the others.
bool isStraightRun(std::span<const MeshPose> run, std::span<const float> times, float tolerance) {
  for (std::size_t i = 1; i + 1 < run.size(); ++i) {
    const float share = (times[i] - times[0]) / (times[run.size() - 1] - times[0]);
    for (std::size_t vertex = 0; vertex < run[i].positions.size(); ++vertex) {
      const glm::vec3 line = glm::mix(run.front().positions[vertex], run.back().positions[vertex], share);
      if (glm::distance(line, run[i].positions[vertex]) > tolerance) return false;
    }
  }
  return true;
}

std::vector<std::size_t> neededKeys(const MeshSamples& samples, float tolerance) {
  std::vector<std::size_t> keys{0};
  std::vector<MeshPose> run;  // from the last key on
  for (std::size_t i = 0; i < samples.times.size(); ++i) {
    run.push_back({samples.at(i).positions, {}});
    if (run.size() <= kLongestKeyGap + 1 &&
        isStraightRun(run, std::span(samples.times).subspan(keys.back()), tolerance))
      continue;
    keys.push_back(i - 1);
    run.erase(run.begin(), run.end() - 2);
  }
  keys.push_back(samples.times.size() - 1);
  return keys;
}

/// Along any one axis.
float longestKeyStep(const MeshSamples& samples, std::span<const std::size_t> keys) {
  float longest = 0;
  MeshPose before = samples.at(keys.front());
  for (const std::size_t key : keys.subspan(1)) {
    MeshPose pose = samples.at(key);
    for (std::size_t vertex = 0; vertex < pose.positions.size(); ++vertex)
      longest = std::max(longest,
                         largestOf3(toFloat4(glm::abs(pose.positions[vertex] - before.positions[vertex]))));
    before = std::move(pose);
  }
  return longest;
}

}  // namespace

MorphPlan planMorphs(const MeshSamples& samples, bool exact) {
  const MeshPose first = samples.at(0);
  const std::size_t steps = samples.times.size() - 1;
  const std::size_t bytesPerTarget = 2 * sizeof(glm::vec3) * first.positions.size();
  MorphPlan plan;
  plan.mostTargets = std::clamp<std::size_t>(kMostMorphBytes / bytesPerTarget, 1, kMostMorphTargets);
  plan.stride = std::max<std::size_t>((steps + plan.mostTargets - 1) / plan.mostTargets, 1);
  plan.keys = evenKeys(samples.times.size(), plan.stride);
  if (exact || (plan.keys.size() - 1) * bytesPerTarget <= kSmallMorphBytes) return plan;

  const float size = sizeOfPose(first);
  if (std::vector<std::size_t> keys = neededKeys(samples, kDroppingError * size);
      keys.size() <= plan.mostTargets + 1) {
    plan.error = keys.size() <= steps ? kDroppingError * size : 0;
    plan.keys = std::move(keys);
    plan.stride = 1;
  }
  // A step also makes up for the rounding of the one before, so it needs a little room.
  const float range = std::max(longestKeyStep(samples, plan.keys) * 127 / 126, kDroppingError * size);
  const float rounding = std::sqrt(3.0F) * range / 254;
  if (!(rounding > 0 && rounding <= kRoundingError * size)) return plan;
  plan.byteRange = range;
  plan.error += rounding;
  return plan;
}

}  // namespace cloth
