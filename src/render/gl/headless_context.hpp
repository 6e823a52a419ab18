#pragma once

namespace cloth {

/// An OpenGL 3.3 context that needs no display, current on this thread while it lives. It takes a graphics
/// card where there is one, and otherwise Mesa's software renderer. Throws SystemError if there is neither.
class HeadlessContext {
 public:
  HeadlessContext();
  ~HeadlessContext();
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;

 private:
  bool open(void* display);

  void* display_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace cloth
