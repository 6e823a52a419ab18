#include "physics/collision/narrowphase/cloth_reach.hpp"

#include <algorithm>

namespace cloth {
namespace {

float limitedByRestDistance(const ClothCollider& cloth, PairKind kind, const std::array<int, 4>& points,
                            float reach) {
  const int sheet = cloth.sheetOf(points[0]);
  if (!isTooFineFor(cloth.outline(sheet), reach) || sheet != cloth.sheetOf(points[3])) return reach;
  // Parts of a garment are near each other at rest only where both have small triangles.
  if (cloth.sewnAltitude(points[0]) > 0) {
    return std::min(
        reach, kShareOfRestDistance * std::max(cloth.sewnAltitude(points[0]), cloth.sewnAltitude(points[3])));
  }
  std::array<Bounds, 2> boxes;
  for (int k = 0; k < 4; ++k)
    boxes[k < static_cast<int>(kind) ? 0 : 1].add(toFloat4(cloth.restPlace(points[k])));
  if (!boxes[0].grown(reach / kShareOfRestDistance).overlaps(boxes[1])) return reach;
  PairPoints rest;
  for (int k = 0; k < 4; ++k) rest[k] = cloth.restPlace(points[k]);
  return std::min(reach, kShareOfRestDistance * static_cast<float>(closestOf(kind, rest).distance));
}

/// Untangling would fight the shape that the piece rests in, for ever.
bool areAtOneModelledCrossing(const ClothCollider& cloth, std::span<const int> one,
                              std::span<const int> other, float spacing) {
  const auto isAtOne = [&](int slot) { return cloth.isAtModelledCrossing(slot); };
  const auto first = std::ranges::find_if(one, isAtOne);
  if (first == one.end()) return false;
  const auto second = std::ranges::find_if(other, isAtOne);
  return second != other.end() && cloth.sheetOf(*first) == cloth.sheetOf(*second) &&
         cloth.outline(cloth.sheetOf(*first)).areInOnePiece(*first, *second) &&
         glm::distance(cloth.restPlace(*first), cloth.restPlace(*second)) <
             kWidthOfModelledCrossing * spacing;
}

}  // namespace

float reachWithinCloth(const ClothCollider& cloth, PairKind kind, const std::array<int, 4>& points,
                       const Clearances& clear) {
  const auto split = static_cast<std::size_t>(kind);
  const float across =
      cloth.seams().distanceAcross(std::span(points).first(split), std::span(points).subspan(split));
  if (across == 0 || areAtOneModelledCrossing(cloth, std::span(points).first(split),
                                              std::span(points).subspan(split), clear.spacing))
    return 0;
  const float full = kind == PairKind::PointFace ? clear.thickness : kEdgeToEdge * clear.thickness;
  const float atRest = limitedByRestDistance(cloth, kind, points, full);
  const float least = kLeastReach * clear.lastGap();
  // The piece's own stiffness holds such parts together, and contact would fight it for ever.
  if (atRest < least && cloth.outline(cloth.sheetOf(points[0])).areInOnePiece(points[0], points[3])) return 0;
  return std::max(std::min(atRest, kShareOfRestDistance * across), least);
}

bool mayPassThrough(const ClothCollider& cloth, const std::array<int, 2>& edge,
                    const std::array<int, 3>& face) {
  const Clearances clear = Clearances::between(cloth.clearancesAt(edge[0]), cloth.clearancesAt(face[0]));
  const auto isFree = [&](PairKind kind, const std::array<int, 4>& points) {
    return reachWithinCloth(cloth, kind, points, clear) == 0;
  };
  for (int k = 0; k < 3; ++k) {
    if (isFree(PairKind::EdgeEdge, {edge[0], edge[1], face[k], face[(k + 1) % 3]})) return true;
  }
  return std::ranges::any_of(edge, [&](int end) {
    return isFree(PairKind::PointFace, {end, face[0], face[1], face[2]});
  });
}

}  // namespace cloth
