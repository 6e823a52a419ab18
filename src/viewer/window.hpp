#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "viewer/input/events.hpp"

namespace cloth {

/// The connection to the display, which windows need. Throws SystemError if there is none.
class WindowSystem {
 public:
  WindowSystem();
  ~WindowSystem();
  WindowSystem(const WindowSystem&) = delete;
  WindowSystem& operator=(const WindowSystem&) = delete;
};

/// The one window, with its OpenGL context current. Throws SystemError if there is no display or no
/// OpenGL 3.3.
class Window {
 public:
  explicit Window(std::optional<glm::ivec2> size);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// Sleeps until there is input, a call of wake, or the time is up.
  std::vector<InputEvent> waitForEvents(double seconds);
  /// Any thread may call it.
  static void wake();

  void setTitle(const std::string& title);
  void swapBuffers();
  void hide();

  /// In the pointer's units, which on some HiDPI screens are larger than pixels.
  glm::ivec2 size() const;
  glm::ivec2 pixels() const;
  /// How much larger than usual, in pixels, text should be.
  float contentScale() const;
  bool minimised() const;
  bool closing() const;
  GLFWwindow* handle() const { return handle_; }

 private:
  void listen();

  WindowSystem system_;
  GLFWwindow* handle_ = nullptr;
  std::vector<InputEvent> events_;
  std::string title_;
  std::chrono::steady_clock::time_point nextSwap_;
};

/// A second context, for another thread to draw with. The window's thread makes and destroys it.
class HiddenContext {
 public:
  HiddenContext();
  ~HiddenContext();
  HiddenContext(const HiddenContext&) = delete;
  HiddenContext& operator=(const HiddenContext&) = delete;

  /// Makes it current on this thread, or no longer.
  void use(bool current);

 private:
  GLFWwindow* handle_;
};

}  // namespace cloth
