#include "render/camera/camera.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace cloth {

Camera Camera::lookingAt(glm::vec3 eye, glm::vec3 target) {
  const auto distance = static_cast<float>(glm::length(glm::dvec3(eye - target)));
  return {target, levelOrientation(directionOf(eye - target, {0, 0, 1})), distance > 0 ? distance : 1};
}

glm::mat4 Camera::worldToClip(float aspect) const {
  const glm::mat4 view = glm::translate(glm::mat4_cast(glm::conjugate(orientation)), -eye());
  return glm::infinitePerspective(2 * std::atan(kSlope), aspect, distance / 50) * view;
}

Ray Camera::rayThrough(glm::vec2 pixel, glm::vec2 viewport) const {
  const glm::vec2 slope = (2.0F * pixel - viewport) / viewport.y * kSlope;
  return {eye(), orientation * glm::normalize(glm::vec3(slope.x, -slope.y, -1))};
}

glm::quat levelOrientation(glm::vec3 back) {
  const glm::vec3 right = directionOf(glm::cross(glm::vec3(0, 1, 0), back), {1, 0, 0});
  return glm::quat_cast(glm::mat3(right, glm::cross(back, right), back));
}

}  // namespace cloth
