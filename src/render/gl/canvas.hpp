#pragma once

#include "render/gl/gl_objects.hpp"
#include "scene/sheet.hpp"

namespace cloth {

/// An anti-aliased picture in the graphics card's memory.
class Canvas {
 public:
  /// Directs drawing here. Throws SystemError if the driver cannot make one of this size.
  void begin(glm::ivec2 size);
  /// Averages each pixel's samples, for what follows.
  void end();

  glm::ivec2 size() const { return size_; }
  Image read() const;
  /// Copies it to the lower left of the window, and directs drawing there.
  void present() const;

 private:
  void allocate(glm::ivec2 size);

  glm::ivec2 size_{0};
  GlFramebuffer sampled_;
  GlRenderbuffer samples_;
  GlRenderbuffer depths_;
  GlFramebuffer resolved_;
  GlRenderbuffer pixels_;
};

}  // namespace cloth
