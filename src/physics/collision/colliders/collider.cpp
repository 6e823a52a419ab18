#include "physics/collision/colliders/collider.hpp"

#include <tuple>

namespace cloth {
namespace {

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

Collider::Collider(int number, const Obstacle& obstacle, const CollisionMesh* mesh,
                   const DeformingMesh* deforming, const ObstaclePose& from, const World& world,
                   glm::dvec3 origin)
    : number_(number),
      mesh_(mesh),
      deforming_(deforming),
      solid_(solidOf(obstacle)),
      isSphere_(std::holds_alternative<Sphere>(obstacle.shape)),
      friction_(static_cast<float>(obstacle.friction.value_or(world.friction))),
      from_(from),
      spin_(obstacle.spin * world.timeStep) {
  if (isMesh()) {
    const Bounds box = deforming != nullptr ? deforming->bounds() : mesh->bounds();
    solid_ = BoxSolid{box.halfSize(), box.centre()};
  }
  const ObstaclePose to = poseAt(obstacle, from.age + world.timeStep);
  travel_ = to.centre - from.centre;
  const glm::dquat spun = turnBy(spin_) * from.rotation;
  realign_ = to.rotation == spun ? glm::dquat(1, 0, 0, 0) : to.rotation * glm::conjugate(spun);
  isStill_ = travel_ == glm::dvec3(0) && spin_ == glm::dvec3(0) && to.rotation == spun &&
             (deforming == nullptr || deforming->isStill());
  from_.centre -= origin;
  start_ = end_ = {isSphere_ ? glm::dmat3(1) : glm::mat3_cast(from_.rotation), from_.centre};
}

Placement Collider::placementAt(double fraction) const {
  const glm::dquat realigned = glm::slerp(glm::dquat(1, 0, 0, 0), realign_, fraction);
  return {glm::mat3_cast(realigned * turnBy(spin_ * fraction) * from_.rotation),
          from_.centre + travel_ * fraction};
}

void Collider::setSpan(StepSpan span) {
  if (isStill_) return;
  span_ = span;
  start_ = placementAt(span.begin);
  end_ = placementAt(span.end);
  turn_ = (end_.rotation - start_.rotation) * glm::transpose(start_.rotation);
  if (isSphere_) start_.rotation = end_.rotation = glm::dmat3(1);
}

glm::dvec3 Collider::carry(glm::dvec3 point) const {
  const glm::dvec3 rigid = turn_ * (point - start_.centre) + (end_.centre - start_.centre);
  if (deforming_ == nullptr) return rigid;
  return rigid + end_.rotation * deforming_->motionNear(start_.toLocal(point), span_.begin, span_.end);
}

Path Collider::pathOf(int vertex) const {
  if (deforming_ != nullptr) {
    const glm::dvec3 start = start_.toWorld(deforming_->vertex(vertex, span_.begin));
    return {toFloat4(start), toFloat4(end_.toWorld(deforming_->vertex(vertex, span_.end)) - start)};
  }
  const glm::dvec3 local = mesh_->vertex(vertex);
  const glm::dvec3 start = start_.toWorld(local);
  return {toFloat4(start), isStill_ ? Float4{} : toFloat4(end_.toWorld(local) - start)};
}

MovingBounds Collider::nodeBounds(int node) const {
  const Bounds& local = mesh_->nodeBounds(node);
  if (local.empty()) return {};
  if (deforming_ != nullptr)
    return {start_.toWorld(deforming_->nodeBounds(node, span_.begin)),
            end_.toWorld(deforming_->nodeBounds(node, span_.end))};
  const Bounds start = start_.toWorld(local);
  return {start, isStill_ ? start : end_.toWorld(local)};
}

double Collider::turnOfCorners() const {
  return mesh_ == nullptr || isSphere_
             ? 0
             : glm::length(spin_) + 2 * std::acos(std::min(std::abs(realign_.w), 1.0));
}

bool Collider::isFirmerThan(const Collider& other) const {
  const auto rank = [](const Collider& collider) {
    const CollisionMesh* mesh = collider.mesh_;
    return std::tuple(mesh == nullptr, collider.isStill_,
                      mesh == nullptr ? 0 : glm::length(mesh->bounds().halfSize()) + mesh->radius(),
                      -collider.number_);
  };
  return rank(*this) > rank(other);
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
