#include "crossings.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace cloth {
namespace {

double signedVolume(glm::dvec3 a, glm::dvec3 b, glm::dvec3 c, glm::dvec3 d) {
  return glm::dot(glm::cross(b - a, c - a), d - a);
}

bool pierces(glm::dvec3 p, glm::dvec3 q, glm::dvec3 a, glm::dvec3 b, glm::dvec3 c) {
  // Volumes this small are rounding: the five points lie in one plane.
  const double flat = 1e-12 * glm::distance(p, q) * glm::length(glm::cross(b - a, c - a));
  const auto [below, above] = std::minmax({signedVolume(a, b, c, p), signedVolume(a, b, c, q)});
  if (below >= -flat || above <= flat) return false;
  const auto [least, most] =
      std::minmax({signedVolume(p, q, a, b), signedVolume(p, q, b, c), signedVolume(p, q, c, a)});
  return least >= 0 || most <= 0;
}

struct BoxedTriangle {
  glm::vec3 low;
  glm::vec3 high;
  Triangle corners;
  const TriangleMesh* mesh;
};

int edgesThrough(const BoxedTriangle& edges, const BoxedTriangle& face) {
  const auto shared = [&](std::uint32_t vertex) {
    return edges.mesh == face.mesh && std::ranges::count(face.corners, vertex) > 0;
  };
  const auto corner = [&](int k) { return face.mesh->vertices[face.corners[k]]; };
  int count = 0;
  for (int k = 0; k < 3; ++k) {
    const std::uint32_t from = edges.corners[k];
    const std::uint32_t to = edges.corners[(k + 1) % 3];
    if (shared(from) || shared(to)) continue;
    count += pierces(edges.mesh->vertices[from], edges.mesh->vertices[to], corner(0), corner(1), corner(2));
  }
  return count;
}

void appendBoxed(const TriangleMesh& mesh, std::vector<BoxedTriangle>& boxed) {
  for (const Triangle& triangle : mesh.triangles) {
    const auto [a, b, c] = triangle;
    boxed.push_back({glm::min(mesh.vertices[a], glm::min(mesh.vertices[b], mesh.vertices[c])),
                     glm::max(mesh.vertices[a], glm::max(mesh.vertices[b], mesh.vertices[c])), triangle,
                     &mesh});
  }
}

/// Sweeps along x. An edge counts once for each of its triangles.
int sweepForCrossings(std::vector<BoxedTriangle>& boxed, bool withinMeshes) {
  std::sort(boxed.begin(), boxed.end(), [](const auto& a, const auto& b) { return a.low.x < b.low.x; });
  int count = 0;
  for (auto a = boxed.begin(); a != boxed.end(); ++a) {
    for (auto b = a + 1; b != boxed.end() && b->low.x <= a->high.x; ++b) {
      const float gap = std::max(std::max(b->low.y - a->high.y, a->low.y - b->high.y),
                                 std::max(b->low.z - a->high.z, a->low.z - b->high.z));
      if (gap <= 0 && (withinMeshes || a->mesh != b->mesh))
        count += edgesThrough(*a, *b) + edgesThrough(*b, *a);
    }
  }
  return count;
}

}  // namespace

TriangleMesh surfaceOf(const Frame& frame) {
  TriangleMesh surface{frame.positions, frame.topology->triangles()};
  for (Triangle& triangle : surface.triangles) {
    for (std::uint32_t& corner : triangle) corner = frame.topology->particleOf(corner);
  }
  return surface;
}

int countCrossings(const TriangleMesh& surface) {
  std::vector<BoxedTriangle> boxed;
  appendBoxed(surface, boxed);
  return sweepForCrossings(boxed, true);
}

int countCrossings(const TriangleMesh& one, const TriangleMesh& other) {
  std::vector<BoxedTriangle> boxed;
  appendBoxed(one, boxed);
  appendBoxed(other, boxed);
  return sweepForCrossings(boxed, false);
}

}  // namespace cloth
