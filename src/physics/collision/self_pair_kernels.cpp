// Finds the near parts of two tiles, comparing one cell with a row of cells at a time.
#include <bit>

#include "physics/collision/pair_list.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/collision/self_pair_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/collision/cells-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

// Two cells have eleven ways to meet: bit 3 a + b is for edge a of the first and edge b of the second.
constexpr int kFirstPointBit = 9;
constexpr int kSecondPointBit = 10;

/// How far each corner of one cell stays above and below another cell throughout the substep.
struct Heights {
  Vec above[4];
  Vec below[4];

  template <typename Corners, typename Base>
  HWY_INLINE Heights(const Corners& corners, const Base& base) {
    const Vec3 normal = base(base.row.normal);
    for (int k = 0; k < 4; ++k) {
      const Vec before = dot(normal, corners(corners.row.start[k]));
      const Vec after = dot(normal, corners(corners.row.end[k]));
      above[k] = hn::Min(before - base(base.row.slab[1]), after - base(base.row.slab[3]));
      below[k] = hn::Min(base(base.row.slab[0]) - before, base(base.row.slab[2]) - after);
    }
  }
  HWY_INLINE Mask near(int a, int b, Vec range) const {
    return hn::Max(hn::Min(above[a], above[b]), hn::Min(below[a], below[b])) <= range;
  }
  HWY_INLINE Mask edgeNear(int index, Mask falling, Vec range) const {
    if (index < 2) return near(0, index + 1, range);
    return hn::Or(near(0, 3, range), hn::And(falling, near(1, 2, range)));
  }
};

template <typename Cells>
HWY_INLINE MovingBoxes pointOf(const Cells& cells) {
  const Vec3 start = cells(cells.row.start[0]);
  const Vec3 end = cells(cells.row.end[0]);
  return {{start, start}, {end, end}};
}

class SelfPairFinder {
 public:
  SelfPairFinder(const TileCells& first, const TileCells& second, PairList& list)
      : first_(first),
        second_(second),
        list_(list),
        shift_(second.tile->corner - first.tile->corner),
        pointRange_(list.spacings.thickness + list.spacings.margin()),
        edgeRange_(list.spacings.edgeToEdge() + list.spacings.margin()) {}

  void run() {
    for (int row = 0; row < kTileCells; ++row) {
      const MovingBounds& rowBounds = second_.rowBounds[row];
      const MovingBoxes rowBoxes{Boxes::of(rowBounds.start), Boxes::of(rowBounds.end)};
      for (int v = 0; v < (&first_ == &second_ ? row + 1 : kTileCells); ++v) {
        if (first_.rowBounds[v].staysApart(rowBounds, pointRange_)) continue;
        unsigned near = 0;
        for (int u = 0; u < kTileCells; u += kLanes) {
          const CellReader<false> cells{first_.rows[v], u};
          near |= laneBits(cells(cells.row.bounds).comesNear(rowBoxes, splat(pointRange_))) << u;
        }
        for (; near != 0; near &= near - 1) {
          for (int column = 0; column < kTileCells; column += kLanes)
            compare({std::countr_zero(near), v}, {column, row});
        }
      }
    }
  }

 private:
  /// The cell `own` of the first tile, against the second tile's cells from `other` on.
  HWY_INLINE void compare(glm::ivec2 own, glm::ivec2 other) {
    const CellReader<true> a{first_.rows[own.y], own.x};
    const CellReader<false> b{second_.rows[other.y], other.x};
    Mask near = a(a.row.bounds).comesNear(b(b.row.bounds), splat(pointRange_));
    const glm::ivec2 apart = other + shift_ - own;
    if (first_.sheet == second_.sheet && std::abs(apart.y) <= 1) {
      const Vec across = hn::Iota(Tag(), static_cast<float>(apart.x));
      if (&first_ == &second_ && apart.y == 0) near = hn::And(near, across >= zero());
      const Mask flat = unfolded(a(a.row.alongU).with(b(b.row.alongU)), a(a.row.alongV).with(b(b.row.alongV)),
                                 splat(list_.spacings.clearance()));
      near = hn::AndNot(hn::And(flat, hn::Abs(across) <= splat(1)), near);
    }
    if (hn::AllFalse(Tag(), near)) return;

    const CellParts ownParts = first_.parts(own.x, own.y);
    const Flags otherParts(&second_.tile->parts[other.y * kTileCells + other.x].bits);
    const auto ways =
        hn::IfThenElseZero(hn::RebindMask(IntTag(), near), waysToMeet(near, a, ownParts, b, otherParts));
    std::array<int, kLanes> byLane;
    hn::StoreU(ways, IntTag(), byLane.data());
    for (unsigned lanes = laneBits(hn::RebindMask(Tag(), ways != hn::Zero(IntTag()))); lanes != 0;
         lanes &= lanes - 1) {
      const int lane = std::countr_zero(lanes);
      propose(own, {other.x + lane, other.y}, byLane[lane]);
    }
  }

  HWY_INLINE hn::Vec<IntTag> waysToMeet(Mask near, const CellReader<true>& a, CellParts aParts,
                                        const CellReader<false>& b, const Flags& bParts) const {
    auto ways = hn::Zero(IntTag());
    const auto note = [&](int bit, Mask mask) CLOTH_INLINE {
      ways = hn::Or(ways, hn::IfThenElseZero(hn::RebindMask(IntTag(), mask), hn::Set(IntTag(), 1 << bit)));
    };
    const Vec pointRange = splat(pointRange_);
    const Vec edgeRange = splat(edgeRange_);
    const Heights aOverB(a, b);
    const Heights bOverA(b, a);
    if (aParts.has(CellParts::kPoint)) {
      note(kFirstPointBit,
           hn::And(aOverB.near(0, 0, pointRange), pointOf(a).comesNear(b(b.row.bounds), pointRange)));
    }
    const Mask bPoint = hn::And(bParts.test(CellParts::kPoint), bOverA.near(0, 0, pointRange));
    note(kSecondPointBit, hn::And(bPoint, pointOf(b).comesNear(a(a.row.bounds), pointRange)));

    const Mask aFalling = hn::FirstN(Tag(), aParts.has(CellParts::kFalling) ? kLanes : 0);
    const Mask bFalling = bParts.any(CellParts::kFalling);
    const Mask bNear[3] = {bOverA.edgeNear(0, bFalling, edgeRange), bOverA.edgeNear(1, bFalling, edgeRange),
                           bOverA.edgeNear(2, bFalling, edgeRange)};
    const Mask anyNear = hn::And(near, hn::Or(hn::Or(bNear[0], bNear[1]), bNear[2]));
    HWY_UNROLL(3)
    for (int i = 0; i < 3; ++i) {
      const Mask aNear = hn::And(anyNear, aOverB.edgeNear(i, aFalling, edgeRange));
      if (hn::AllFalse(Tag(), aNear)) continue;
      const MovingBoxes aEdge = a(a.row.edges[i]);
      HWY_UNROLL(3)
      for (int k = 0; k < 3; ++k)
        note(3 * i + k, hn::And(hn::And(aNear, bNear[k]), aEdge.comesNear(b(b.row.edges[k]), edgeRange)));
    }
    return ways;
  }

  void propose(glm::ivec2 own, glm::ivec2 other, unsigned ways) {
    const std::array<int, 4> a = first_.particles(own.x, own.y);
    const std::array<int, 4> b = second_.particles(other.x, other.y);
    const CellParts aParts = first_.parts(own.x, own.y);
    const CellParts bParts = second_.parts(other.x, other.y);
    const auto pointAgainst = [&](int point, const std::array<int, 4>& corners, CellParts parts) {
      parts.forEachFace([&](const CellParts::Face& face) {
        list_.pointsAndFaces.add({point, corners[face[0]], corners[face[1]], corners[face[2]]},
                                 list_.spacings.thickness);
      });
    };
    if ((ways >> kFirstPointBit & 1U) != 0) pointAgainst(a[0], b, bParts);
    if ((ways >> kSecondPointBit & 1U) != 0) pointAgainst(b[0], a, aParts);
    for (ways %= 1U << kFirstPointBit; ways != 0; ways &= ways - 1) {
      const CellParts::Edge one = aParts.edge(std::countr_zero(ways) / 3);
      const CellParts::Edge two = bParts.edge(std::countr_zero(ways) % 3);
      list_.edges.add({a[one[0]], a[one[1]], b[two[0]], b[two[1]]}, list_.spacings.edgeToEdge());
    }
  }

  const TileCells& first_;
  const TileCells& second_;
  PairList& list_;
  glm::ivec2 shift_;
  float pointRange_;
  float edgeRange_;
};

}  // namespace

void proposeSelfPairsKernel(const TileCells& first, const TileCells& second, PairList& list) {
  SelfPairFinder(first, second, list).run();
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(proposeSelfPairsKernel);

void proposeSelfPairs(const TileCells& first, const TileCells& second, PairList& list) {
  HWY_DYNAMIC_DISPATCH(proposeSelfPairsKernel)(first, second, list);
}

}  // namespace cloth
#endif
