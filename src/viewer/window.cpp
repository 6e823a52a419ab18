#include "viewer/window.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cloth/error.hpp>
#include <cstdlib>
#include <glm/common.hpp>
#include <thread>
#include <utility>

#include "render/gl/gl_objects.hpp"

namespace cloth {
namespace {

std::string glfwReason() {
  const char* reason = nullptr;
  glfwGetError(&reason);
  return reason != nullptr ? reason : "no reason given";
}

bool onWayland() {
#ifdef GLFW_PLATFORM_WAYLAND
  return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
  // Each build of GLFW 3.3 serves one window system.
  return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
#endif
}

std::chrono::microseconds refreshPeriod() {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
  return std::chrono::microseconds(1'000'000 / std::max(mode != nullptr ? mode->refreshRate : 0, 60));
}

GLFWwindow* createHiddenWindow(glm::ivec2 size) {
  glfwDefaultWindowHints();
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  // The renderer has buffers of its own.
  for (const int bits : {GLFW_DEPTH_BITS, GLFW_STENCIL_BITS, GLFW_ALPHA_BITS}) glfwWindowHint(bits, 0);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "sim");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "sim");
#ifdef GLFW_WAYLAND_APP_ID
  glfwWindowHintString(GLFW_WAYLAND_APP_ID,
                       "cloth-sim");  // the name of the .desktop file, which has the icon
#endif
  GLFWwindow* window = glfwCreateWindow(size.x, size.y, "sim", nullptr, nullptr);
  if (window == nullptr) throw SystemError("cannot open a window with OpenGL 3.3 (" + glfwReason() + ")");
  return window;
}

/// Most of the screen, in the shape of a picture with a panel beside it.
glm::ivec2 firstWindowSize() {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  glm::ivec2 screen{0};
  if (monitor != nullptr) glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &screen.x, &screen.y);
  if (screen.x <= 0 || screen.y <= 0) return {1280, 800};
  if (onWayland()) {
    // There a screen is measured in pixels, and a window in the pointer's units.
    float scale = 1;
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
    screen = glm::vec2(screen) / std::max(scale, 1.0F);
  }
  return glm::min(glm::ivec2(screen.y * 4 / 3, screen.y * 4 / 5), screen * 9 / 10);
}

}  // namespace

WindowSystem::WindowSystem() {
#ifdef GLFW_PLATFORM_X11
  // Looking for a Wayland that is not there prints a complaint of its own.
  if (std::getenv("WAYLAND_DISPLAY") == nullptr && glfwPlatformSupported(GLFW_PLATFORM_X11) == GLFW_TRUE) {
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
  }
#endif
  if (glfwInit() == GLFW_TRUE) return;
  throw SystemError("cannot open a display (" + glfwReason() +
                    "); 'sim run' needs none, nor does 'sim render' with EGL");
}

WindowSystem::~WindowSystem() { glfwTerminate(); }

Window::Window(std::optional<glm::ivec2> size)
    : handle_(createHiddenWindow(size.value_or(firstWindowSize()))) {
  glfwMakeContextCurrent(handle_);
  loadOpenGl(glfwGetProcAddress);
  // Wayland's swap would wait for as long as the window is out of sight, and Wayland never tears.
  glfwSwapInterval(onWayland() ? 0 : 1);
  listen();
  glfwShowWindow(handle_);
}

Window::~Window() { glfwDestroyWindow(handle_); }

void Window::listen() {
  glfwSetWindowUserPointer(handle_, &events_);
  static constexpr auto kQueue = [](GLFWwindow* window, InputEvent event) {
    static_cast<std::vector<InputEvent>*>(glfwGetWindowUserPointer(window))->push_back(std::move(event));
  };
  glfwSetKeyCallback(handle_, [](GLFWwindow* w, int key, int scancode, int action, int modifiers) {
    kQueue(w, KeyEvent{key, scancode, action, modifiers});
  });
  glfwSetCharCallback(handle_,
                      [](GLFWwindow* w, unsigned character) { kQueue(w, CharacterEvent{character}); });
  glfwSetMouseButtonCallback(handle_, [](GLFWwindow* w, int button, int action, int modifiers) {
    kQueue(w, ButtonEvent{button, action == GLFW_PRESS, modifiers});
  });
  glfwSetCursorPosCallback(handle_, [](GLFWwindow* w, double x, double y) {
    kQueue(w, PointerEvent{{x, y}});
  });
  glfwSetCursorEnterCallback(handle_,
                             [](GLFWwindow* w, int entered) { kQueue(w, CrossingEvent{entered != 0}); });
  glfwSetScrollCallback(handle_, [](GLFWwindow* w, double x, double y) { kQueue(w, ScrollEvent{{x, y}}); });
  glfwSetDropCallback(handle_, [](GLFWwindow* w, int count, const char** paths) {
    if (count > 0) kQueue(w, DropEvent{paths[0]});
  });
  glfwSetFramebufferSizeCallback(handle_, [](GLFWwindow* w, int, int) { kQueue(w, ExposeEvent{}); });
  glfwSetWindowContentScaleCallback(handle_, [](GLFWwindow* w, float, float) { kQueue(w, ExposeEvent{}); });
  glfwSetWindowIconifyCallback(handle_, [](GLFWwindow* w, int) { kQueue(w, ExposeEvent{}); });
  glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* w) { kQueue(w, ExposeEvent{}); });
}

std::vector<InputEvent> Window::waitForEvents(double seconds) {
  if (seconds > 0 && events_.empty()) {
    glfwWaitEventsTimeout(seconds);
  } else {
    glfwPollEvents();
  }
  return std::exchange(events_, {});
}

void Window::wake() { glfwPostEmptyEvent(); }

void Window::setTitle(const std::string& title) {
  if (std::exchange(title_, title) != title) glfwSetWindowTitle(handle_, title.c_str());
}

void Window::swapBuffers() {
  if (onWayland()) {
    std::this_thread::sleep_until(nextSwap_);
    nextSwap_ = std::max(nextSwap_ + refreshPeriod(), std::chrono::steady_clock::now());
  }
  glfwSwapBuffers(handle_);
}

void Window::hide() { glfwHideWindow(handle_); }

glm::ivec2 Window::size() const {
  glm::ivec2 size;
  glfwGetWindowSize(handle_, &size.x, &size.y);
  return size;
}

glm::ivec2 Window::pixels() const {
  glm::ivec2 size;
  glfwGetFramebufferSize(handle_, &size.x, &size.y);
  return size;
}

float Window::contentScale() const {
  float scale = 1;
  glfwGetWindowContentScale(handle_, &scale, nullptr);
  return scale > 0 ? scale : 1;
}

bool Window::minimised() const {
  const glm::ivec2 area = glm::min(size(), pixels());
  return area.x <= 0 || area.y <= 0 || glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) == GLFW_TRUE;
}

bool Window::closing() const { return glfwWindowShouldClose(handle_) == GLFW_TRUE; }

HiddenContext::HiddenContext() : handle_(createHiddenWindow({16, 16})) {}
HiddenContext::~HiddenContext() { glfwDestroyWindow(handle_); }
void HiddenContext::use(bool current) { glfwMakeContextCurrent(current ? handle_ : nullptr); }

}  // namespace cloth
