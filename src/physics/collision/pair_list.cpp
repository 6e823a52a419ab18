#include "physics/collision/pair_list.hpp"

#include "geometry/collision_mesh.hpp"

namespace cloth {
namespace {

// Parts of one sheet keep at most this share of their distance at rest, or thick cloth would push on itself.
constexpr float kShareOfRestDistance = 0.5F;
// The nearest parts of a flat sheet are at least this many spacings apart.
constexpr float kLeastRestDistance = 0.7F;

void limitByRestDistance(PairSet& pairs, const TiledSheet& sheet) {
  for (int pair = 0; pair < pairs.size(); ++pair) {
    PairPoints flat;
    for (int k = 0; k < 4; ++k)
      flat[k] = {glm::vec2(sheet.grid.coordinates(pairs.points[pair][k])) * sheet.spacing, 0};
    const auto rest = static_cast<float>(closestOf(pairs.kind, flat).distance);
    pairs.reaches[pair] = std::min(pairs.reaches[pair], kShareOfRestDistance * rest);
  }
}

void keepNear(const ClothMotion& cloth, PairList& list, PairSet& pairs) {
  const auto isFree = [&](int point) { return point >= 0 && cloth.inverseMass[point] > 0; };
  int kept = 0;
  pairs.forEachNear(cloth, list.collider, list.spacings.margin(),
                    [&](int pair, const PairMeasures& measures, int at) {
                      if (std::ranges::none_of(pairs.points[pair], isFree)) return;
                      list.clear = std::min(list.clear, measures.least[at]);
                      pairs.points[kept] = pairs.points[pair];
                      pairs.reaches[kept++] = pairs.reaches[pair];
                    });
  pairs.resize(kept);
}

}  // namespace

float PairList::coreRadius() const { return collider == nullptr ? 0 : collider->hull()->radius(); }

void PairList::fill(const ClothMotion& cloth, const TileCells& cells, const TileCells& otherCells) {
  pointsAndFaces.resize(0);
  edges.resize(0);
  if (collider == nullptr) {
    proposeSelfPairs(cells, otherCells, *this);
  } else {
    // Nothing gets into an obstacle during a step, so once is enough.
    if (!isFilled) findBuried(cloth, cells, *this);
    proposeObstaclePairs(cells, *this);
  }

  const bool isThick = spacings.thickness > kLeastRestDistance * kShareOfRestDistance * spacings.grid;
  travel = sinceMeasured = {};
  hasTouches = false;
  isFilled = true;
  clear = Bounds::kFar;
  for (PairSet* pairs : {&pointsAndFaces, &edges}) {
    keepNear(cloth, *this, *pairs);
    if (collider != nullptr || cells.sheet != otherCells.sheet || !isThick) continue;
    limitByRestDistance(*pairs, *cells.sheet);
    keepNear(cloth, *this, *pairs);
  }
}

}  // namespace cloth
