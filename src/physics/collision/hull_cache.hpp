#pragma once

#include <map>
#include <memory>

#include "geometry/collision_mesh.hpp"
#include "geometry/mesh_thinning.hpp"
#include "scene/scene.hpp"

namespace cloth {

/// Builds the obstacles' hulls, and keeps them for as long as the shapes stay the same.
class HullCache {
 public:
  void update(const Scene& scene);
  /// Scaled, and centred on the obstacle's pivot. Null for a plane, which has no corners.
  const CollisionMesh* operator[](std::size_t obstacle) const { return entries_[obstacle].hull.get(); }

 private:
  struct Entry {
    Shape shape = Plane{};
    double scale = 1;
    std::shared_ptr<const CollisionMesh> hull;
  };

  std::shared_ptr<const CollisionMesh> hullOf(const Obstacle& obstacle);

  Detail detail_;
  std::vector<Entry> entries_;
  /// Lets copies of one mesh share a hull, by the mesh and its scale.
  std::map<std::pair<const TriangleMesh*, double>, std::weak_ptr<const CollisionMesh>> meshes_;
};

}  // namespace cloth
