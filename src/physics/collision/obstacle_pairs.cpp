#include "geometry/collision_mesh.hpp"
#include "physics/collision/pair_list.hpp"

namespace cloth {
namespace {

class ObstaclePairFinder {
 public:
  ObstaclePairFinder(const TileCells& cells, int u, int v, PairList& list)
      : list_(list),
        hull_(*list.collider->hull()),
        reach_(hull_.radius() + list.spacings.faceToObstacle()),
        parts_(cells.parts(u, v)),
        buried_(list.buried[v * kTileSide + u]),
        particles_(cells.particles(u, v)) {
    for (int k = 0; k < 4; ++k) {
      paths_[k] = Bounds::around(toFloat4(list.collider->start().toLocal(laneOf(cells.rows[v].start[k], u))));
      paths_[k].add(toFloat4(list.collider->end().toLocal(laneOf(cells.rows[v].end[k], u))));
      paths_[k] = paths_[k].grown(hull_.radius() + list.spacings.skin() + list.spacings.margin());
      region_.add(paths_[k]);
      if (list.tangled[(v + k / 2) * kTileSide + u + k % 2]) tangled_ |= 1U << k;
    }
  }

  void run() {
    hull_.forEachPartIn(region_, [&](const HullPart& part) {
      if (part.isFace) faceAgainstPoint(part);
      for (unsigned k = 0; k < 3; ++k) {
        if ((part.corners >> k & 1U) != 0) cornerAgainstFaces(part.vertices[k]);
        if ((part.edges >> k & 1U) != 0) edgeAgainstEdges(part.vertices[k], part.vertices[(k + 1) % 3]);
      }
    });
  }

 private:
  Bounds vertexBounds(std::uint32_t vertex) const { return Bounds::around(toFloat4(hull_.vertex(vertex))); }
  bool isTangled(int corner) const { return (tangled_ >> corner & 1U) != 0; }
  static int pointOf(std::uint32_t vertex) { return ~static_cast<int>(vertex); }

  void faceAgainstPoint(const HullPart& face) {
    if (!parts_.has(CellParts::kPoint) || buried_ || !paths_[0].overlaps(hull_.boundsOf(face))) return;
    const auto [a, b, c] = face.vertices;
    list_.pointsAndFaces.add({particles_[0], pointOf(a), pointOf(b), pointOf(c)}, list_.spacings.skin());
  }

  void cornerAgainstFaces(std::uint32_t vertex) {
    if (!region_.overlaps(vertexBounds(vertex))) return;
    parts_.forEachFace([&](const CellParts::Face& face) {
      const auto [a, b, c] = face;
      if (isTangled(a) || isTangled(b) || isTangled(c)) return;
      list_.pointsAndFaces.add({pointOf(vertex), particles_[a], particles_[b], particles_[c]}, reach_);
    });
  }

  void edgeAgainstEdges(std::uint32_t from, std::uint32_t to) {
    Bounds bounds = vertexBounds(from);
    bounds.add(vertexBounds(to));
    for (int index = 0; index < 3; ++index) {
      const auto [a, b] = parts_.edge(index);
      Bounds swept = paths_[a];
      swept.add(paths_[b]);
      if (!parts_.has(CellParts::kEdges[index]) || !swept.overlaps(bounds) || isTangled(a) || isTangled(b))
        continue;
      list_.edges.add({particles_[a], particles_[b], pointOf(from), pointOf(to)}, reach_);
    }
  }

  PairList& list_;
  const CollisionMesh& hull_;
  float reach_;
  CellParts parts_;
  bool buried_;  ///< its own particle is
  std::array<int, 4> particles_;
  unsigned tangled_ = 0;         ///< a bit for each corner
  std::array<Bounds, 4> paths_;  ///< around each corner's path in the obstacle's frame, with room to touch
  Bounds region_;                ///< around them all
};

}  // namespace

void proposeObstaclePairs(const TileCells& cells, PairList& list) {
  const Bounds& hull = list.collider->hull()->bounds();
  const MovingBounds whole{list.collider->start().toWorld(hull), list.collider->end().toWorld(hull)};
  const float range = list.coreRadius() + list.spacings.skin() + list.spacings.margin();
  for (int v = 0; v < kTileCells; ++v) {
    for (int u = 0; u < kTileCells; ++u) {
      if (cells.parts(u, v).bits != 0 && !cells.boundsOf(u, v).staysApart(whole, range))
        ObstaclePairFinder(cells, u, v, list).run();
    }
  }
}

}  // namespace cloth
