#pragma once

#include "render/camera/camera.hpp"
#include "scene/obstacle_pose.hpp"

namespace cloth {

/// The weights of b and c where the ray meets a triangle, and in z its distance (Moller and Trumbore 1997).
inline std::optional<glm::vec3> rayHit(const Ray& ray, glm::vec3 a, glm::vec3 b, glm::vec3 c) {
  const glm::vec3 across = glm::cross(ray.direction, c - a);
  const float inverse = 1 / glm::dot(b - a, across);
  const float u = glm::dot(ray.origin - a, across) * inverse;
  if (!(u >= 0 && u <= 1)) return std::nullopt;
  const glm::vec3 turned = glm::cross(ray.origin - a, b - a);
  const glm::vec3 hit{u, glm::dot(ray.direction, turned) * inverse, glm::dot(c - a, turned) * inverse};
  return hit.y >= 0 && u + hit.y <= 1 && hit.z > 0 ? std::optional(hit) : std::nullopt;
}

/// How far along the ray it is met. A plane is only met from its front.
std::optional<float> rayHit(const Ray& ray, const Obstacle& obstacle, const ObstaclePose& pose);

/// How far along `axis` lies its nearest point to `ray`; 0 if it is seen end on.
float nearestAlong(const Ray& axis, const Ray& ray);

}  // namespace cloth
