#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <optional>

#include "geometry/direction.hpp"

namespace cloth {

struct Ray {
  glm::vec3 origin{0};
  glm::vec3 direction{0, 0, -1};  ///< of unit length

  glm::vec3 at(float distance) const { return origin + distance * direction; }
};

/// Looks at a target from a distance. Places on screen are in pixels from the top left of a viewport.
struct Camera {
  /// The tangent of half of the vertical field of view, which is 32 degrees.
  static constexpr float kSlope = 0.286745F;

  glm::vec3 target{0};
  glm::quat orientation{1, 0, 0, 0};  ///< turns x to the screen's right, y up, and z towards the eye
  float distance = 1;

  /// Level, with +y up.
  static Camera lookingAt(glm::vec3 eye, glm::vec3 target);

  glm::vec3 right() const { return orientation * glm::vec3(1, 0, 0); }
  glm::vec3 up() const { return orientation * glm::vec3(0, 1, 0); }
  glm::vec3 back() const { return orientation * glm::vec3(0, 0, 1); }
  glm::vec3 eye() const { return target + distance * back(); }

  glm::mat4 worldToClip(float aspect) const;
  Ray rayThrough(glm::vec2 pixel, glm::vec2 viewport) const;
  bool operator==(const Camera&) const = default;
};

/// Takes many points to the screen.
class Projector {
 public:
  Projector(const Camera& camera, glm::vec2 viewport)
      : toClip_(camera.worldToClip(viewport.x / viewport.y)), viewport_(viewport) {}

  /// The pixel, and in z the depth along the line of sight; nothing for a point behind the eye.
  std::optional<glm::vec3> operator()(glm::vec3 point) const {
    const glm::vec4 clip = toClip_ * glm::vec4(point, 1);
    if (!(clip.w > 0)) return std::nullopt;
    return glm::vec3((glm::vec2(clip.x, -clip.y) / clip.w + 1.0F) * viewport_ / 2.0F, clip.w);
  }

  /// The pixel alone; nothing, too, if that is so far off the screen that a line to it could not be drawn.
  std::optional<glm::vec2> pixelOf(glm::vec3 point) const {
    const std::optional<glm::vec3> at = (*this)(point);
    return at && glm::length(glm::vec2(*at)) < 1e5F ? std::optional(glm::vec2(*at)) : std::nullopt;
  }

 private:
  glm::mat4 toClip_;
  glm::vec2 viewport_;
};

/// The rotation that turns z to `back` and keeps y as nearly up as it can.
glm::quat levelOrientation(glm::vec3 back);

}  // namespace cloth
