#include "geometry/mesh_thinning.hpp"

#include <meshoptimizer.h>

#include <algorithm>

#include "geometry/box_tree.hpp"
#include "geometry/proximity.hpp"

namespace cloth {
namespace {

std::vector<Triangle> simplified(const std::vector<glm::vec3>& vertices,
                                 const std::vector<Triangle>& triangles, double error, unsigned options = 0) {
  const float* places = &vertices[0].x;
  const float extent = meshopt_simplifyScale(places, vertices.size(), sizeof(glm::vec3));
  std::vector<Triangle> kept(triangles.size());
  kept.resize(meshopt_simplify(kept[0].data(), triangles[0].data(), 3 * triangles.size(), places,
                               vertices.size(), sizeof(glm::vec3), 0, static_cast<float>(error / extent),
                               options, nullptr) /
              3);
  return kept;
}

constexpr std::size_t kTooFewToMatter = 200;
constexpr std::array kStages{1.0 / 16, 1.0 / 8, 1.0 / 4, 1.0 / 2};
constexpr int kNone = -1;

bool passesNear(const std::vector<glm::vec3>& places, const Triangle& triangle, std::size_t vertex,
                double tolerance) {
  const PairPoints points{places[vertex], places[triangle[0]], places[triangle[1]], places[triangle[2]]};
  return closestOf(PairKind::PointFace, points).distance <= tolerance;
}

/// For each vertex that the mesh uses, one of `kept` that passes near it in all poses, or kNone.
std::vector<int> standInsFor(const TriangleMesh& mesh, std::span<const std::vector<glm::vec3>> poses,
                             const std::vector<Triangle>& kept, double tolerance) {
  std::vector<Bounds> boxes(kept.size());
  std::vector<int> standIns(mesh.vertices.size(), 0);
  for (const Triangle& triangle : mesh.triangles) {
    for (const std::uint32_t vertex : triangle) standIns[vertex] = kNone;
  }
  for (int index = 0; index < std::ssize(kept); ++index) {
    for (const std::uint32_t vertex : kept[index]) {
      boxes[index].add(toFloat4(mesh.vertices[vertex]));
      standIns[vertex] = index;
    }
  }
  BoxTree tree;
  tree.build(boxes);
  // Neighbours in the list mostly lie on one triangle.
  int last = 0;
  for (std::size_t vertex = 0; vertex < standIns.size(); ++vertex) {
    if (standIns[vertex] != kNone) continue;
    Bounds region = Bounds::around(toFloat4(mesh.vertices[vertex])).grown(static_cast<float>(tolerance));
    const auto tryTriangle = [&](int index) {
      const auto isNearIn = [&](const std::vector<glm::vec3>& places) {
        return passesNear(places, kept[index], vertex, tolerance);
      };
      if (!isNearIn(mesh.vertices) || !std::ranges::all_of(poses, isNearIn)) return;
      standIns[vertex] = last = index;
      region = {};
    };
    tryTriangle(last);
    tree.forEachIn(region, tryTriangle);
  }
  return standIns;
}

bool hasStrays(const std::vector<int>& standIns) {
  return std::ranges::find(standIns, kNone) != standIns.end();
}

}  // namespace

// The library bounds a mean error, and we need the worst one. The two stay close only while few triangles
// merge into one, so the mesh is thinned in stages, each with twice the error. One that fails gets a gentler
// second try. If vertices still stray, they are spared as those of a figure are, which is slower.
std::vector<Triangle> thinned(const TriangleMesh& mesh, double tolerance) {
  std::vector<Triangle> best = mesh.triangles;
  const auto thinBy = [&](double error) {
    std::vector<Triangle> kept = simplified(mesh.vertices, best, error);
    if (kept.empty() || hasStrays(standInsFor(mesh, {}, kept, tolerance))) return false;
    best = std::move(kept);
    return true;
  };
  for (const double share : kStages) {
    if (best.size() <= kTooFewToMatter) break;
    if (!thinBy(share * tolerance) && !thinBy(0.7 * share * tolerance)) return thinned(mesh, {}, tolerance);
  }
  return best;
}

// The library sees one pose, and would run long triangles across a knee. Wherever a vertex then strays in
// another pose, the triangles of the stage before are kept, and the rest is thinned around them.
std::vector<Triangle> thinned(const TriangleMesh& mesh, std::span<const std::vector<glm::vec3>> poses,
                              double tolerance) {
  constexpr int kTries = 8;
  std::vector<Triangle> best = mesh.triangles;
  std::vector<int> standIns = standInsFor(mesh, poses, best, tolerance);
  std::vector<bool> isSpared(mesh.vertices.size());
  for (const double share : kStages) {
    for (int attempt = 0; attempt < kTries && best.size() > kTooFewToMatter; ++attempt) {
      std::vector<Triangle> spared;
      std::vector<Triangle> others;
      for (const Triangle& triangle : best)
        (isSpared[triangle[0]] || isSpared[triangle[1]] || isSpared[triangle[2]] ? spared : others)
            .push_back(triangle);
      if (others.empty()) return best;
      std::vector<Triangle> kept =
          simplified(mesh.vertices, others, share * tolerance, meshopt_SimplifyLockBorder);
      kept.insert(kept.end(), spared.begin(), spared.end());
      if (kept.empty()) return best;
      std::vector<int> found = standInsFor(mesh, poses, kept, tolerance);
      if (!hasStrays(found)) {
        best = std::move(kept);
        standIns = std::move(found);
        break;
      }
      for (std::size_t vertex = 0; vertex < found.size(); ++vertex) {
        if (found[vertex] != kNone) continue;
        for (const std::uint32_t corner : best[standIns[vertex]]) isSpared[corner] = true;
      }
    }
  }
  return best;
}

}  // namespace cloth
