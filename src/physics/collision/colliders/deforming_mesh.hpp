// An obstacle with `play` or `cache`, over one step, in which each of its corners moves straight.
#pragma once

#include "physics/collision/colliders/collision_mesh.hpp"
#include "scene/obstacle.hpp"

namespace cloth {

/// Places are scaled, and in the obstacle's own frame. Times are fractions of the step.
class DeformingMesh {
 public:
  /// Thinned to within `tolerance`, in the poses that it goes through.
  DeformingMesh(const Obstacle& obstacle, double tolerance);

  /// Prepares the step from one age of the obstacle to another.
  void pose(const Obstacle& obstacle, double fromAge, double toAge);

  const std::shared_ptr<const CollisionMesh>& atRest() const { return rest_; }
  bool isStill() const { return isStill_; }
  glm::vec3 vertex(int index, double time) const;
  Bounds nodeBounds(int node, double time) const;
  /// Over the whole step.
  Bounds bounds() const;
  /// It lasts until the next call, and only one thread may ask.
  const TriangleTree& faces(double time) const;
  /// How far the point of it that is nearest to `point` at one time has gone by another.
  glm::dvec3 motionNear(glm::dvec3 point, double from, double to) const;

 private:
  struct Pose {
    std::optional<double> age;
    std::vector<glm::vec3> places;
    std::vector<Bounds> nodeBounds;
  };

  void takePose(const Obstacle& obstacle, double age, Pose& pose) const;

  std::shared_ptr<const CollisionMesh> rest_;
  Pose start_;
  Pose end_;
  bool isStill_ = false;
  mutable TriangleTree faces_;
  mutable std::optional<double> facesTime_;
};

}  // namespace cloth
