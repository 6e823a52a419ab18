#include "geometry/triangle_tree.hpp"

#include <limits>
#include <tuple>

#include "geometry/proximity.hpp"

namespace cloth {
namespace {

/// On which side of the edge from a to b the x axis passes. A tie falls the same way for both of its faces.
int sideOfAxis(glm::dvec3 a, glm::dvec3 b) {
  const auto one = std::tuple(a.y * b.z, a.z, b.y);
  const auto other = std::tuple(a.z * b.y, b.z, a.y);
  return one > other ? 1 : one < other ? -1 : 0;
}

}  // namespace

TriangleTree::TriangleTree(TriangleMesh mesh) : mesh_(std::move(mesh)) {
  tree_.build(triangleBounds());
  solid_ = looksSolid();
}

void TriangleTree::moveVertices(std::span<const glm::vec3> vertices) {
  mesh_.vertices.assign(vertices.begin(), vertices.end());
  tree_.refit(triangleBounds());
}

std::vector<Bounds> TriangleTree::triangleBounds() const {
  std::vector<Bounds> boxes(mesh_.triangles.size());
  for (std::size_t index = 0; index < boxes.size(); ++index) {
    for (const std::uint32_t vertex : mesh_.triangles[index])
      boxes[index].add(toFloat4(mesh_.vertices[vertex]));
  }
  return boxes;
}

std::array<glm::dvec3, 3> TriangleTree::cornersOf(int triangle) const {
  const auto [a, b, c] = mesh_.triangles[triangle];
  return {mesh_.vertices[a], mesh_.vertices[b], mesh_.vertices[c]};
}

// A line through a solid enters as often as it leaves. Lines that pass through a hole do not, so their share
// tells a figure with eye sockets from a bowl or a tube. They start at places that are spread evenly by area.
bool TriangleTree::looksSolid() const {
  constexpr int kSamples = 200;
  constexpr double kMostLeaks = 0.04;
  double area = 0;
  double volume = 0;
  const glm::dvec3 centre = bounds().centre();
  const auto areaOf = [&](int triangle) {
    const auto [a, b, c] = cornersOf(triangle);
    return glm::cross(b - a, c - a);
  };
  for (int triangle = 0; triangle < std::ssize(mesh_.triangles); ++triangle) {
    area += glm::length(areaOf(triangle));
    volume += glm::dot(areaOf(triangle), cornersOf(triangle)[0] - centre);
  }
  if (!(volume > 0)) return false;

  int samples = 0;
  int leaks = 0;
  double passed = 0;
  for (int triangle = 0; triangle < std::ssize(mesh_.triangles); ++triangle) {
    const auto [a, b, c] = cornersOf(triangle);
    for (passed += glm::length(areaOf(triangle)); (samples + 0.5) * area < passed * kSamples; ++samples) {
      const double s = glm::fract(0.31 + 0.7549 * samples);
      const double t = glm::fract(0.57 + 0.5698 * samples);
      glm::dvec3 start = s + t < 1 ? a + s * (b - a) + t * (c - a) : b + c - a - s * (b - a) - t * (c - a);
      const glm::dvec3 facing = glm::abs(areaOf(triangle));
      const int axis = Bounds{splat(0), toFloat4(facing)}.longestAxis();
      start[axis] = bounds().low[axis] - glm::length(bounds().halfSize());
      leaks += int{windingAlong(axis, start) != 0};
    }
  }
  return leaks <= kMostLeaks * samples;
}

/// How much more often a ray from the point along an axis leaves than it enters.
int TriangleTree::windingAlong(int axis, glm::dvec3 point) const {
  Bounds ray = Bounds::around(toFloat4(point));
  ray.high[axis] = Bounds::kFar;
  const auto turned = [&](glm::dvec3 corner) {
    corner -= point;
    return glm::dvec3(corner[axis], corner[(axis + 1) % 3], corner[(axis + 2) % 3]);
  };
  int winding = 0;
  tree_.forEachIn(ray, [&](int triangle) {
    const auto corners = cornersOf(triangle);
    const glm::dvec3 a = turned(corners[0]);
    const glm::dvec3 b = turned(corners[1]);
    const glm::dvec3 c = turned(corners[2]);
    const int side = sideOfAxis(a, b);
    if (side == sideOfAxis(b, c) && side == sideOfAxis(c, a) && side * glm::dot(a, glm::cross(b, c)) > 0)
      winding += side;
  });
  return winding;
}

// Three rays outvote one that passes through a hole.
bool TriangleTree::contains(glm::dvec3 point) const {
  if (!solid_ || !Bounds::around(toFloat4(point)).overlaps(bounds())) return false;
  const bool first = windingAlong(0, point) > 0;
  return first == (windingAlong(2, point) > 0) ? first : windingAlong(1, point) > 0;
}

std::optional<double> TriangleTree::cutBy(glm::dvec3 from, glm::dvec3 to) const {
  if (!solid_) return std::nullopt;
  Bounds segment = Bounds::around(toFloat4(from));
  segment.add(toFloat4(to));
  double entry = 1;
  double exit = 1;
  tree_.forEachIn(segment, [&](int triangle) {
    const std::optional<Piercing> piercing = piercingOf(from, to, cornersOf(triangle));
    if (!piercing) return;
    double& first = piercing->fromFront ? entry : exit;
    first = std::min(first, piercing->along);
  });
  return entry < exit && exit < 1 ? std::optional((entry + exit) / 2) : std::nullopt;
}

glm::dvec3 TriangleTree::nearest(glm::dvec3 point) const {
  const auto [triangle, weights] = nearestFace(point);
  const auto [a, b, c] = cornersOf(triangle);
  return a * weights.x + b * weights.y + c * weights.z;
}

TriangleTree::FacePoint TriangleTree::nearestFace(glm::dvec3 point) const {
  int nearestTriangle = 0;
  const Bounds at = Bounds::around(toFloat4(point));
  Closest best{std::numeric_limits<double>::infinity()};
  // A search that widens finds a near face without first wading through far ones.
  float radius = glm::length(bounds().halfSize()) / 256;
  for (; best.distance > radius / 4 && radius > 0 && radius < Bounds::kFar; radius *= 4) {
    Bounds region = at.grown(radius);
    tree_.forEachIn(region, [&](int triangle) {
      const auto [a, b, c] = cornersOf(triangle);
      const Closest closest = closestOf(PairKind::PointFace, {point, a, b, c});
      if (closest.distance >= best.distance) return;
      best = closest;
      nearestTriangle = triangle;
      region = at.grown(std::min(radius, static_cast<float>(best.distance)));
    });
  }
  return {nearestTriangle, -glm::dvec3(best.weights[1], best.weights[2], best.weights[3])};
}

}  // namespace cloth
