// An obstacle's corners, edges and faces, in clusters as the cloth's are.
#pragma once

#include <memory>

#include "geometry/cluster_tree.hpp"
#include "geometry/solids.hpp"
#include "geometry/triangle_tree.hpp"

namespace cloth {

class CollisionMesh {
 public:
  /// It keeps the vertices that the triangles use.
  CollisionMesh(const std::vector<glm::vec3>& vertices, std::vector<Triangle> triangles);
  /// The edges and corners of a solid, or a round one's core. Its faces are left to its own distance. Null
  /// for a plane.
  static std::shared_ptr<const CollisionMesh> of(const Solid& solid, double tolerance);

  glm::vec3 vertex(int index) const { return vertices_[index]; }
  int vertexCount() const { return static_cast<int>(vertices_.size()); }
  /// For each of a mesh's vertices, its number among those that were given.
  std::span<const std::uint32_t> sources() const { return sources_; }
  /// For other places of its vertices.
  std::vector<Bounds> boundsOfNodes(std::span<const glm::vec3> places) const;
  const ClusterTree& tree() const { return tree_; }
  const Bounds& nodeBounds(int node) const { return nodeBounds_[node]; }
  const Bounds& bounds() const { return bounds_; }
  /// The surface lies this far from the parts.
  float radius() const { return radius_; }
  /// Null for a solid.
  const TriangleTree* faces() const { return faces_ ? &*faces_ : nullptr; }

  CollisionMesh(std::vector<glm::vec3> vertices, std::span<const Cell> cells, float radius);

 private:
  void cluster(std::span<const Cell> cells);

  std::vector<glm::vec3> vertices_;
  std::vector<std::uint32_t> sources_;
  ClusterTree tree_;
  std::vector<Bounds> nodeBounds_;
  Bounds bounds_;
  float radius_ = 0;
  std::optional<TriangleTree> faces_;
};

}  // namespace cloth
