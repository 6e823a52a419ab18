// The one pass over every particle that contact makes in each substep.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "contact/tile_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "contact/tiles.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using TileTag = hn::CappedTag<float, kTileCells>;
using TileRow = hn::Vec<TileTag>;
using TileMask = hn::Mask<TileTag>;

/// Which of the particles from `column` on exist and belong to the tile.
HWY_INLINE TileMask existing(const Links* links, int column, const Tile& tile) {
  const hn::RebindToSigned<TileTag> ints;
  const hn::Rebind<std::uint8_t, TileTag> bytes;
  const auto bits = hn::PromoteTo(ints, hn::LoadU(bytes, &links->bits));
  const auto inside = hn::Lt(hn::Iota(ints, column), hn::Set(ints, tile.particles.x));
  return hn::RebindMask(TileTag(), hn::And(inside, hn::TestBit(bits, hn::Set(ints, Links::kExists))));
}

/// Widens the range from `low` to `high` to take in `a` and `b`.
template <bool kFull>
HWY_INLINE void widen(TileRow& low, TileRow& high, TileRow a, TileMask hasA, TileRow b, TileMask hasB) {
  if constexpr (kFull) {
    low = hn::Min(low, hn::Min(a, b));
    high = hn::Max(high, hn::Max(a, b));
  } else {
    low = hn::Min(hn::IfThenElse(hasA, hn::Min(low, a), low), hn::IfThenElse(hasB, b, low));
    high = hn::Max(hn::IfThenElse(hasA, hn::Max(high, a), high), hn::IfThenElse(hasB, b, high));
  }
}

HWY_INLINE void record(Bounds& bounds, int axis, TileRow low, TileRow high) {
  bounds.low[axis] = hn::GetLane(hn::MinOfLanes(TileTag(), low));
  bounds.high[axis] = hn::GetLane(hn::MaxOfLanes(TileTag(), high));
}

template <bool kFull>
HWY_INLINE void measureAxis(const ClothMotion& cloth, const Grid& grid, int axis, Tile& tile, Patch& patch) {
  const TileTag tag;
  const int first = grid.at(tile.corner.x, tile.corner.y);
  const float* position = cloth.position.component(axis) + first;
  const float* displacement = cloth.displacement.component(axis) + first;
  const Links* links = cloth.links.data() + first;
  const TileRow far = hn::Set(tag, Bounds::kFar);
  TileRow startLow = far, endLow = far, movedLow = far, uLow = far, vLow = far;
  TileRow startHigh = hn::Neg(far), endHigh = startHigh, movedHigh = startHigh, uHigh = startHigh,
          vHigh = startHigh;

  for (int column = 0; column < kTileCells; column += static_cast<int>(hn::Lanes(tag))) {
    for (int row = 0, at = column; row < tile.particles.y; ++row, at += grid.stride) {
      const TileMask has = existing(links + at, column, tile);
      const TileMask hasNext = existing(links + at + 1, column + 1, tile);
      const TileRow start = hn::LoadU(tag, position + at);
      const TileRow startNext = hn::LoadU(tag, position + at + 1);
      const TileRow moved = hn::LoadU(tag, displacement + at);
      const TileRow movedNext = hn::LoadU(tag, displacement + at + 1);
      const TileRow end = hn::Add(start, moved);
      const TileRow endNext = hn::Add(startNext, movedNext);
      const TileMask hasEdge = hn::And(has, hasNext);
      widen<kFull>(startLow, startHigh, start, has, startNext, hasNext);
      widen<kFull>(endLow, endHigh, end, has, endNext, hasNext);
      widen<kFull>(movedLow, movedHigh, moved, has, movedNext, hasNext);
      widen<kFull>(uLow, uHigh, hn::Sub(startNext, start), hasEdge, hn::Sub(endNext, end), hasEdge);
    }
    for (int side = 0; side < 2; ++side) {
      int at = column + side;
      TileMask had = existing(links + at, column + side, tile);
      TileRow startBelow = hn::LoadU(tag, position + at);
      TileRow endBelow = hn::Add(startBelow, hn::LoadU(tag, displacement + at));
      for (int row = 1; row < tile.particles.y; ++row) {
        at += grid.stride;
        const TileMask has = existing(links + at, column + side, tile);
        const TileRow start = hn::LoadU(tag, position + at);
        const TileRow end = hn::Add(start, hn::LoadU(tag, displacement + at));
        const TileMask hasEdge = hn::And(has, had);
        widen<kFull>(vLow, vHigh, hn::Sub(start, startBelow), hasEdge, hn::Sub(end, endBelow), hasEdge);
        had = has;
        startBelow = start;
        endBelow = end;
      }
    }
  }
  record(patch.bounds.start, axis, startLow, startHigh);
  record(patch.bounds.end, axis, endLow, endHigh);
  record(tile.displacements, axis, movedLow, movedHigh);
  record(patch.alongU, axis, uLow, uHigh);
  record(patch.alongV, axis, vLow, vHigh);
}

}  // namespace

void measureTileKernel(const ClothMotion& cloth, const Grid& grid, Tile& tile, Patch& patch) {
  for (int axis = 0; axis < 3; ++axis) {
    if (tile.full) {
      measureAxis<true>(cloth, grid, axis, tile, patch);
    } else {
      measureAxis<false>(cloth, grid, axis, tile, patch);
    }
  }
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(measureTileKernel);

void measureTile(const ClothMotion& cloth, const Grid& grid, Tile& tile, Patch& patch) {
  HWY_DYNAMIC_DISPATCH(measureTileKernel)(cloth, grid, tile, patch);
}

}  // namespace cloth
#endif
