#include "viewer/viewer.hpp"

#include <GLFW/glfw3.h>

#include <cmath>
#include <utility>

#include "core/user_folders.hpp"
#include "render/camera/framing.hpp"
#include "viewer/input/imports.hpp"
#include "viewer/panels/file_commands.hpp"
#include "viewer/panels/interface.hpp"

namespace cloth {
namespace {

/// How long an idle window sleeps before it looks whether its file has been saved.
constexpr double kIdleSeconds = 0.1;
constexpr double kBusySeconds = 0.004;
constexpr float kFocusLag = 0.15F;
/// ImGui needs this many frames to open a window, size it, and focus a field in it.
constexpr int kFramesToSettle = 4;

bool isKeystroke(const InputEvent& event) {
  const auto* key = std::get_if<KeyEvent>(&event);
  return key ? key->action != GLFW_RELEASE && !key->isModifier()
             : std::holds_alternative<CharacterEvent>(event);
}

bool beginsGesture(const InputEvent& event) {
  if (const auto* key = std::get_if<KeyEvent>(&event)) return key->action == GLFW_PRESS && !key->isModifier();
  const auto* button = std::get_if<ButtonEvent>(&event);
  return button ? button->pressed : std::holds_alternative<DropEvent>(event);
}

}  // namespace

Viewer::Viewer(Document document, const LoadedScene& loaded, ThreadLimits threads,
               std::optional<MeshOffer> offer)
    : app_(std::move(document), loaded, Window::wake, threads, stateFolderOfSim()),
      interface_(std::make_unique<Interface>(app_, mouse_)) {
  app_.showPanel = settings_.panel;
  app_.meshOffer = std::move(offer);
  if (!app_.document().exists() && !app_.meshOffer) askToLoad(app_);
}

Viewer::~Viewer() {
  if (!window_.minimised()) settings_.size = window_.size();
  settings_.panel = app_.showPanel;
  saveWindowSettings(settings_);
  // A long step may still have to end.
  window_.hide();
}

bool Viewer::tick() {
  if (app_.comparing) {
    busy_ = true;
    mouse_.letGo();
    return compare_.tick();
  }
  const std::vector<InputEvent> events = window_.waitForEvents(busy_ ? kBusySeconds : kIdleSeconds);
  // Input comes first, so that it acts on the frame that the user saw.
  for (const InputEvent& event : events) handle(event);
  if (app_.quitting || window_.closing()) return false;

  layOut();
  const bool news = app_.update() || renderer_.hasNewMesh();
  window_.setTitle(app_.title());
  const bool due = std::exchange(busy_, false) || news || !events.empty();
  if (!due || window_.minimised()) return true;

  busy_ = followCloth();
  mouse_.updateHover(pointerOverScene());
  runInterface(2);
  drawScene();
  if (std::exchange(app_.wantsScreenshot, false)) {
    saveScreenshot(app_, [&] { return renderer_.canvas().read(); });
    busy_ = true;
  }
  present();
  return true;
}

/// Each event gets frames of the interface to itself, which are not drawn. So a click or a keystroke is never
/// lost or reordered, however slowly pictures come.
void Viewer::handle(const InputEvent& event) {
  if (isKeystroke(event) && mouse_.holdsHandle()) return;
  if (beginsGesture(event) && !mouse_.holdsCloth() && !mouse_.holdsHandle()) app_.beginGesture();
  if (const auto* key = std::get_if<KeyEvent>(&event)) return handleKey(*key);
  if (const auto* button = std::get_if<ButtonEvent>(&event)) return handleButton(*button);
  if (const auto* drop = std::get_if<DropEvent>(&event)) return takeDroppedFile(app_, drop->file);
  if (const auto* typed = std::get_if<CharacterEvent>(&event); typed != nullptr && !typing()) {
    keyboard_.character(typed->character);
    if (app_.fileRequest) runInterface(kFramesToSettle);
    return;
  }
  if (const auto* scroll = std::get_if<ScrollEvent>(&event)) {
    runInterface(1);
    if (pointerOverScene()) return mouse_.scroll(scroll->amount.y);
  }
  if (const auto* pointer = std::get_if<PointerEvent>(&event)) mouse_.moveTo(pointer->position);
  if (const auto* crossing = std::get_if<CrossingEvent>(&event)) pointerInside_ = crossing->entered;
  gui_.feed(event);
}

void Viewer::handleKey(const KeyEvent& event) {
  const bool wasTyping = typing();
  if (wasTyping) runInterface(1);
  if (wasTyping || event.isModifier() || event.action == GLFW_RELEASE) gui_.feed(event);
  if (event.key == GLFW_KEY_ESCAPE && event.action == GLFW_PRESS) {
    app_.fileRequest.reset();
    app_.meshOffer.reset();
    app_.showHelp = false;
    if (!wasTyping) app_.notices.problem.clear();
    if (!wasTyping) mouse_.deselect();
  }
  if (!wasTyping) keyboard_.key(event);
  if (wasTyping || typing()) runInterface(event.key >= GLFW_KEY_ESCAPE || !wasTyping ? kFramesToSettle : 1);
}

void Viewer::handleButton(const ButtonEvent& event) {
  runInterface(1);
  if (!event.pressed) {
    mouse_.release(event.button);
  } else if (pointerOverScene()) {
    mouse_.press(event.button, event.modifiers);
  }
  gui_.feed(event);
  runInterface(kFramesToSettle);
}

bool Viewer::pointerOverScene() const {
  const glm::vec2 at = mouse_.pointer();
  return pointerInside_ && !gui_.wantsMouse() && !app_.fileRequest && at.x >= 0 && at.x < app_.viewport.x;
}

void Viewer::layOut() {
  if (window_.minimised()) return;
  const glm::vec2 size = window_.size();
  app_.textScale = gui_.scale();
  app_.viewport = {std::max(size.x - interface_->panelWidth(size.x), 1.0F), size.y};
}

void Viewer::runInterface(int frames) {
  if (window_.minimised()) return;
  for (int i = 0; i < frames; ++i) {
    layOut();
    gui_.beginFrame();
    interface_->draw();
    gui_.endFrame();
  }
}

/// Returns whether the camera is still on its way.
bool Viewer::followCloth() {
  const auto now = std::chrono::steady_clock::now();
  const float seconds = std::chrono::duration<float>(now - std::exchange(lastFollow_, now)).count();
  // A camera that followed what the pointer holds would run away with it.
  if (!app_.keepInFocus || mouse_.holdsCloth()) return false;
  Camera& camera = app_.view.camera;
  const Camera goal = focusOnCloth(camera, app_.frame(), app_.aspect());
  const float left = glm::distance(camera.eye(), goal.eye());
  const bool arrives = !(left > 1e-3F * goal.distance + 1e-5F * glm::length(goal.target));
  camera = arrives ? goal : easeTowards(camera, goal, -std::expm1(-std::min(seconds, kFocusLag) / kFocusLag));
  return !arrives;
}

void Viewer::drawScene() {
  const glm::vec2 pixelsPerUnit = glm::vec2(window_.pixels()) / glm::vec2(window_.size());
  const glm::ivec2 size = glm::max(glm::ivec2(glm::round(app_.viewport * pixelsPerUnit)), 1);
  View view = app_.view;
  view.display.surface = view.display.surface && app_.document().exists();
  view.display.grid = app_.document().exists() && (app_.editor.keepsGrid || app_.selected());
  const bool newFrame = drawnSnapshot_ != app_.sharedNow() || renderer_.hasNewMesh();
  if (newFrame) renderer_.setFrame(app_.frame());
  if (newFrame || view != drawnView_ || size != renderer_.canvas().size()) renderer_.draw(view, size);
  drawnSnapshot_ = app_.sharedNow();
  drawnView_ = view;
}

void Viewer::present() {
  renderer_.canvas().present();
  gui_.draw();
  window_.swapBuffers();
}

}  // namespace cloth
