// Questions about a triangle mesh as a whole: what is inside it, and which part of it is nearest.
#pragma once

#include <optional>

#include "geometry/box_tree.hpp"
#include "geometry/triangle_mesh.hpp"

namespace cloth {

class TriangleTree {
 public:
  explicit TriangleTree(TriangleMesh mesh);

  const TriangleMesh& mesh() const { return mesh_; }
  Bounds bounds() const { return tree_.bounds(); }
  /// Takes other places for the same vertices.
  void moveVertices(std::span<const glm::vec3> vertices);

  /// Whether it encloses a volume, with its faces looking out. It may overlap itself, and have holes that are
  /// small beside its surface, as a figure has at its eyes. One whose faces look in is a room, and is not
  /// solid.
  bool isSolid() const { return solid_; }
  bool contains(glm::dvec3 point) const;
  /// How far from `from` to `to`, which are outside, lies the middle of a stretch inside.
  std::optional<double> cutBy(glm::dvec3 from, glm::dvec3 to) const;
  /// The nearest point of its faces.
  glm::dvec3 nearest(glm::dvec3 point) const;
  /// The same, by the corners of its triangle.
  struct FacePoint {
    int triangle = 0;
    glm::dvec3 weights{0};
  };
  FacePoint nearestFace(glm::dvec3 point) const;

 private:
  std::vector<Bounds> triangleBounds() const;
  std::array<glm::dvec3, 3> cornersOf(int triangle) const;
  int windingAlong(int axis, glm::dvec3 point) const;
  bool looksSolid() const;

  TriangleMesh mesh_;
  BoxTree tree_;
  bool solid_ = false;
};

}  // namespace cloth
