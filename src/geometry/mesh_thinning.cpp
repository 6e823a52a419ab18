#include "geometry/mesh_thinning.hpp"

#include <meshoptimizer.h>

#include "geometry/box_tree.hpp"
#include "geometry/proximity.hpp"

namespace cloth {
namespace {

std::vector<Triangle> simplified(const std::vector<glm::vec3>& vertices,
                                 const std::vector<Triangle>& triangles, double error) {
  const float* places = &vertices[0].x;
  const float extent = meshopt_simplifyScale(places, vertices.size(), sizeof(glm::vec3));
  std::vector<Triangle> kept(triangles.size());
  kept.resize(meshopt_simplify(kept[0].data(), triangles[0].data(), 3 * triangles.size(), places,
                               vertices.size(), sizeof(glm::vec3), 0, static_cast<float>(error / extent), 0,
                               nullptr) /
              3);
  return kept;
}

bool passesNearAll(const TriangleMesh& mesh, const std::vector<Triangle>& kept, double tolerance) {
  std::vector<Bounds> boxes(kept.size());
  std::vector<bool> checked(mesh.vertices.size());
  for (std::size_t index = 0; index < kept.size(); ++index) {
    for (const std::uint32_t vertex : kept[index]) {
      boxes[index].add(toFloat4(mesh.vertices[vertex]));
      checked[vertex] = true;
    }
  }
  BoxTree tree;
  tree.build(boxes);
  // Neighbours in the list mostly lie on one triangle.
  int last = 0;
  for (const Triangle& triangle : mesh.triangles) {
    for (const std::uint32_t vertex : triangle) {
      if (checked[vertex]) continue;
      const glm::vec3 point = mesh.vertices[vertex];
      Bounds region = Bounds::around(toFloat4(point)).grown(static_cast<float>(tolerance));
      const auto tryTriangle = [&](int index) {
        const auto [a, b, c] = kept[index];
        const PairPoints points{point, mesh.vertices[a], mesh.vertices[b], mesh.vertices[c]};
        if (closestOf(PairKind::PointFace, points).distance > tolerance) return;
        last = index;
        checked[vertex] = true;
        region = {};
      };
      tryTriangle(last);
      tree.forEachIn(region, tryTriangle);
      if (!checked[vertex]) return false;
    }
  }
  return true;
}

}  // namespace

// The library bounds a mean error, and we need the worst one. The two stay close only while few triangles
// merge into one, so the mesh is thinned in stages, each with twice the error. One that fails gets a gentler
// second try.
std::vector<Triangle> thinned(const TriangleMesh& mesh, double tolerance) {
  constexpr std::size_t kTooFewToMatter = 200;
  std::vector<Triangle> best = mesh.triangles;
  const auto thinBy = [&](double error) {
    std::vector<Triangle> kept = simplified(mesh.vertices, best, error);
    if (kept.empty() || !passesNearAll(mesh, kept, tolerance)) return false;
    best = std::move(kept);
    return true;
  };
  for (const double share : {1.0 / 16, 1.0 / 8, 1.0 / 4, 1.0 / 2}) {
    if (best.size() <= kTooFewToMatter || !(thinBy(share * tolerance) || thinBy(0.7 * share * tolerance)))
      break;
  }
  return best;
}

}  // namespace cloth
