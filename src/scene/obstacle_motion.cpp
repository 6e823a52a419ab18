#include "scene/obstacle_motion.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <numeric>

#include "scene/animation/mesh_motion.hpp"

namespace cloth {
namespace {

constexpr double kEaseSeconds = 1;
/// The last part of the ease, in which the pose gathers the speed that the clip starts with.
constexpr double kRunUpSeconds = 0.2;
/// Over which that speed is measured.
constexpr double kInstant = 1e-4;
/// In which a loop's end pose fades out, if it is not its start pose.
constexpr double kLoopBlendSeconds = 0.5;

const Playback* playbackOf(const Obstacle& obstacle) {
  const auto* mesh = std::get_if<Mesh>(&obstacle.shape);
  return mesh && mesh->playback ? &*mesh->playback : nullptr;
}

/// The animation's units of time in a second.
double rateOf(const Playback& playback) {
  return playback.isCache() ? playback.fps.value_or(1 / playback.step.seconds) : 1;
}

/// A figure starts in its rest pose, so an early `from` shortens the ease.
double easeOf(const Playback& playback) { return std::min(playback.from, kEaseSeconds); }

double fadeOut(double share) { return 1 - glm::smoothstep(0.0, 1.0, share); }

Moment easingMoment(double secondsLeft, double ease) {
  if (secondsLeft >= ease) return {0, {}, 1};
  // A Hermite curve, which starts and ends at no offset, and ends at the clip's own pace.
  const double runUp = std::max(1 - secondsLeft / std::min(kRunUpSeconds, ease), 0.0);
  return {0, {0, kInstant, -secondsLeft * runUp * runUp / kInstant}, fadeOut(1 - secondsLeft / ease)};
}

Moment loopedMoment(const Playback& playback, double sinceEnd) {
  const Animation::Extent extent = playback.motion->animation->extent();
  const LoopJoint joint = playback.motion->joint;
  const double bridge = joint == LoopJoint::Frame ? extent.frame : 0;
  const double period = extent.end - extent.start + bridge;
  const double phase = std::fmod(sinceEnd, period);
  double shareOfEnd = 0;
  if (phase < bridge) shareOfEnd = 1 - phase / bridge;
  if (joint == LoopJoint::Blend)
    shareOfEnd = fadeOut(phase / std::min(period, kLoopBlendSeconds * rateOf(playback)));
  return {extent.start + std::max(phase - bridge, 0.0), {extent.start, extent.end, shareOfEnd}};
}

bool loops(const Playback& playback) {
  const Animation::Extent extent = playback.motion->animation->extent();
  return playback.loop && extent.end > extent.start;
}

double secondsPlayed(const Playback& playback, double age) { return age + playback.skip - playback.from; }

Moment momentAt(const Playback& playback, double age) {
  const double seconds = secondsPlayed(playback, std::max(age, 0.0));
  if (seconds < 0) return easingMoment(-seconds, easeOf(playback));
  const double time = seconds * rateOf(playback);
  const double end = playback.motion->animation->extent().end;
  return time > end && loops(playback) ? loopedMoment(playback, time - end) : Moment{std::min(time, end)};
}

template <typename Change>
void changePlayback(Obstacle& obstacle, Change change) {
  if (!deforms(obstacle)) return;
  Playback playback = *playbackOf(obstacle);
  change(playback);
  std::get<Mesh>(obstacle.shape).playback = std::move(playback);
}

}  // namespace

bool deforms(const Obstacle& obstacle) { return playbackOf(obstacle) != nullptr; }

void placeVertices(const Obstacle& obstacle, double age, std::span<const std::uint32_t> vertices,
                   std::span<glm::vec3> places) {
  const Playback* playback = playbackOf(obstacle);
  const Moment moment = playback ? momentAt(*playback, age) : Moment{0, {}, 1};
  if (!playback || moment.restShare == 1) {
    const std::vector<glm::vec3>& rest = std::get<Mesh>(obstacle.shape).content->vertices;
    std::ranges::transform(vertices, places.begin(), [&](std::uint32_t vertex) { return rest[vertex]; });
    return;
  }
  const MeshMotion& motion = *playback->motion;
  std::vector<std::uint32_t> inFile(vertices.size());
  std::ranges::transform(vertices, inFile.begin(),
                         [&](std::uint32_t vertex) { return motion.fileVertices[vertex]; });
  motion.animation->place(moment, inFile, places);
}

std::vector<glm::vec3> verticesAt(const Obstacle& obstacle, double age) {
  std::vector<std::uint32_t> all(std::get<Mesh>(obstacle.shape).content->vertices.size());
  std::iota(all.begin(), all.end(), 0U);
  std::vector<glm::vec3> places(all.size());
  placeVertices(obstacle, age, all, places);
  return places;
}

std::vector<double> sampleAges(const Obstacle& obstacle, int count) {
  std::vector<double> ages{0};
  const Playback* playback = playbackOf(obstacle);
  if (!playback) return ages;
  const double duration = playback->motion->animation->extent().end / rateOf(*playback);
  const double first = std::max(-secondsPlayed(*playback, 0), 0.0);
  const double length = loops(*playback) ? duration : duration - secondsPlayed(*playback, first);
  for (int i = 1; i < count && length >= 0; ++i) ages.push_back(first + length * i / (count - 1));
  return ages;
}

bool keepsShape(const Obstacle& obstacle, double fromAge, double toAge) {
  const Playback* playback = playbackOf(obstacle);
  if (!playback || secondsPlayed(*playback, toAge) <= -easeOf(*playback)) return true;
  return !loops(*playback) &&
         secondsPlayed(*playback, fromAge) * rateOf(*playback) >= playback->motion->animation->extent().end;
}

bool movesByItself(const Obstacle& obstacle, double age, double seconds) {
  return obstacle.velocity != glm::dvec3(0) || obstacle.spin != glm::dvec3(0) ||
         !keepsShape(obstacle, age, age + seconds);
}

void setStepOfCache(Obstacle& obstacle, double timeStep) {
  changePlayback(obstacle, [&](Playback& playback) { playback.step.seconds = timeStep; });
}

void skipPlayback(Obstacle& obstacle, double age, double timeStep) {
  changePlayback(obstacle, [&](Playback& playback) {
    playback.skip += age;
    if (playback.isCache() && playback.step.seconds != timeStep) playback.fps = rateOf(playback);
  });
}

}  // namespace cloth
