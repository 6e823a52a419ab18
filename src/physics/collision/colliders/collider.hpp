// An obstacle as contact sees it: a shape in a frame of its own, which moves over a part of the step.
#pragma once

#include <glm/mat3x3.hpp>

#include "physics/collision/colliders/deforming_mesh.hpp"
#include "physics/collision/colliders/paths.hpp"
#include "scene/obstacle_pose.hpp"
#include "scene/obstacle_solid.hpp"
#include "scene/world.hpp"

namespace cloth {

struct Placement {
  glm::dmat3 rotation{1};
  glm::dvec3 centre{0};

  glm::dvec3 toLocal(glm::dvec3 point) const { return (point - centre) * rotation; }
  glm::dvec3 toWorld(glm::dvec3 point) const { return rotation * point + centre; }
  Bounds toWorld(const Bounds& box) const;
};

/// A part of the step, as fractions of it.
struct StepSpan {
  double begin = 0;
  double end = 1;
};

class Collider {
 public:
  /// The obstacle goes from `from` to its pose one step older. Its place is taken relative to `origin`.
  /// `deforming` is null for a rigid one.
  Collider(int number, const Obstacle& obstacle, const CollisionMesh* mesh, const DeformingMesh* deforming,
           const ObstaclePose& from, const World& world, glm::dvec3 origin);

  /// All that follows is about this part of the step.
  void setSpan(StepSpan span);

  /// Where its shape is. A sphere's never turns.
  const Placement& start() const { return start_; }
  const Placement& end() const { return end_; }
  Path pathOf(int vertex) const;
  MovingBounds nodeBounds(int node) const;

  /// How far a point that is stuck to it goes.
  glm::dvec3 carry(glm::dvec3 point) const;
  /// False only if nothing in the box comes within `distance` of it.
  bool mayReach(const MovingBounds& bounds, float distance) const;
  /// The angle through which its corners turn in the whole step.
  double turnOfCorners() const;

  /// Among the scene's obstacles.
  int number() const { return number_; }
  /// The shape itself, or the box around a mesh.
  const Solid& solid() const { return solid_; }
  bool isMesh() const { return mesh_ != nullptr && mesh_->faces() != nullptr; }
  bool deforms() const { return deforming_ != nullptr; }
  bool isSphere() const { return isSphere_; }
  bool isStill() const { return isStill_; }
  float friction() const { return friction_; }
  /// Its corners, edges and faces; null for a plane.
  const CollisionMesh* mesh() const { return mesh_; }
  /// A mesh's triangles at the start. Only one thread may ask.
  const TriangleTree& faces() const {
    return deforming_ != nullptr ? deforming_->faces(span_.begin) : *mesh_->faces();
  }
  /// Around its corners at the start, in its own frame.
  Bounds ownBounds() const {
    return deforming_ != nullptr ? deforming_->nodeBounds(0, span_.begin) : mesh_->bounds();
  }
  /// Where two obstacles leave the cloth no room, it stays out of the firmer: a plane, a still one, the
  /// larger.
  bool isFirmerThan(const Collider& other) const;

 private:
  Placement placementAt(double fraction) const;

  int number_;
  const CollisionMesh* mesh_;
  const DeformingMesh* deforming_;
  Solid solid_;
  bool isSphere_;
  bool isStill_ = false;
  float friction_;

  ObstaclePose from_;
  glm::dvec3 travel_;   ///< over the step
  glm::dvec3 spin_;     ///< the angle of its own spin over the step, which may exceed half a turn
  glm::dquat realign_;  ///< any further turn over the step

  StepSpan span_;
  Placement start_;
  Placement end_;
  glm::dmat3 turn_{0};  ///< the span's rotation, less the identity
};

}  // namespace cloth
