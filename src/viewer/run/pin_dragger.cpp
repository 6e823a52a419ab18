#include "viewer/run/pin_dragger.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace cloth {
namespace {

struct Pace {
  double lag;    ///< seconds; it smooths the pointer's jumps, and leaves a flick its speed
  double speed;  ///< the most, in diagonals of the sheet a second
};
constexpr Pace kDragPace{0.02, 6};
constexpr Pace kGlidePace{0.15, 0.7};

}  // namespace

template <typename Line, typename... Fields>
void PinDragger::applyToAll(Engine& engine, std::span<const int> particles, Fields... fields) const {
  for (const auto& [sheet, selection] : lines_.select(particles)) {
    const ParticleEdit line = Line{selection, fields...};
    engine.apply({line, sheet});
  }
}

void PinDragger::startPulls(Engine& engine, std::span<const int> particles, Pull::Kind kind) {
  Frame frame = engine.frame();
  for (const int particle : particles) {
    if (!lines_.has(particle)) continue;
    const auto earlier = std::ranges::find(pulls_, particle, &Pull::particle);
    const bool free = findPin(frame, particle) == nullptr;
    const bool grabbed = free || (earlier != pulls_.end() && earlier->kind == Pull::Kind::Grab);
    if (earlier != pulls_.end()) pulls_.erase(earlier);
    if (free) {
      applyToAll<Stuck>(engine, {&particle, 1});
      frame = engine.frame();
    }
    const Pin* pin = findPin(frame, particle);
    if (pin == nullptr) continue;
    const bool held = kind != Pull::Kind::Glide;
    pulls_.push_back({held && grabbed ? Pull::Kind::Grab : kind, particle, pin->anchor, pin->offset,
                      pin->offset, pin->offset, held});
    if (pulls_.back().kind == Pull::Kind::Grab)
      pulls_.back().limit = std::make_shared<GrabLimit>(frame, particle);
  }
}

void PinDragger::hold(Engine& engine, std::span<const int> particles) {
  letGo();
  startPulls(engine, particles, Pull::Kind::Drag);
}

void PinDragger::lead(glm::dvec3 shift) {
  for (Pull& pull : pulls_) {
    if (pull.held) pull.goal = pull.start + shift;
  }
}

void PinDragger::letGo() {
  for (Pull& pull : pulls_) pull.held = false;
}

void PinDragger::glide(Engine& engine, int particle, glm::dvec3 place) {
  startPulls(engine, {&particle, 1}, Pull::Kind::Glide);
  const auto pull = std::ranges::find(pulls_, particle, &Pull::particle);
  if (pull != pulls_.end()) pull->goal = place - pull->anchor;
}

void PinDragger::forget(std::span<const int> particles) {
  std::erase_if(pulls_,
                [&](const Pull& pull) { return std::ranges::binary_search(particles, pull.particle); });
}

void PinDragger::toggleAllPins(Engine& engine) {
  std::vector<int> pinned;
  std::vector<Pin> pins = engine.frame().pins;
  pinned.reserve(pins.size());
  for (const Pin& pin : pins) pinned.push_back(pin.particle);
  pulls_.clear();
  if (!pinned.empty()) {
    applyToAll<Free>(engine, pinned);
    released_ = std::make_shared<std::vector<Pin>>(std::move(pins));
  } else if (released_) {
    std::map<int, std::vector<int>> riders;
    for (const Pin& pin : *released_) (pin.obstacle ? riders[*pin.obstacle] : pinned).push_back(pin.particle);
    applyToAll<Stuck>(engine, pinned);
    for (const auto& [obstacle, particles] : riders) applyToAll<Attach>(engine, particles, obstacle);
  }
}

void PinDragger::move(Engine& engine, Pull& pull) const {
  const glm::dvec3 wish = pull.anchor + pull.goal;
  const glm::dvec3 goal =
      pull.goal + (pull.limit ? pull.limit->restrain(wish, engine.frame()) - wish : glm::dvec3(0));
  if (pull.offset == goal) return;
  const auto [sheetIndex, particle] = lines_.select(pull.particle);
  const SheetLayout& sheet = layout_->sheets[sheetIndex];
  const double seconds = engine.parameters().world.timeStep;
  const Pace pace = pull.kind == Pull::Kind::Glide ? kGlidePace : kDragPace;
  const double left = glm::distance(goal, pull.offset);
  const double farthest = pace.speed * seconds * (sheet.diagonal() + glm::length(sheet.meanEdge));
  const double stride = std::min(-std::expm1(-seconds / pace.lag) * left, farthest);
  const bool arrives = left - stride < 0.01 * sheet.shortEdge();
  pull.offset = arrives ? goal : glm::mix(pull.offset, goal, stride / left);

  const ParticleEdit line = Move{particle, pull.offset, std::nullopt};
  engine.apply({line, sheetIndex});
}

void PinDragger::advance(Engine& engine) {
  for (const Pull& pull : pulls_) {
    if (pull.thrown) applyToAll<Free>(engine, {&pull.particle, 1});
  }
  std::erase_if(pulls_, [](const Pull& pull) {
    return pull.thrown || (!pull.held && pull.kind != Pull::Kind::Grab && pull.offset == pull.goal);
  });
  for (Pull& pull : pulls_) {
    move(engine, pull);
    pull.thrown = !pull.held && pull.kind == Pull::Kind::Grab;
  }
}

}  // namespace cloth
