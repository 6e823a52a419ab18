#pragma once

#include <map>

#include "physics/collision/colliders/collider.hpp"
#include "physics/model/state.hpp"

namespace cloth {

/// The scene's obstacles during one step. Only those that come near the cloth are made ready, so the others
/// cost next to nothing; and a shape's mesh is kept for as long as the shape stays the same.
class ColliderSet {
 public:
  /// Both outlive the step.
  void beginStep(const Scene& scene, const State& state);
  bool empty() const { return bounds_.empty(); }
  bool anyDeforms() const { return anyDeforms_; }

  /// The colliders that may come into `region` during the step, in the scene's order.
  void findNear(const Bounds& region, std::vector<int>& near);
  /// Of one that has been found near, by its number in the scene.
  Collider& operator[](int number) { return *entries_[number].collider; }
  const Collider& operator[](int number) const { return *entries_[number].collider; }

 private:
  struct Entry {
    Shape shape = Plane{};
    double scale = 1;
    double radius = Bounds::kFar;  ///< about its pivot
    std::shared_ptr<const CollisionMesh> mesh;
    std::unique_ptr<DeformingMesh> deforming;
    std::unique_ptr<Collider> collider;  ///< for this step
  };

  std::shared_ptr<const CollisionMesh> meshOf(const Obstacle& obstacle);

  const Scene* scene_ = nullptr;
  const State* state_ = nullptr;
  double tolerance_ = 0;
  bool anyDeforms_ = false;
  std::vector<Entry> entries_;
  std::vector<std::pair<Bounds, int>> bounds_;  ///< over the step, of those that are not removed
  /// Lets copies of one mesh share their clusters, by the mesh and its scale.
  std::map<std::pair<const TriangleMesh*, double>, std::weak_ptr<const CollisionMesh>> meshes_;
};

}  // namespace cloth
