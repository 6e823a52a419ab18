#include "viewer/input/placement.hpp"

#include "render/camera/subject.hpp"
#include "viewer/rounding.hpp"

namespace cloth {

std::optional<double> floorHeight(const Frame& frame) {
  std::optional<double> height;
  for (std::size_t k = 0; k < frame.obstacles.size(); ++k) {
    const Obstacle& obstacle = frame.scene->obstacles[k];
    const auto* plane = std::get_if<Plane>(&obstacle.shape);
    const ObstaclePose& pose = frame.obstacles[k];
    if (plane && !obstacle.removed && glm::normalize(pose.rotation * plane->normal).y > 0.999)
      height = std::max(pose.centre.y, height.value_or(pose.centre.y));
  }
  return height;
}

Sphere roomBelowCloth(const Frame& frame) {
  const Points cloth = clothPoints(frame);
  const Bounds bounds = boundsOf(cloth.empty() ? particlePoints(frame) : cloth);
  if (radiusOf(bounds) == 0) return {{0, -2, 0}, 1};
  double radius = rounded(radiusOf(bounds) / 3, 2);
  glm::dvec3 centre{bounds.centre().x, bounds.low[1] - 1.2 * radius, bounds.centre().z};
  if (const std::optional<double> floor = floorHeight(frame)) {
    const double fitting = rounded((bounds.low[1] - *floor) / 2.2, 2);
    if (fitting < radius / 3) {
      centre.x = bounds.high[0] + 1.2 * radius;
    } else {
      radius = std::min(radius, fitting);
    }
    // A floor far below is no place for it.
    if (centre.y - *floor < 4 * radius) centre.y = *floor + radius;
  }
  return {toDecimals(centre, 4), radius};
}

Obstacle fittedInto(const Sphere& room, const Mesh& mesh) {
  Obstacle obstacle;
  obstacle.shape = mesh;
  const Bounds bounds = boundsOf(mesh.content->vertices);
  if (radiusOf(bounds) > 0) obstacle.scale = rounded(1.2 * room.radius / radiusOf(bounds));
  obstacle.offset = toDecimals(room.centre - obstacle.scale * glm::dvec3(bounds.centre()), 4);
  return obstacle;
}

}  // namespace cloth
