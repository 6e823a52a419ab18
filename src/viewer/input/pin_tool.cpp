#include "viewer/input/pin_tool.hpp"

#include <fmt/format.h>

#include <limits>
#include <utility>

#include "render/camera/extents.hpp"
#include "viewer/arrange/items.hpp"
#include "viewer/arrange/particle_naming.hpp"

namespace cloth {
namespace {

/// By its bounding box, and of two that hold the point, the smaller. A plane is the last resort.
std::optional<int> obstacleNearest(const Frame& frame, int count, glm::vec3 point) {
  std::optional<int> nearest;
  float least = std::numeric_limits<float>::infinity();
  for (int k = 0; k < std::min<std::ptrdiff_t>(count, std::ssize(frame.obstacles)); ++k) {
    const Bounds box = boundsOf(obstaclePoints(frame.scene->obstacles[k], frame.obstacles[k]));
    const float distance = box.empty()
                               ? Bounds::kFar
                               : glm::distance(point, glm::clamp(point, toVec3(box.low), toVec3(box.high))) +
                                     1e-3F * radiusOf(box);
    if (frame.scene->obstacles[k].removed || distance >= least) continue;
    least = distance;
    nearest = k;
  }
  return nearest;
}

}  // namespace

bool PinTool::press(const Picker& picker, glm::vec2 pointer) {
  particles_.clear();
  if (app_.editor.brushes && picker.underBrush(pointer, app_.editor.brushRadius).empty() &&
      !picker.cloth(pointer))
    return false;
  pressed_ = last_ = pointer;
  drag(picker, pointer);
  return true;
}

void PinTool::drag(const Picker& picker, glm::vec2 pointer) {
  const glm::vec2 from = std::exchange(last_, pointer);
  if (!app_.editor.brushes) {
    particles_ = picker.inBox(*pressed_, pointer);
    return;
  }
  const float radius = app_.editor.brushRadius;
  const int dabs = 1 + static_cast<int>(2 * glm::distance(from, pointer) / radius);
  for (int dab = 1; dab <= dabs; ++dab) {
    const std::vector<int> under = picker.underBrush(
        glm::mix(from, pointer, static_cast<float>(dab) / static_cast<float>(dabs)), radius);
    particles_.insert(particles_.end(), under.begin(), under.end());
  }
  particles_ = sortedParticles(std::move(particles_));
}

std::optional<Holder> PinTool::holderFor(std::span<const int> particles) const {
  if (app_.editor.frees) return kHeldByNothing;
  if (app_.tool != Tool::Attach) return kHeldInPlace;
  const auto count = static_cast<int>(app_.now().edited->obstacles.size());
  if (app_.editor.carrier.value_or(count) < count) return app_.editor.carrier;
  Bounds picked;
  for (const int particle : particles) picked.add(toFloat4(app_.frame().positions[particle]));
  return obstacleNearest(app_.frame(), count, picked.centre());
}

void PinTool::release(const Picker& picker, bool wasClick) {
  const glm::vec2 pressed = *std::exchange(pressed_, std::nullopt);
  std::vector<int> particles = std::exchange(particles_, {});
  const ParticleLines lines(app_.frame());
  std::erase_if(particles, [&](int particle) { return !lines.has(particle); });
  const bool toggles = wasClick && (!app_.editor.brushes || particles.empty());
  if (toggles) {
    std::optional<Pick> pick = picker.pin(pressed);
    if (!pick) pick = picker.cloth(pressed);
    if (!pick) return;
    particles = {pick->particle};
  }
  if (particles.empty()) return app_.notices.flash("No cloth is in that box");

  std::optional<Holder> holder = holderFor(particles);
  if (!holder) return app_.notices.flash("There is no obstacle to attach to; Scene adds one");
  const Pin* pin = toggles ? findPin(app_.frame(), particles[0]) : nullptr;
  if (pin && (app_.tool == Tool::Pin || pin->obstacle)) holder = kHeldByNothing;
  const std::string what =
      particles.size() == 1 ? lines.nameOf(particles[0]) : fmt::format("{} particles", particles.size());
  app_.notices.flash(*holder >= 0
                         ? fmt::format("Attached {} to {}", what,
                                       nameOf(*app_.now().edited, {Item::Kind::Obstacle, *holder}))
                         : fmt::format("{} {}", holder == kHeldInPlace ? "Pinned" : "Unpinned", what));
  app_.hold(std::move(particles), *holder);
}

}  // namespace cloth
