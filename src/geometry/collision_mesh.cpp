#include "geometry/collision_mesh.hpp"

#include <limits>
#include <tuple>

#include "geometry/proximity.hpp"

namespace cloth {
namespace {

/// Gives each edge to one of its faces. Returns whether each is run as often one way as the other.
bool shareOutEdges(std::vector<HullPart>& faces) {
  struct Use {
    std::uint32_t low, high, face;
    std::uint8_t side;
    bool rising;
  };
  std::vector<Use> uses;
  uses.reserve(3 * faces.size());
  for (std::uint32_t face = 0; face < faces.size(); ++face) {
    for (std::uint8_t side = 0; side < 3; ++side) {
      const std::uint32_t from = faces[face].vertices[side];
      const std::uint32_t to = faces[face].vertices[(side + 1) % 3];
      uses.push_back({std::min(from, to), std::max(from, to), face, side, from < to});
    }
  }
  std::ranges::sort(uses, {}, [](const Use& use) { return std::tuple(use.low, use.high, use.face); });
  bool closed = true;
  int balance = 0;
  for (std::size_t k = 0; k < uses.size(); ++k) {
    if (k == 0 || uses[k].low != uses[k - 1].low || uses[k].high != uses[k - 1].high) {
      closed &= balance == 0;
      faces[uses[k].face].edges |= static_cast<std::uint8_t>(1U << uses[k].side);
    }
    balance += uses[k].rising ? 1 : -1;
  }
  return closed && balance == 0;
}

/// On which side of the edge from a to b the x axis passes. A tie falls the same way for both of its faces.
int sideOfAxis(glm::dvec3 a, glm::dvec3 b) {
  const auto one = std::tuple(a.y * b.z, a.z, b.y);
  const auto other = std::tuple(a.z * b.y, b.z, a.y);
  return one > other ? 1 : one < other ? -1 : 0;
}

}  // namespace

CollisionMesh::CollisionMesh(std::vector<glm::vec3> vertices, std::vector<HullPart> parts, float radius)
    : vertices_(std::move(vertices)), parts_(std::move(parts)), radius_(radius) {
  buildTree(0, static_cast<std::uint32_t>(parts_.size()));
}

CollisionMesh::CollisionMesh(TriangleMesh mesh) : vertices_(std::move(mesh.vertices)) {
  std::vector<bool> owned(vertices_.size());
  for (const Triangle& triangle : mesh.triangles) {
    HullPart& face = parts_.emplace_back(HullPart{triangle, 0, 0, true});
    for (unsigned k = 0; k < 3; ++k) {
      if (!owned[triangle[k]]) face.corners |= static_cast<std::uint8_t>(1U << k);
      owned[triangle[k]] = true;
    }
  }
  closed_ = shareOutEdges(parts_);
  nodes_.reserve(2 * parts_.size());
  buildTree(0, static_cast<std::uint32_t>(parts_.size()));
}

Bounds CollisionMesh::boundsOf(const HullPart& part) const {
  Bounds bounds;
  for (const std::uint32_t index : part.vertices) bounds.add(toFloat4(vertices_[index]));
  return bounds;
}

void CollisionMesh::buildTree(std::uint32_t first, std::uint32_t count) {
  const std::size_t index = nodes_.size();
  nodes_.push_back({{}, std::max(2 * count, 2U) - 1, first});
  const auto begin = parts_.begin() + first;
  Bounds centres;
  std::for_each(begin, begin + count, [&](const HullPart& part) {
    const Bounds bounds = boundsOf(part);
    nodes_[index].bounds.add(bounds);
    centres.add(bounds.low + bounds.high);
  });
  if (count <= 1) return;

  const int axis = centres.longestAxis();
  std::ranges::nth_element(begin, begin + count / 2, begin + count, {}, [&](const HullPart& part) {
    return vertices_[part.vertices[0]][axis] + vertices_[part.vertices[1]][axis] +
           vertices_[part.vertices[2]][axis];
  });
  buildTree(first, count / 2);
  buildTree(first + count / 2, count - count / 2);
}

// The winding number, from the faces that a ray along x passes through, so that overlapping shells are solid.
bool CollisionMesh::contains(glm::dvec3 point) const {
  Bounds ray = Bounds::around(toFloat4(point));
  if (!closed_ || !ray.overlaps(bounds())) return false;
  ray.high[0] = Bounds::kFar;
  int winding = 0;
  forEachPartIn(ray, [&](const HullPart& face) {
    const glm::dvec3 a = glm::dvec3(vertex(face.vertices[0])) - point;
    const glm::dvec3 b = glm::dvec3(vertex(face.vertices[1])) - point;
    const glm::dvec3 c = glm::dvec3(vertex(face.vertices[2])) - point;
    const int side = sideOfAxis(a, b);
    if (side == sideOfAxis(b, c) && side == sideOfAxis(c, a) && side * glm::dot(a, glm::cross(b, c)) > 0)
      winding += side;
  });
  return winding > 0;
}

std::optional<double> CollisionMesh::cutBy(glm::dvec3 from, glm::dvec3 to) const {
  if (!closed_) return std::nullopt;
  Bounds segment = Bounds::around(toFloat4(from));
  segment.add(toFloat4(to));
  double entry = 1;
  double exit = 1;
  forEachPartIn(segment, [&](const HullPart& face) {
    const glm::dvec3 a = vertex(face.vertices[0]);
    const glm::dvec3 b = vertex(face.vertices[1]);
    const glm::dvec3 c = vertex(face.vertices[2]);
    const glm::dvec3 normal = glm::cross(b - a, c - a);
    const double before = glm::dot(normal, from - a);
    const double after = glm::dot(normal, to - a);
    if (before * after >= 0) return;
    const double along = before / (before - after);
    const glm::dvec3 point = glm::mix(from, to, along);
    const auto isWithin = [&](glm::dvec3 p, glm::dvec3 q) {
      return glm::dot(glm::cross(q - p, point - p), normal) >= 0;
    };
    double& first = before > 0 ? entry : exit;
    if (isWithin(a, b) && isWithin(b, c) && isWithin(c, a)) first = std::min(first, along);
  });
  return entry < exit && exit < 1 ? std::optional((entry + exit) / 2) : std::nullopt;
}

glm::dvec3 CollisionMesh::nearest(glm::dvec3 point) const {
  const Bounds at = Bounds::around(toFloat4(point));
  Closest best{std::numeric_limits<double>::infinity()};
  // A search that widens finds a near face without first wading through far ones.
  float reach = glm::length(bounds().halfSize()) / 64;
  for (; best.distance > reach / 4 && reach > 0 && reach < Bounds::kFar; reach *= 4) {
    Bounds region = at.grown(reach);
    forEachPartIn(region, [&](const HullPart& face) {
      const auto [a, b, c] = face.vertices;
      const Closest closest = closestOf(PairKind::PointFace, {point, vertex(a), vertex(b), vertex(c)});
      if (closest.distance >= best.distance) return;
      best = closest;
      region = at.grown(std::min(reach, static_cast<float>(best.distance)));
    });
  }
  return point - best.normal * best.distance;
}

}  // namespace cloth
