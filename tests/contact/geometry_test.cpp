// The geometry that contact's guarantees rest on, against brute force.
#include <random>
#include <set>

#include "geometry/cluster_tree.hpp"
#include "geometry/mesh_thinning.hpp"
#include "geometry/proximity.hpp"
#include "geometry/triangle_tree.hpp"
#include "torus_mesh.hpp"
#include "watching.hpp"

namespace cloth::testing {
namespace {

class RandomPoints {
 public:
  glm::dvec3 next(double size = 1) { return glm::dvec3{unit(), unit(), unit()} * size; }
  PairPoints four() { return {next(), next(), next(), next()}; }
  double unit() { return static_cast<double>(generator_()) / (1U << 31U) - 1; }

 private:
  std::mt19937 generator_{7};
};

double sampledDistance(PairKind kind, const PairPoints& p) {
  constexpr int kSamples = 60;
  double least = 1e9;
  for (int i = 0; i <= kSamples; ++i) {
    for (int j = 0; j <= (kind == PairKind::PointFace ? kSamples - i : kSamples); ++j) {
      const double s = static_cast<double>(i) / kSamples;
      const double t = static_cast<double>(j) / kSamples;
      const glm::dvec3 apart = kind == PairKind::PointFace
                                   ? p[1] + s * (p[2] - p[1]) + t * (p[3] - p[1]) - p[0]
                                   : glm::mix(p[0], p[1], s) - glm::mix(p[2], p[3], t);
      least = std::min(least, glm::length(apart));
    }
  }
  return least;
}

TEST(CrossingChecker, SeesAPiercingAndNothingElse) {
  const TriangleMesh flat{{{0, 0, 0}, {2, 0, 0}, {0, 0, 2}}, {{0, 1, 2}}};
  const auto spike = [](float tip) {
    return TriangleMesh{{{0.5, tip, 0.5}, {0.4, 1, 0.5}, {0.6, 1, 0.5}}, {{0, 1, 2}}};
  };
  EXPECT_EQ(countCrossings(flat, spike(-1e-6F)), 2);
  EXPECT_EQ(countCrossings(flat, spike(1e-6F)), 0);
  EXPECT_EQ(countCrossings(torusMesh(1, 0.3, 8)), 0);
  EXPECT_GT(countCrossings(torusMesh(0.2, 0.3, 7)), 0);
}

TEST(Proximity, FindsTheClosestPointsOfDegeneratePairsToo) {
  RandomPoints random;
  for (int trial = 0; trial < 600; ++trial) {
    const PairKind kind = trial % 2 == 0 ? PairKind::PointFace : PairKind::EdgeEdge;
    PairPoints points = random.four();
    if (trial % 5 == 1) points[3] = points[2];
    if (trial % 5 == 2)
      points[3] = points[2] + 0.5 * (points[1] - points[kind == PairKind::EdgeEdge ? 0 : 2]);
    const Closest closest = closestOf(kind, points);
    const double sampled = sampledDistance(kind, points);
    EXPECT_LE(closest.distance, sampled + 1e-9) << trial;
    EXPECT_GE(closest.distance, sampled - 0.05) << trial;
    EXPECT_NEAR(gapAlong(kind, points, closest.normal), closest.distance, 1e-9) << trial;
  }
}

TEST(Proximity, SweepMissesNoNearApproach) {
  constexpr double kNear = 0.02;
  RandomPoints random;
  int met = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    const PairPath path{trial % 2 == 0 ? PairKind::PointFace : PairKind::EdgeEdge, random.four(),
                        random.four()};
    double least = 1e9;
    for (int step = 0; step <= 200; ++step) {
      PairPoints now;
      for (int k = 0; k < 4; ++k) now[k] = glm::mix(path.start[k], path.end[k], step / 200.0);
      least = std::min(least, closestOf(path.kind, now).distance);
    }
    EXPECT_LE(path.leastDistance(closestOf(path.kind, path.end)), least + 1e-9);
    const bool found = path.firstWithin(kNear).has_value();
    EXPECT_TRUE(found ? least < 5 * kNear : least > 0.7 * kNear) << trial << ": " << least;
    met += found;
  }
  EXPECT_GT(met, 50);
}

/// Two nodes, and the one whose cell lies in the corner between them.
using Notches = std::set<std::array<int, 3>>;

ClusterTree treeOfGrid(int columns, int rows) {
  const int stride = columns + 1;
  std::vector<glm::vec3> rest;
  std::vector<Cell> cells;
  for (int at = 0; at < stride * (rows + 1); ++at) {
    const int row = at / stride;
    rest.emplace_back(at % stride, row, 0);
    if (at % stride < columns && row < rows)
      cells.push_back({{at, at + 1, at + stride + 1, at + stride}, (1U << Cell::kBay) - 1});
  }
  return {cells, rest, ClusterTree::Purpose::SelfCollision};
}

/// Looks at every square of four cells, at every height. A cell goes by its first corner.
Notches notchesOfGrid(const ClusterTree& tree, int columns, int rows) {
  const int stride = columns + 1;
  std::vector<int> nodeAt(static_cast<std::size_t>(stride) * rows);
  for (int index = 0; index < std::ssize(tree.clusters()); ++index) {
    for (const int corner : tree.clusters()[index].corners[0]) nodeAt[corner] = tree.leafOf(index);
  }
  Notches found;
  for (int height = 0; height < tree.nodes()[0].height; ++height) {
    for (int at = 0; at < stride * (rows - 1); ++at) {
      if (at % stride >= columns - 1) continue;
      const std::array ring{nodeAt[at], nodeAt[at + 1], nodeAt[at + stride + 1], nodeAt[at + stride]};
      for (int k = 0; k < 4; ++k) {
        const auto [one, other] = std::minmax(ring[(k + 1) % 4], ring[(k + 3) % 4]);
        if (ring[k] != one && ring[k] != other) found.insert({one, other, ring[k]});
      }
    }
    for (int& node : nodeAt) {
      const auto isParent = [&](const ClusterTree::Node& parent) {
        return parent.height > 0 && (parent.child == node || parent.child + 1 == node);
      };
      node = static_cast<int>(std::ranges::find_if(tree.nodes(), isParent) - tree.nodes().begin());
    }
  }
  return found;
}

TEST(ClusterTree, ListsEveryConcaveCornerOfItsNodesAndTheirPairs) {
  for (const auto& [columns, rows] : {std::pair(16, 16), std::pair(24, 15), std::pair(7, 31)}) {
    const ClusterTree tree = treeOfGrid(columns, rows);
    Notches listed;
    for (int node = 0; node < std::ssize(tree.nodes()); ++node) {
      for (const ClusterTree::Notch notch : tree.notchesOf(node))
        listed.insert({node, notch.other, notch.filler});
    }
    EXPECT_GT(listed.size(), 20U);
    EXPECT_EQ(listed, notchesOfGrid(tree, columns, rows)) << columns << " by " << rows;
  }
}

TEST(TriangleTree, KnowsItsInsideAndItsNearestPoint) {
  const TriangleTree ring(torusMesh(0.6, 0.3, 24));
  RandomPoints random;
  for (int trial = 0; trial < 500; ++trial) {
    const glm::dvec3 point = random.next();
    const double distance = std::hypot(std::hypot(point.x, point.z) - 0.6, point.y) - 0.3;
    EXPECT_NEAR(glm::distance(ring.nearest(point), point), std::abs(distance), 0.005);
    EXPECT_TRUE(std::abs(distance) < 0.005 || ring.contains(point) == (distance < 0));
  }
}

TEST(TriangleTree, OnlyANearlyClosedMeshThatFacesOutIsSolid) {
  TriangleMesh box = boxMesh(glm::vec3(1));
  EXPECT_TRUE(TriangleTree(box).contains({0, 0, 0}));  // its ray meets a diagonal
  TriangleMesh room = box;
  for (Triangle& triangle : room.triangles) std::swap(triangle[0], triangle[1]);
  EXPECT_FALSE(TriangleTree(room).contains({0, 0.1, 0}));
  box.triangles.erase(box.triangles.begin(), box.triangles.begin() + 2);
  EXPECT_FALSE(TriangleTree(box).contains({0, 0.1, 0}));

  TriangleMesh leaky = torusMesh(0.6, 0.3, 24);
  leaky.triangles.pop_back();
  EXPECT_TRUE(TriangleTree(leaky).contains({0.6, 0, 0.01}));
}

TEST(MeshThinning, AFinerMeshOfOneShapeEndsAboutAsThinSlow) {
  const std::size_t coarse = thinned(torusMesh(0.25, 0.08, 60), 7e-4).size();
  EXPECT_LT(thinned(torusMesh(0.25, 0.08, 200), 7e-4).size(), 3 * coarse / 2);
}

TEST(MeshThinning, KeepsTheShapeAndANeedleWithinTolerance) {
  constexpr double kTolerance = 0.001;
  TriangleMesh fine = torusMesh(0.2, 0.08, 60);
  fine.vertices[0].x += 0.03F;
  const TriangleMesh thin{fine.vertices, thinned(fine, kTolerance)};
  EXPECT_LT(thin.triangles.size(), fine.triangles.size() / 2);
  const TriangleTree hull(thin);
  EXPECT_TRUE(hull.contains({0.2, 0, 0.01}));
  for (const glm::dvec3 vertex : fine.vertices)
    ASSERT_LE(glm::distance(hull.nearest(vertex), vertex), kTolerance);
}

}  // namespace
}  // namespace cloth::testing
