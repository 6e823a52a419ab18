#include "viewer/input/mouse.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "viewer/input/arcball.hpp"
#include "viewer/input/ray_hits.hpp"

namespace cloth {
namespace {

constexpr float kPickRadius = 11;
constexpr float kTrailStep = 3;
constexpr float kClickSlack = 4;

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
  click_ = pointer_;
  if (button == GLFW_MOUSE_BUTTON_LEFT) gesture_ = useTool(toolFor(app_.tool, modifiers));
  if (button == GLFW_MOUSE_BUTTON_RIGHT) gesture_ = Gesture::RollLight;
  if (button == GLFW_MOUSE_BUTTON_MIDDLE) gesture_ = Gesture::Pan;
}

Mouse::Gesture Mouse::useTool(Tool tool) {
  if (tool == Tool::Cut) {
    trail_ = {pointer_};
    return Gesture::Cut;
  }
  if (tool == Tool::Orbit && gizmo_.take(pointer_)) return Gesture::Handle;
  if (tool == Tool::Sew) return sewTool_.press(picker(), pointer_) ? Gesture::Sew : Gesture::RollScene;
  if (tool == Tool::Pin || tool == Tool::Attach)
    return pinTool_.press(picker(), pointer_) ? Gesture::Pin : Gesture::RollScene;
  std::optional<Pick> pick = tool == Tool::Punch ? std::nullopt : picker().pin(pointer_);
  if (!pick && tool != Tool::Orbit) pick = picker().cloth(pointer_);
  // Beside the cloth, every tool turns the scene.
  if (!pick) return Gesture::RollScene;
  if (tool == Tool::Orbit || tool == Tool::Grab) return startPull(*pick);
  app_.edit(ParticleLines(app_.frame()).holeAt(pick->point));
  return Gesture::None;
}

/// A floor fills half of the picture, so a click on it first only drops the selection.
void Mouse::select() {
  std::optional<Item> item = picker().item(pointer_);
  const bool isPlane = item && !item->isSheet() &&
                       std::holds_alternative<Plane>(app_.frame().scene->obstacles[item->index].shape);
  if (isPlane && app_.selected()) item.reset();
  if (item && !item->isIn(*app_.now().edited))
    app_.notices.flash("The timeline adds this one; its line is under Curves over time");
  app_.editor.selection = item;
}

void Mouse::deselect() {
  app_.editor.selection.reset();
  sewTool_.cancel();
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
  app_.change([cuts = std::move(cuts)](Session& session) {
    for (const Edit& cut : cuts) session.apply(cut);
  });
}

void Mouse::release(int button) {
  if (button != button_) return;
  if (gesture_ == Gesture::Pull) app_.usePinDragger([](PinDragger& dragger, Engine&) { dragger.letGo(); });
  if (gesture_ == Gesture::Cut) finishCut();
  if (gesture_ == Gesture::Handle) gizmo_.letGo();
  if (gesture_ == Gesture::Pin) pinTool_.release(picker(), click_.has_value());
  if (gesture_ == Gesture::Sew) sewTool_.release();
  if (gesture_ == Gesture::RollScene && click_ && app_.tool == Tool::Orbit) select();
  gesture_ = Gesture::None;
}

void Mouse::moveTo(glm::vec2 pointer) {
  const Stroke stroke{std::exchange(pointer_, pointer), pointer, app_.viewport};
  if (click_ && glm::distance(*click_, pointer) > kClickSlack * app_.textScale) click_.reset();
  switch (gesture_) {
    case Gesture::RollScene:
      return app_.parameters().sheets[0].fabric ? orbitLevel(app_.view.camera, stroke)
                                                : rollScene(app_.view, stroke);
    case Gesture::Handle:
      return click_ ? void() : gizmo_.drag(pointer);
    case Gesture::Pin:
      return pinTool_.drag(picker(), pointer);
    case Gesture::Sew:
      return click_ ? void() : sewTool_.drag(picker(), pointer);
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
  if (gesture_ != Gesture::None) return;
  const std::optional<glm::vec2> at = overScene ? std::optional(pointer_) : std::nullopt;
  sewTool_.hover(picker(), at);
  if (gizmo_.hover(at) || !overScene) return;
  hovered_ = picker().pin(pointer_);
  if (!hovered_) hovered_ = picker().cloth(pointer_);
}

}  // namespace cloth
