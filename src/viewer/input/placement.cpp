#include "viewer/input/placement.hpp"

#include "render/camera/subject.hpp"
#include "viewer/rounding.hpp"

namespace cloth {

Sphere roomBelowCloth(const Frame& frame) {
  const Points cloth = clothPoints(frame);
  const Bounds bounds = boundsOf(cloth.empty() ? particlePoints(frame) : cloth);
  if (radiusOf(bounds) == 0) return {{0, -2, 0}, 1};
  const double radius = rounded(radiusOf(bounds) / 3);
  const glm::dvec3 centre{bounds.centre().x, bounds.low[1] - 1.2 * radius, bounds.centre().z};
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
