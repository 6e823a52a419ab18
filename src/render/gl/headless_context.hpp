#pragma once

#include <optional>

namespace cloth {

/// An OpenGL 3.3 context that needs no display, current on this thread while it lives. It comes from EGL,
/// which is loaded on first use, so that nothing else needs that library.
class HeadlessContext {
 public:
  /// Takes the device of this number, or else the first that works: a graphics card where there is one, and
  /// otherwise Mesa's software renderer. Throws SystemError if it offers no OpenGL 3.3.
  explicit HeadlessContext(std::optional<int> device = std::nullopt);
  ~HeadlessContext();
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;

  /// None, where there is no EGL.
  static int deviceCount();

 private:
  bool open(void* display);

  void* display_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace cloth
