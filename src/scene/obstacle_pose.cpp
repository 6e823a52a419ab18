#include "scene/obstacle_pose.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace cloth {
namespace {

/// The point about which a shape is scaled and turned.
glm::dvec3 pivotOf(const Shape& shape) {
  struct Pivot {
    glm::dvec3 operator()(const Sphere& sphere) const { return sphere.centre; }
    glm::dvec3 operator()(const Plane& plane) const { return plane.point; }
    glm::dvec3 operator()(const Box& box) const { return box.centre; }
    glm::dvec3 operator()(const Capsule& capsule) const { return (capsule.from + capsule.to) / 2.0; }
    glm::dvec3 operator()(const Cylinder& cylinder) const { return (cylinder.from + cylinder.to) / 2.0; }
    glm::dvec3 operator()(const Mesh& /*mesh*/) const { return glm::dvec3(0); }
  };
  return std::visit(Pivot{}, shape);
}

}  // namespace

ObstaclePose poseAt(const Obstacle& obstacle, double age) {
  glm::dquat rotation(1, 0, 0, 0);
  if (obstacle.rotateDegrees != glm::dvec3(0))
    rotation = glm::dquat(glm::radians(obstacle.rotateDegrees));  // about x, then y, then z
  if (const double rate = glm::length(obstacle.spin); rate > 0) {
    rotation = glm::angleAxis(rate * age, obstacle.spin / rate) * rotation;
  }
  if (obstacle.turnDegrees != glm::dvec3(0))
    rotation = glm::dquat(glm::radians(obstacle.turnDegrees)) * rotation;
  return {pivotOf(obstacle.shape) + obstacle.offset + obstacle.place + obstacle.velocity * age, rotation,
          age};
}

glm::dmat4 shapeToWorld(const Obstacle& obstacle, const ObstaclePose& pose) {
  const glm::dmat4 placed = glm::translate(glm::dmat4(1), pose.centre) * glm::mat4_cast(pose.rotation);
  return glm::translate(glm::scale(placed, glm::dvec3(obstacle.scale)), -pivotOf(obstacle.shape));
}

}  // namespace cloth
