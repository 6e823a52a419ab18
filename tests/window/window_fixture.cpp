#include "window_fixture.hpp"

#include <GLFW/glfw3.h>

#include <iterator>

#include "formats/assets.hpp"

namespace cloth {
namespace {

/// Only a test that fails waits this long.
constexpr std::chrono::seconds kPatience{60};

}  // namespace

WindowSlow::WindowSlow() {
  setenv("DISPLAY", server.display().c_str(), 1);
  unsetenv("WAYLAND_DISPLAY");
  setenv("XDG_SESSION_TYPE", "x11", 1);
  setenv("XDG_CONFIG_HOME", config.path().c_str(), 1);
  setenv("XDG_STATE_HOME", (config / "state").c_str(), 1);
  config.write("sim/window.txt", fmt::format("size {} {}\n", kWindow.x, kWindow.y));
  current_path(folder.path());
}

WindowSlow::~WindowSlow() { current_path(workingFolder_); }

void WindowSlow::open(const std::string& text) {
  Document document(folder.write("flag.cloth", text), {});
  const LoadedScene loaded = document.read();
  viewer.emplace(document, loaded);
  placeWindow();
}

void WindowSlow::placeWindow() {
  glfwSetWindowPos(glfwGetCurrentContext(), 0, 0);
  viewer->tick();
  xdo(fmt::format("mousemove {} {}", kEmptyCorner.x, kEmptyCorner.y));
}

bool WindowSlow::runUntil(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    if (viewer && !quit) {
      quit = !viewer->tick();
    } else {
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
  }
  return true;
}

void WindowSlow::xdo(const std::string& words) {
  std::istringstream stream("xdotool " + words);
  outputOf({std::istream_iterator<std::string>(stream), {}});
  if (!viewer || quit) return;
  // The server answers this only after it has sent the events.
  glfwGetWindowPos(glfwGetCurrentContext(), nullptr, nullptr);
  quit = !viewer->tick();
  flashed = app().notices.flashed();
  EXPECT_TRUE(runUntil([&] { return quit || (!app().fileTasks.busy() && app().isCurrent()); }));
}

void WindowSlow::drag(glm::ivec2 from, glm::ivec2 to, int button) {
  const glm::ivec2 middle = (from + to) / 2;
  xdo(fmt::format("mousemove {} {} mousedown {} mousemove {} {}", from.x, from.y, button, middle.x,
                  middle.y));
  xdo(fmt::format("mousemove {} {}", to.x, to.y));
  xdo(fmt::format("mouseup {}", button));
}

void WindowSlow::enterText(const std::string& text) {
  xdo("key ctrl+a BackSpace");
  outputOf({"xdotool", "type", "--delay", "2", text});
  xdo("key Return");
}

void WindowSlow::runSteps(int steps) {
  const std::int64_t goal = app().frame().step + steps;
  ASSERT_SOON(app().frame().step >= goal);
}

bool WindowSlow::rests() {
  const std::shared_ptr<const Snapshot> before = app().sharedNow();
  xdo("key shift");
  return app().sharedNow() == before;
}

void WindowSlow::findAttribute(const std::string& name) {
  click(kSearchField);
  enterText(name);
}

glm::vec3 WindowSlow::place(int u, int v) const {
  return app().frame().positions.at(ParticleLines(app().frame()).firstOf({0, Selection::only(u, v)}));
}

glm::ivec2 WindowSlow::pixelOf(glm::vec3 point) const {
  return glm::round(Projector(app().view.camera, app().viewport)(point).value());
}

glm::ivec2 WindowSlow::handle(int axis, double share) const {
  for (const Gizmo::Handle& each : viewer->mouse().gizmo().handles()) {
    if (each.axis == axis)
      return glm::round(each.path[std::lround(share * static_cast<double>(each.path.size() - 1))]);
  }
  throw std::runtime_error("there is no such handle");
}

int WindowSlow::missingLinks() const {
  const auto count = [](const Frame& frame) { return std::ssize(frame.topology->edges->front()); };
  return static_cast<int>(count(*app().now().start) - count(app().frame()));
}

std::string WindowSlow::windowId() const {
  return std::to_string(
      std::stoul(outputOf({"xdotool", "search", "--sync", "--onlyvisible", "--class", "sim"})));
}

std::string WindowSlow::title() const {
  const std::string line = outputOf({"xdotool", "getwindowname", windowId()});
  return line.substr(0, line.find('\n'));
}

Image WindowSlow::screenshot() {
  xdo("key F12");
  Image image = *loadImage(folder / "flag-1.png").content;
  remove(folder / "flag-1.png");
  return image;
}

}  // namespace cloth
