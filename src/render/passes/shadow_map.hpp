#pragma once

#include "render/camera/extents.hpp"
#include "render/camera/view.hpp"
#include "render/gl/gl_objects.hpp"

namespace cloth {

/// The depth of the scene as the light sees it.
class ShadowMap {
 public:
  ShadowMap();

  /// Directs drawing here, at a resolution that suits a picture of this size.
  void begin(glm::ivec2 pictureSize);
  /// Hands it to the shaders.
  void end() const;

  static int sideFor(glm::ivec2 pictureSize);
  /// Into the unit cube that holds the casters, or as much of them as lies near what the camera sees.
  static glm::mat4 worldToShadow(const Bounds& casters, const View& view);

 private:
  int side_ = 0;
  GlTexture depths_;
  GlFramebuffer framebuffer_;
  GlSampler comparing_;
};

}  // namespace cloth
