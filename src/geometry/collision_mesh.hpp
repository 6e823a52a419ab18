// An obstacle's corners, edges and faces, in a bounding-volume tree.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "geometry/bounds.hpp"
#include "geometry/triangle_mesh.hpp"

namespace cloth {

/// A triangle, an edge or a point. Each corner and edge of a hull belongs to one part, so none is met twice.
struct HullPart {
  Triangle vertices{};
  std::uint8_t corners = 0;  ///< bit k: it owns vertex k
  std::uint8_t edges = 0;    ///< bit k: it owns the edge from vertex k to the next
  bool isFace = false;
};

class CollisionMesh {
 public:
  /// The surface is what lies `radius` from the parts.
  CollisionMesh(std::vector<glm::vec3> vertices, std::vector<HullPart> parts, float radius = 0);
  explicit CollisionMesh(TriangleMesh mesh);

  glm::vec3 vertex(std::uint32_t index) const { return vertices_[index]; }
  float radius() const { return radius_; }
  const Bounds& bounds() const { return nodes_[0].bounds; }
  Bounds boundsOf(const HullPart& part) const;

  /// Whether a point is inside a closed mesh. One whose faces look inwards is a room, and holds nothing.
  bool contains(glm::dvec3 point) const;
  /// How far from `from` to `to`, which are outside, lies the middle of a stretch inside a closed mesh.
  std::optional<double> cutBy(glm::dvec3 from, glm::dvec3 to) const;
  /// The nearest point of its faces.
  glm::dvec3 nearest(glm::dvec3 point) const;

  /// Calls visit(part) for the parts whose boxes overlap `region`, which visit may shrink.
  template <typename Visit>
  void forEachPartIn(const Bounds& region, const Visit& visit) const {
    for (std::size_t index = 0; index < nodes_.size();) {
      const Node& node = nodes_[index];
      const bool overlaps = node.bounds.overlaps(region);
      if (overlaps && node.size == 1) visit(parts_[node.part]);
      index += overlaps ? 1 : node.size;
    }
  }

 private:
  /// In depth-first order: a node's subtree is the `size` nodes from itself on.
  struct Node {
    Bounds bounds;
    std::uint32_t size = 1;
    std::uint32_t part = 0;
  };

  void buildTree(std::uint32_t first, std::uint32_t count);

  std::vector<glm::vec3> vertices_;
  std::vector<HullPart> parts_;
  std::vector<Node> nodes_;
  float radius_ = 0;
  bool closed_ = false;
};

}  // namespace cloth
