#include "viewer/input/mouse.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "viewer/input/arcball.hpp"

namespace cloth {
namespace {

constexpr float kPickRadius = 11;
constexpr float kTrailStep = 3;

/// How far along `axis` lies its nearest point to `ray`; 0 if it is seen end on.
float nearestAlong(const Ray& axis, const Ray& ray) {
  const glm::vec3 across = axis.direction - ray.direction * glm::dot(axis.direction, ray.direction);
  const float square = glm::dot(across, across);
  return square > 1e-4F ? glm::dot(ray.origin - axis.origin, across) / square : 0;
}

Tool toolFor(Tool chosen, int modifiers) {
  if ((modifiers & GLFW_MOD_SHIFT) != 0) return Tool::Grab;
  if ((modifiers & GLFW_MOD_ALT) != 0) return Tool::Cut;
  return (modifiers & GLFW_MOD_CONTROL) != 0 ? Tool::Punch : chosen;
}

}  // namespace

Picker Mouse::picker() const {
  return {app_.frame(), app_.view.camera, app_.viewport, kPickRadius * app_.textScale};
}

void Mouse::press(int button, int modifiers) {
  if (gesture_ != Gesture::None) return;
  button_ = button;
  if (button == GLFW_MOUSE_BUTTON_LEFT) gesture_ = useTool(toolFor(app_.tool, modifiers));
  if (button == GLFW_MOUSE_BUTTON_RIGHT) gesture_ = Gesture::RollLight;
  if (button == GLFW_MOUSE_BUTTON_MIDDLE) gesture_ = Gesture::Pan;
}

Mouse::Gesture Mouse::useTool(Tool tool) {
  if (tool == Tool::Cut) {
    trail_ = {pointer_};
    return Gesture::Cut;
  }
  std::optional<Pick> pick = tool == Tool::Punch ? std::nullopt : picker().pin(pointer_);
  if (!pick && tool != Tool::Orbit) pick = picker().cloth(pointer_);
  // Beside the cloth, every tool turns the scene.
  if (!pick) return Gesture::RollScene;
  if (tool == Tool::Orbit || tool == Tool::Grab) return startPull(*pick);
  if (tool == Tool::Punch) app_.edit(ParticleLines(app_.frame()).holeAt(pick->point));
  if (tool == Tool::Pin) togglePin(*pick);
  return Gesture::None;
}

void Mouse::togglePin(const Pick& pick) {
  const bool pinned = findPin(app_.frame(), pick.particle) == nullptr;
  app_.usePinDragger(
      [=](PinDragger& dragger, Engine& engine) { dragger.setPinned(engine, pick.particle, pinned); });
  app_.notices.flash(fmt::format("{} {}", pinned ? "Pinned" : "Unpinned",
                                 ParticleLines(app_.frame()).nameOf(pick.particle)));
}

Mouse::Gesture Mouse::startPull(const Pick& pick) {
  const Frame& frame = app_.frame();
  taken_ = atDepthOf(frame.positions[pick.particle], app_.view.camera, pointer_, app_.viewport);
  pole_ = findPoleSlide(frame, pick.particle);
  app_.usePinDragger([particles = pole_ ? pole_->pins : std::vector{pick.particle}](
                         PinDragger& dragger, Engine& engine) { dragger.hold(engine, particles); });
  if (app_.paused()) app_.notices.flash("Paused: the cloth follows when it runs");
  return Gesture::Pull;
}

void Mouse::continuePull() {
  const Camera& camera = app_.view.camera;
  glm::vec3 shift = atDepthOf(taken_, camera, pointer_, app_.viewport) - taken_;
  if (pole_) {
    const float along = nearestAlong({taken_, pole_->direction}, camera.rayThrough(pointer_, app_.viewport));
    shift = pole_->direction * std::clamp(along, pole_->least, pole_->most);
  }
  app_.usePinDragger([shift](PinDragger& dragger, Engine&) { dragger.lead(shift); });
}

/// All at once, since cloth that moves during the stroke would slip between its parts.
void Mouse::finishCut() {
  trail_.push_back(pointer_);
  std::vector<Edit> cuts = picker().cutsAlong(std::exchange(trail_, {}));
  app_.notices.flash(cuts.empty() ? "The trail crossed no cloth" : fmt::format("Cut {} links", cuts.size()));
  app_.runner().post([cuts = std::move(cuts)](Session& session) {
    for (const Edit& cut : cuts) session.apply(cut);
  });
}

void Mouse::release(int button) {
  if (button != button_) return;
  if (gesture_ == Gesture::Pull) app_.usePinDragger([](PinDragger& dragger, Engine&) { dragger.letGo(); });
  if (gesture_ == Gesture::Cut) finishCut();
  gesture_ = Gesture::None;
}

void Mouse::moveTo(glm::vec2 pointer) {
  const Stroke stroke{std::exchange(pointer_, pointer), pointer, app_.viewport};
  switch (gesture_) {
    case Gesture::RollScene:
      return rollScene(app_.view, stroke);
    case Gesture::RollLight:
      return rollLight(app_.view, stroke);
    case Gesture::Pan:
      return pan(app_.view.camera, stroke);
    case Gesture::Pull:
      return continuePull();
    case Gesture::Cut:
      if (glm::distance(trail_.back(), pointer) >= kTrailStep) trail_.push_back(pointer);
      return;
    case Gesture::None:
      return;
  }
}

void Mouse::scroll(float notches) { zoom(app_.view.camera, notches, pointer_, app_.viewport); }

void Mouse::updateHover(bool overScene) {
  hovered_.reset();
  if (!overScene || gesture_ != Gesture::None) return;
  hovered_ = picker().pin(pointer_);
  if (!hovered_) hovered_ = picker().cloth(pointer_);
}

}  // namespace cloth
