#pragma once

#include "render/camera/extents.hpp"
#include "render/gl/programs.hpp"

namespace cloth {

/// How much of the sky is hidden from the ground by what stands on it or hangs over it. Without this, things
/// seem to float.
class GroundShade {
 public:
  GroundShade();

  /// Directs drawing here, and returns the uniforms that the casters are to be drawn with.
  Uniforms begin(Programs& programs);
  /// Directs drawing to the blurred copy, for a pass of ground_blur.frag.
  void beginBlur();
  /// Hands it to the shaders.
  void end() const;

  /// x and y run from 0 to 1 over the ground below the casters, and z is the height at the same scale.
  static glm::mat4 worldToGround(const Plane& ground, const Bounds& casters);

 private:
  GlTexture sharp_;
  GlTexture blurred_;
  GlFramebuffer sharpTarget_;
  GlFramebuffer blurredTarget_;
};

}  // namespace cloth
