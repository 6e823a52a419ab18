#include "viewer/input/ray_hits.hpp"

#include "render/camera/shown_vertices.hpp"
#include "scene/obstacle_solid.hpp"

namespace cloth {
namespace {

constexpr int kMostStrides = 200;
/// As an angle: about two pixels, so that a thin pole can be hit.
constexpr double kNearMiss = 1.5e-3;

/// Strides along the ray by the distance to the solid, which cannot overshoot (Hart's sphere tracing).
std::optional<float> traced(const Ray& ray, const Solid& solid) {
  double along = 0;
  for (int stride = 0; stride < kMostStrides; ++stride) {
    const double distance =
        nearestOn(solid, glm::dvec3(ray.origin) + along * glm::dvec3(ray.direction)).distance;
    if (distance <= kNearMiss * along)
      return stride > 0 ? std::optional(static_cast<float>(along + distance)) : std::nullopt;
    along += distance;
  }
  return std::nullopt;
}

}  // namespace

std::optional<float> rayHit(const Ray& ray, const Obstacle& obstacle, const ObstaclePose& pose) {
  if (obstacle.removed) return std::nullopt;
  // From the shape's pivot, in its own axes.
  const glm::dquat back = glm::conjugate(pose.rotation);
  const Ray own{back * (glm::dvec3(ray.origin) - pose.centre), back * glm::dvec3(ray.direction)};
  if (const auto* plane = std::get_if<Plane>(&obstacle.shape)) {
    const auto height = static_cast<float>(glm::dot(glm::dvec3(own.origin), plane->normal));
    const auto descent = static_cast<float>(-glm::dot(glm::dvec3(own.direction), plane->normal));
    return height > 0 && descent > 0 ? std::optional(height / descent) : std::nullopt;
  }
  const auto* mesh = std::get_if<Mesh>(&obstacle.shape);
  if (!mesh) return traced(own, solidOf(obstacle));
  std::vector<glm::vec3> at = shownVertices(obstacle, pose.age);
  for (glm::vec3& vertex : at) vertex *= static_cast<float>(obstacle.scale);
  std::optional<float> nearest;
  for (const Triangle& corners : mesh->content->triangles) {
    if (const std::optional<glm::vec3> hit = rayHit(own, at[corners[0]], at[corners[1]], at[corners[2]]))
      nearest = std::min(hit->z, nearest.value_or(hit->z));
  }
  return nearest;
}

float nearestAlong(const Ray& axis, const Ray& ray) {
  const glm::vec3 across = axis.direction - ray.direction * glm::dot(axis.direction, ray.direction);
  const float square = glm::dot(across, across);
  return square > 1e-4F ? glm::dot(ray.origin - axis.origin, across) / square : 0;
}

}  // namespace cloth
