#include "render/camera/extents.hpp"

#include "render/camera/shown_vertices.hpp"

namespace cloth {
namespace {

constexpr std::size_t kMeshSamples = 512;

struct ExtremePoints {
  const Obstacle& obstacle;
  double age;
  std::vector<glm::dvec3> points = {};

  /// The 26 directions to a cube's faces, edges and corners.
  template <typename Place>
  void around(Place place) {
    for (int i = 0; i < 27; ++i) {
      if (i != 13) points.push_back(place(glm::dvec3(glm::ivec3(i % 3, i / 3 % 3, i / 9) - 1)));
    }
  }
  void operator()(const Sphere& sphere) {
    around([&](glm::dvec3 way) { return sphere.centre + sphere.radius * glm::normalize(way); });
  }
  void operator()(const Plane& /*plane*/) {}
  void operator()(const Box& box) {
    around([&](glm::dvec3 way) { return box.centre + way * box.edges / 2.0; });
  }
  void operator()(const Capsule& capsule) {
    (*this)(Sphere{capsule.from, capsule.radius});
    (*this)(Sphere{capsule.to, capsule.radius});
  }
  void operator()(const Cylinder& cylinder) {
    const glm::dvec3 axis = cylinder.to - cylinder.from;
    around([&](glm::dvec3 way) {
      const glm::dvec3 out = glm::cross(axis, way);
      const double length = glm::length(out);
      const glm::dvec3 end = glm::dot(axis, way) < 0 ? cylinder.from : cylinder.to;
      return length > 0 ? end + out * (cylinder.radius / length) : end;
    });
  }
  void operator()(const Mesh& mesh) {
    const std::size_t stride = mesh.content->vertices.size() / kMeshSamples + 1;
    for (const glm::vec3& vertex : shownVertices(obstacle, age, stride)) points.emplace_back(vertex);
  }
};

}  // namespace

Bounds boundsOf(std::span<const glm::vec3> points) {
  Bounds bounds;
  for (const glm::vec3& point : points) bounds.add(toFloat4(point));
  return bounds;
}

// In double, since the square of a cloth that flies apart is too much for a float.
float radiusOf(const Bounds& bounds) {
  return bounds.empty() ? 0 : static_cast<float>(glm::length(glm::dvec3(bounds.halfSize())));
}

Points obstaclePoints(const Obstacle& obstacle, const ObstaclePose& pose) {
  if (obstacle.removed) return {};
  ExtremePoints extremes{obstacle, pose.age};
  std::visit(extremes, obstacle.shape);
  const glm::dmat4 toWorld = shapeToWorld(obstacle, pose);
  Points points;
  points.reserve(extremes.points.size());
  for (const glm::dvec3& point : extremes.points) points.emplace_back(toWorld * glm::dvec4(point, 1));
  return points;
}

}  // namespace cloth
