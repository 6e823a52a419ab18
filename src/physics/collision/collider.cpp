#include "physics/collision/collider.hpp"

#include "geometry/collision_mesh.hpp"

namespace cloth {
namespace {

struct SolidOf {
  double scale;

  template <typename Result, typename Rod>
  Result rod(const Rod& shape) const {
    const double length = glm::distance(shape.from, shape.to);
    return {length > 0 ? (shape.to - shape.from) / length : glm::dvec3(0, 1, 0), scale * length / 2,
            scale * shape.radius};
  }
  Solid operator()(const Sphere& sphere) const { return RoundSolid{{1, 0, 0}, 0, scale * sphere.radius}; }
  Solid operator()(const Plane& plane) const { return HalfSpace{glm::normalize(plane.normal)}; }
  Solid operator()(const Box& box) const { return BoxSolid{scale * box.edges / 2.0}; }
  Solid operator()(const Capsule& capsule) const { return rod<RoundSolid>(capsule); }
  Solid operator()(const Cylinder& cylinder) const { return rod<CylinderSolid>(cylinder); }
  Solid operator()(const Mesh& /*mesh*/) const { return BoxSolid{glm::dvec3(0)}; }
};

/// Holds `box` once a linear map has acted on it and its centre is put at `middle`.
Bounds boxAbout(glm::dvec3 middle, const glm::dmat3& map, const Bounds& box) {
  glm::dvec3 spread(0);
  for (int axis = 0; axis < 3; ++axis) spread += glm::abs(map[axis]) * double{box.halfSize()[axis]};
  return {toFloat4(middle - spread), toFloat4(middle + spread)};
}

glm::dquat turnBy(glm::dvec3 angle) {
  const double radians = glm::length(angle);
  return radians > 0 ? glm::angleAxis(radians, angle / radians) : glm::dquat(1, 0, 0, 0);
}

}  // namespace

Bounds Placement::toWorld(const Bounds& box) const {
  return boxAbout(toWorld(glm::dvec3(box.centre())), rotation, box);
}

Solid solidOf(const Obstacle& obstacle) { return std::visit(SolidOf{obstacle.scale}, obstacle.shape); }

Collider::Collider(const Obstacle& obstacle, const CollisionMesh* hull, const ObstaclePose& from,
                   const World& world, glm::dvec3 origin)
    : hull_(hull),
      solid_(solidOf(obstacle)),
      isMesh_(std::holds_alternative<Mesh>(obstacle.shape)),
      isSphere_(std::holds_alternative<Sphere>(obstacle.shape)),
      friction_(static_cast<float>(obstacle.friction.value_or(world.friction))),
      from_(from),
      spin_(obstacle.spin * world.timeStep) {
  if (isMesh_) solid_ = BoxSolid{hull->bounds().halfSize(), hull->bounds().centre()};
  const ObstaclePose to = poseAt(obstacle, from.age + world.timeStep);
  travel_ = to.centre - from.centre;
  const glm::dquat spun = turnBy(spin_) * from.rotation;
  realign_ = to.rotation == spun ? glm::dquat(1, 0, 0, 0) : to.rotation * glm::conjugate(spun);
  from_.centre -= origin;
}

Placement Collider::placementAt(double fraction) const {
  const glm::dquat realigned = glm::slerp(glm::dquat(1, 0, 0, 0), realign_, fraction);
  return {glm::mat3_cast(realigned * turnBy(spin_ * fraction) * from_.rotation),
          from_.centre + travel_ * fraction};
}

void Collider::setSubstep(double begin, double end) {
  start_ = placementAt(begin);
  end_ = placementAt(end);
  turn_ = (end_.rotation - start_.rotation) * glm::transpose(start_.rotation);
  isStill_ = turn_ == glm::dmat3(0) && start_.centre == end_.centre;
  if (isSphere_) start_.rotation = end_.rotation = glm::dmat3(1);
}

Bounds Collider::shapeMotion(const Bounds& points) const {
  if (isSphere_) return Bounds::around(toFloat4(end_.centre - start_.centre));
  return boxAbout(carry(points.centre()), turn_, points);
}

// The solid is convex, so it lies behind the plane that touches it anywhere.
bool Collider::mayReach(const MovingBounds& bounds, float distance) const {
  const glm::dvec3 middle = end_.toLocal(bounds.end.centre());
  const Nearest plane = nearestOn(solid_, middle);
  const auto gap = [&](const Bounds& box, const Placement& placement) {
    return plane.distance + glm::dot(plane.normal, placement.toLocal(box.centre()) - middle) -
           glm::dot(glm::abs(placement.rotation * plane.normal), glm::dvec3(box.halfSize()));
  };
  return gap(bounds.start, start_) <= distance || gap(bounds.end, end_) <= distance;
}

}  // namespace cloth
