#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "render/gl/headless_context.hpp"
#include "viewer/window.hpp"

namespace cloth {

/// What draws pictures that no window shows. Its OpenGL context is current on this thread while it lives.
class DrawingDevice {
 public:
  /// Takes the number of an EGL device, or "window" for a hidden window. With no word, it takes the first of
  /// these that works. Throws InputError for any other word, and SystemError if the device cannot draw.
  explicit DrawingDevice(std::string_view word = {});

  /// A line for each device: its word, and its name or why it cannot draw.
  static std::string list();

 private:
  void openWindow();

  std::optional<HeadlessContext> headless_;
  std::optional<WindowSystem> windowSystem_;
  std::optional<HiddenContext> hidden_;
};

}  // namespace cloth
