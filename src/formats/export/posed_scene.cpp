#include "formats/export/posed_scene.hpp"

#include <array>
#include <charconv>

#include "core/decimal.hpp"
#include "engine/particle_lines.hpp"
#include "engine/timeline.hpp"
#include "formats/export/fixed_lines.hpp"
#include "geometry/euler_angles.hpp"
#include "scene/obstacle_motion.hpp"
#include "scene/tidy.hpp"

namespace cloth {
namespace {

/// The doubles with the fewest digits that round to these floats.
glm::dvec3 shortest(glm::vec3 position) {
  glm::dvec3 result;
  for (int axis = 0; axis < 3; ++axis) {
    std::array<char, 32> text{};
    readDecimal(text.data(), std::to_chars(text.data(), text.data() + text.size(), position[axis]).ptr,
                result[axis]);
    if (static_cast<float>(result[axis]) != position[axis]) result[axis] = position[axis];
  }
  return result;
}

void addPositions(Scene& scene, const Frame& frame) {
  const ParticleLines lines(frame);
  for (const int vertex : frame.topology->particles()) {
    const auto [sheet, particle] = lines.select(vertex);
    // A garment that is only half sewn has no pose to keep, and starts again from its panels.
    if (frame.hasOpenSeams && scene.sheets[sheet].kind() == SheetKind::Pattern) continue;
    scene.sheets[sheet].setup.emplace_back(Pos{particle, shortest(frame.positions[vertex])});
  }
}

/// A pin that has moved keeps its anchor, from which the timeline's further moves count.
void addPins(Scene& scene, const Frame& frame) {
  const ParticleLines lines(frame);
  for (const Pin& pin : frame.pins) {
    const auto [sheet, particle] = lines.select(pin.particle);
    std::vector<ParticleEdit>& setup = scene.sheets[sheet].setup;
    setup.push_back(pin.obstacle ? ParticleEdit(Attach{particle, *pin.obstacle}) : Stuck{particle});
    const glm::dvec3 offset = glm::dvec3(frame.positions[pin.particle]) - pin.anchor;
    if (pin.offset == glm::dvec3(0)) continue;
    const bool arrived = glm::vec3(pin.anchor + pin.offset) == frame.positions[pin.particle];
    setup.emplace_back(Pos{particle, pin.anchor});
    setup.emplace_back(Move{particle, arrived ? pin.offset : offset, {}});
  }
}

void advanceObstacle(Obstacle& obstacle, const ObstaclePose& pose, double timeStep) {
  skipPlayback(obstacle, pose.age, timeStep);
  obstacle.offset += obstacle.velocity * pose.age;
  if (obstacle.spin == glm::dvec3(0)) return;
  Obstacle unturned = obstacle;
  unturned.turnDegrees = glm::dvec3(0);
  obstacle.rotateDegrees = eulerDegrees(poseAt(unturned, pose.age).rotation);
}

std::vector<Event> eventsToCome(std::span<const Event> timeline, const Frame& frame) {
  // As Timeline has it: a line is applied before the step whose start is nearest, the later one if it lies
  // midway; and at the latest when a ramp that does not precede it begins.
  const double slack = kClockSlack * frame.scene->world.timeStep;
  const double passed = frame.time - frame.scene->world.timeStep / 2 - slack;
  double lastRampBegun = -1;
  for (const Event& event : timeline) {
    if (event.rampEnd && event.time < frame.time - slack) lastRampBegun = std::max(lastRampBegun, event.time);
  }
  std::vector<Event> events;
  for (Event event : timeline) {
    if (event.rampEnd ? *event.rampEnd < passed : event.time < passed || event.time <= lastRampBegun)
      continue;
    event.time = std::max(event.time - frame.time, 0.0);
    if (event.rampEnd) event.rampEnd = std::max(*event.rampEnd - frame.time, 0.0);
    events.push_back(std::move(event));
  }
  return events;
}

}  // namespace

Scene posedScene(const Frame& frame, std::span<const Event> timeline) {
  Scene scene = *frame.scene;
  for (int i = 0; i < std::ssize(scene.sheets); ++i) {
    Sheet& sheet = scene.sheets[i];
    sheet.jitter = 0;  // the positions hold it already
    sheet.setup.clear();
    sheet.pose = nullptr;
    ParticleLines(frame).appendDamage(i, sheet.setup);
  }
  addPositions(scene, frame);
  addPins(scene, frame);
  for (std::size_t i = 0; i < scene.obstacles.size(); ++i)
    advanceObstacle(scene.obstacles[i], frame.obstacles.at(i), scene.world.timeStep);
  scene.timeline = withParticlesFixed(eventsToCome(timeline, frame), *frame.scene);
  return tidied(std::move(scene));
}

}  // namespace cloth
