// An obstacle as contact sees it: a shape in a frame of its own, which moves over the substep.
#pragma once

#include <glm/mat3x3.hpp>
#include <memory>

#include "bounds.hpp"
#include "obstacle_pose.hpp"
#include "solids.hpp"

namespace cloth {

class Hull;

struct Placement {
  glm::dmat3 rotation{1};
  glm::dvec3 centre{0};

  glm::dvec3 toLocal(glm::dvec3 point) const { return (point - centre) * rotation; }
  glm::dvec3 toWorld(glm::dvec3 point) const { return rotation * point + centre; }
};

class Collider {
 public:
  /// The obstacle goes from `from` to its pose `seconds` older. Its place is taken relative to `origin`.
  Collider(const Obstacle& obstacle, const ObstaclePose& from, double seconds, glm::dvec3 origin,
           double worldFriction);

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
  bool isMesh() const { return isMesh_; }
  float friction() const { return friction_; }

  /// Its corners, edges and faces: none for a plane, or until the cloth comes near.
  std::shared_ptr<const Hull> hull;
  const Obstacle& obstacle() const { return *obstacle_; }
  void setMeshBounds(const Bounds& bounds) { solid_ = BoxSolid{bounds.halfSize(), bounds.centre()}; }

 private:
  Placement placementAt(double fraction) const;

  const Obstacle* obstacle_;
  Solid solid_;
  bool isMesh_;
  bool isSphere_;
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
