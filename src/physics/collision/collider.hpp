// An obstacle as contact sees it: a shape in a frame of its own, which moves over the substep.
#pragma once

#include <glm/mat3x3.hpp>

#include "geometry/bounds.hpp"
#include "geometry/solids.hpp"
#include "scene/obstacle_pose.hpp"
#include "scene/world.hpp"

namespace cloth {

class CollisionMesh;

struct Placement {
  glm::dmat3 rotation{1};
  glm::dvec3 centre{0};

  glm::dvec3 toLocal(glm::dvec3 point) const { return (point - centre) * rotation; }
  glm::dvec3 toWorld(glm::dvec3 point) const { return rotation * point + centre; }
  Bounds toWorld(const Bounds& box) const;
};

/// An obstacle's shape, scaled, about its pivot. A mesh has none, and gets an empty box.
Solid solidOf(const Obstacle& obstacle);

class Collider {
 public:
  /// The obstacle goes from `from` to its pose one step older. Its place is taken relative to `origin`.
  Collider(const Obstacle& obstacle, const CollisionMesh* hull, const ObstaclePose& from, const World& world,
           glm::dvec3 origin);

  /// Chooses the substep, as fractions of the step.
  void setSubstep(double begin, double end);
  /// Where its shape is at the start and the end of the substep.
  const Placement& start() const { return start_; }
  const Placement& end() const { return end_; }
  /// How far a point that is stuck to it goes in the substep.
  glm::dvec3 carry(glm::dvec3 point) const {
    return turn_ * (point - start_.centre) + (end_.centre - start_.centre);
  }
  /// The same for a box of points, but without any spin that leaves the shape as it is.
  Bounds shapeMotion(const Bounds& points) const;
  /// False only if nothing in the box comes within `distance` of it.
  bool mayReach(const MovingBounds& bounds, float distance) const;

  /// The shape itself, or the box around a mesh.
  const Solid& solid() const { return solid_; }
  bool isStill() const { return isStill_; }
  bool isMesh() const { return isMesh_; }
  float friction() const { return friction_; }

  /// Its corners, edges and faces; null for a plane.
  const CollisionMesh* hull() const { return hull_; }

 private:
  Placement placementAt(double fraction) const;

  const CollisionMesh* hull_;
  Solid solid_;
  bool isMesh_;
  bool isSphere_;
  bool isStill_ = false;
  float friction_;
  ObstaclePose from_;
  glm::dvec3 travel_;   ///< over the step
  glm::dvec3 spin_;     ///< the angle of its own spin over the step, which may exceed half a turn
  glm::dquat realign_;  ///< any further turn over the step
  Placement start_;
  Placement end_;
  glm::dmat3 turn_{0};  ///< the substep's rotation, less the identity
};

}  // namespace cloth
