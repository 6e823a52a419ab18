#include "viewer/compare/compare_screen.hpp"

#include <cctype>
#include <utility>

#include "render/camera/framing.hpp"
#include "viewer/panels/file_commands.hpp"

namespace cloth {

bool CompareScreen::tick() {
  constexpr double kIdleWait = 0.1;
  if (!scene_) enter();
  const std::vector<InputEvent> events = window_.waitForEvents(std::exchange(due_, false) ? 0 : kIdleWait);
  for (const InputEvent& event : events) handle(event);
  if (app_.quitting || window_.closing()) return false;
  if (!app_.comparing) {
    leave();
    return true;
  }
  const bool news = takeNews();
  window_.setTitle(app_.document().name() + " - compare - sim");
  if ((news || !events.empty()) && !window_.minimised()) present();
  return true;
}

void CompareScreen::enter() {
  sceneWasPaused_ = app_.paused();
  app_.setPaused(true);
  if (methods.empty()) {
    const World& world = app_.parameters().world;
    const bool isWorthIt = world.movement != Movement::Euler && world.movement != Movement::Null;
    methods = {{Movement::Euler, world.substeps},
               {isWorthIt ? world.movement : Movement::RungeKutta, world.substeps}};
  }
  if (!runner_) runner_.emplace(app_.runner().threads(), Window::wake);
  painter_.emplace();
  cameraIsUsers_ = false;
  restart();
  runner_->setPaused(false);
  due_ = true;
}

void CompareScreen::leave() {
  runner_.value().clear();
  news_ = {};
  painter_.reset();
  scene_ = nullptr;
  app_.setPaused(sceneWasPaused_);
}

void CompareScreen::restart() {
  scene_ = app_.now().edited;
  runner_.value().start(scene_, methods);
  framedAspect_.reset();
}

/// As in the viewer, each click gets frames of the interface to itself, so that none is lost.
void CompareScreen::handle(const InputEvent& event) {
  constexpr int kFramesForAPopup = 3;
  if (const auto* typed = std::get_if<CharacterEvent>(&event)) return handleCharacter(typed->character);
  if (const auto* key = std::get_if<KeyEvent>(&event); key && key->action == GLFW_PRESS) {
    if (key->key == GLFW_KEY_ESCAPE) app_.comparing = false;
    if (key->key == GLFW_KEY_F12) app_.wantsScreenshot = true;
    if (!key->isModifier()) return;
  }
  const bool isButton = std::holds_alternative<ButtonEvent>(event);
  if (isButton) runInterface(1);
  gui_.feed(event);
  if (isButton || std::holds_alternative<ScrollEvent>(event)) runInterface(kFramesForAPopup);
}

void CompareScreen::handleCharacter(unsigned character) {
  const int letter = character < 128 ? std::tolower(static_cast<int>(character)) : 0;
  ComparisonRunner& runner = runner_.value();
  if (letter == 'p') runner.setPaused(!runner.paused());
  if (letter == ' ') runner.singleStep();
  if (letter == 'r') restart();
  if (letter == 'v') app_.comparing = false;
  if (letter == 'q') app_.quitting = true;
  if (letter != 't') return;
  cameraIsUsers_ = false;
  framedAspect_.reset();
}

/// A file that is saved meanwhile starts the comparison again.
bool CompareScreen::takeNews() {
  const bool fromApp = app_.update();
  if (app_.now().edited != scene_ && *app_.now().edited != *scene_) restart();
  scene_ = app_.now().edited;
  const ComparisonRunner::News before = std::exchange(news_, runner_.value().latest());
  return fromApp || news_ != before;
}

void CompareScreen::runInterface(int frames) {
  for (int i = 0; i < frames && !window_.minimised(); ++i) {
    gui_.beginFrame();
    drawInterface();
    gui_.endFrame();
  }
}

void CompareScreen::present() {
  runInterface(2);
  if (!cameraIsUsers_ && std::exchange(framedAspect_, layout_.tileAspect()) != layout_.tileAspect())
    view_ = openingView(*app_.now().start, scene_->timeline, layout_.tileAspect());
  view_.display = app_.view.display;
  const glm::vec2 pixelsPerUnit = glm::vec2(window_.pixels()) / glm::vec2(window_.size());
  if (state()) painter_.value().render(*state(), view_, layout_, pixelsPerUnit.x);
  if (std::exchange(app_.wantsScreenshot, false)) {
    saveScreenshot(app_, [&] {
      Canvas canvas;
      return pictureOfInterface(canvas, window_.pixels());
    });
    runInterface(1);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  gui_.draw();
  window_.swapBuffers();
}

}  // namespace cloth
