// The geometry that contact's guarantees rest on, against brute force.
#include <random>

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
