// Cloth that starts inside an obstacle. The hull would hold it in as firmly as it holds other cloth out, so
// those parts are left out of its pairs, and are led out instead.
#include "geometry/collision_mesh.hpp"
#include "physics/collision/pair_list.hpp"

namespace cloth {
namespace {

constexpr int kCutBisections = 10;
constexpr double kLeastExitCosine = 0.7;

/// The deepest point of a segment whose ends are outside, if that is inside. Distance to a solid is convex.
std::optional<double> cutOfSolid(const Solid& solid, glm::dvec3 from, glm::dvec3 to) {
  double low = 0;
  double high = 1;
  std::optional<double> inside;
  for (int step = 0; step < kCutBisections; ++step) {
    const double middle = (low + high) / 2;
    const Nearest nearest = nearestOn(solid, glm::mix(from, to, middle));
    const double slope = glm::dot(nearest.normal, to - from);
    if (!inside && nearest.distance > std::abs(slope) * (high - middle)) break;
    if (nearest.distance < 0) inside = middle;
    (slope > 0 ? high : low) = middle;
  }
  return inside;
}

class BuriedFinder {
 public:
  BuriedFinder(const ClothMotion& cloth, const TileCells& cells, PairList& list)
      : cloth_(cloth), cells_(cells), list_(list), collider_(*list.collider) {}

  void checkParticle(int u, int v) {
    const int slot = v * kTileSide + u;
    const int particle = cells_.particles(u, v)[0];
    const glm::dvec3 at = local_[slot] = collider_.start().toLocal(cloth_.position[particle]);
    list_.buried[slot] = list_.tangled[slot] =
        collider_.isMesh() ? collider_.hull()->contains(at) : nearestOn(collider_.solid(), at).distance <= 0;
    if (list_.buried[slot] && u < kTileCells && v < kTileCells)
      lead({particle, particle}, 0, at, normalOf(u, v));
  }

  void checkEdges(int u, int v) {
    const CellParts parts = cells_.parts(u, v);
    const auto slotOf = [&](int corner) { return (v + corner / 2) * kTileSide + u + corner % 2; };
    for (int index = 0; index < 3; ++index) {
      const auto [a, b] = parts.edge(index);
      if (!parts.has(CellParts::kEdges[index]) || list_.buried[slotOf(a)] || list_.buried[slotOf(b)])
        continue;
      const glm::dvec3 from = local_[slotOf(a)];
      const glm::dvec3 to = local_[slotOf(b)];
      const std::optional<double> cut =
          collider_.isMesh() ? collider_.hull()->cutBy(from, to) : cutOfSolid(collider_.solid(), from, to);
      if (!cut) continue;
      list_.tangled.set(slotOf(a)).set(slotOf(b));
      lead({cells_.particles(u, v)[a], cells_.particles(u, v)[b]}, *cut, glm::mix(from, to, *cut),
           normalOf(u, v));
    }
  }

 private:
  glm::dvec3 normalOf(int u, int v) const {
    return glm::dvec3(laneOf(cells_.rows[v].normal, u)) * collider_.start().rotation;
  }

  void lead(std::array<int, 2> particles, double along, glm::dvec3 at, glm::dvec3 normal) {
    if (!cloth_.isFree(particles[0]) || !cloth_.isFree(particles[1])) return;
    const CollisionMesh& hull = *collider_.hull();
    const Nearest nearest = nearestOn(collider_.solid(), at);
    glm::dvec3 exit = collider_.isMesh() ? hull.nearest(at) : at - nearest.normal * nearest.distance;
    glm::dvec3 direction = collider_.isMesh() && exit != at ? glm::normalize(exit - at) : nearest.normal;
    // A way out that lies in the cloth would stretch it round the obstacle like a lid. It bulges instead.
    if (std::abs(glm::dot(direction, normal)) < kLeastExitCosine * glm::length(normal)) {
      direction = glm::dot(normal, at - glm::dvec3(hull.bounds().centre())) < 0 ? -normal : normal;
      exit = at + direction * double{list_.spacings.grid};
    }
    list_.escapes.push_back({particles, static_cast<float>(along), exit, direction});
  }

  const ClothMotion& cloth_;
  const TileCells& cells_;
  PairList& list_;
  const Collider& collider_;
  std::array<glm::dvec3, PairList::TileParticles().size()> local_;
};

}  // namespace

void findBuried(const ClothMotion& cloth, const TileCells& cells, PairList& list) {
  list.escapes.clear();
  BuriedFinder finder(cloth, cells, list);
  for (int v = 0; v < cells.tile->particles.y; ++v) {
    for (int u = 0; u < cells.tile->particles.x; ++u) finder.checkParticle(u, v);
  }
  // A round obstacle's pairs push away from its core, which is outwards from anywhere.
  if (list.coreRadius() > 0) return;
  for (int v = 0; v < kTileCells; ++v) {
    for (int u = 0; u < kTileCells; ++u) finder.checkEdges(u, v);
  }
}

}  // namespace cloth
