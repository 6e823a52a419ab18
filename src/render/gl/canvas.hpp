#pragma once

#include <glm/vec3.hpp>

#include "core/image.hpp"
#include "render/gl/gl_objects.hpp"

namespace cloth {

/// Whether a picture keeps the alpha of its background colour, or has none, as a video.
enum class Backdrop { AsGiven, Opaque };

/// An anti-aliased picture in the graphics card's memory. It holds the colours as they look over the colour
/// that it was cleared to, whatever that one's alpha.
class Canvas {
 public:
  /// Returns the size to draw at, which is larger where the driver has no multisampling. Throws SystemError
  /// if the driver cannot make one of this size.
  glm::ivec2 resize(glm::ivec2 size);
  /// Directs drawing here.
  void begin();
  /// Averages each pixel's samples, for what follows.
  void end();

  glm::ivec2 size() const { return size_; }
  Image read(Backdrop backdrop = Backdrop::AsGiven) const;
  /// Copies it to the lower left of the window, and directs drawing there.
  void present() const;

 private:
  void allocate(glm::ivec2 size);

  glm::ivec2 size_{0};
  glm::ivec2 drawnSize_{0};
  glm::vec3 background_{0};
  GlFramebuffer sampled_;
  GlRenderbuffer samples_;
  GlRenderbuffer depths_;
  GlFramebuffer resolved_;
  GlRenderbuffer pixels_;
};

}  // namespace cloth
