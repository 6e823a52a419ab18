// Boxes around tiles, which is the one pass over every particle in each substep, and around their cells.
#include "physics/collision/tile_cells.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/collision/tile_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/collision/cells-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

// A cell stretched so far is blowing up, and takes no part in self collision.
constexpr float kBurstCellStretch = 8;

/// Which of the particles from `column` on exist and are read by the tile.
HWY_INLINE Mask existing(const Links* links, int column, const Tile& tile) {
  const Mask inside = hn::RebindMask(Tag(), hn::Iota(IntTag(), column) < hn::Set(IntTag(), tile.particles.x));
  return hn::And(inside, Flags(links).test(Links::kExists));
}

template <bool kFull>
struct Range {
  Vec low = splat(Bounds::kFar);
  Vec high = splat(-Bounds::kFar);

  HWY_INLINE Range() {}  // NOLINT(modernize-use-equals-default): needs the target's instruction set
  HWY_INLINE void add(Vec a, Mask hasA, Vec b, Mask hasB) {
    if constexpr (kFull) {
      low = hn::Min(low, hn::Min(a, b));
      high = hn::Max(high, hn::Max(a, b));
    } else {
      low = hn::Min(hn::IfThenElse(hasA, hn::Min(low, a), low), hn::IfThenElse(hasB, b, low));
      high = hn::Max(hn::IfThenElse(hasA, hn::Max(high, a), high), hn::IfThenElse(hasB, b, high));
    }
  }
  HWY_INLINE void record(Bounds& bounds, int axis) const {
    bounds.low[axis] = hn::GetLane(hn::MinOfLanes(Tag(), low));
    bounds.high[axis] = maxOfLanes(high);
  }
};

template <bool kFull>
HWY_INLINE void measureAxis(const ClothMotion& cloth, const Grid& grid, int axis, Tile& tile, Patch& patch) {
  const int first = grid.at(tile.corner.x, tile.corner.y);
  const float* position = cloth.position.component(axis) + first;
  const float* displacement = cloth.displacement.component(axis) + first;
  const Links* links = cloth.links.data() + first;
  const int rows = kFull ? kTileSide : tile.particles.y;
  Range<kFull> starts, ends, moves, alongU, alongV;

  for (int column = 0; column < kTileCells; column += kLanes) {
    for (int row = 0, at = column; row < rows; ++row, at += grid.stride) {
      const Mask has = existing(links + at, column, tile);
      const Mask hasNext = existing(links + at + 1, column + 1, tile);
      const Mask hasEdge = hn::And(has, hasNext);
      const Vec start = load(position + at);
      const Vec startNext = load(position + at + 1);
      const Vec moved = load(displacement + at);
      const Vec movedNext = load(displacement + at + 1);
      starts.add(start, has, startNext, hasNext);
      ends.add(start + moved, has, startNext + movedNext, hasNext);
      moves.add(moved, has, movedNext, hasNext);
      alongU.add(startNext - start, hasEdge, (startNext + movedNext) - (start + moved), hasEdge);
    }
    for (int from = column; from <= column + 1; ++from) {
      Mask had = existing(links + from, from, tile);
      Vec startBelow = load(position + from);
      Vec endBelow = startBelow + load(displacement + from);
      for (int row = 1, at = from + grid.stride; row < rows; ++row, at += grid.stride) {
        const Mask has = existing(links + at, from, tile);
        const Vec start = load(position + at);
        const Vec end = start + load(displacement + at);
        alongV.add(start - startBelow, hn::And(has, had), end - endBelow, hn::And(has, had));
        had = has;
        startBelow = start;
        endBelow = end;
      }
    }
  }
  starts.record(patch.bounds.start, axis);
  ends.record(patch.bounds.end, axis);
  moves.record(tile.displacements, axis);
  alongU.record(patch.alongU, axis);
  alongV.record(patch.alongV, axis);
}

struct CellWriter {
  int lane;

  HWY_INLINE void operator()(CellLanes& to, Vec value) const { store(value, &to[lane]); }
  HWY_INLINE void operator()(CellVectors& to, Vec3 value) const {
    (*this)(to[0], value.x);
    (*this)(to[1], value.y);
    (*this)(to[2], value.z);
  }
  HWY_INLINE void operator()(CellBoxes& to, const Boxes& boxes) const {
    (*this)(to.low, boxes.low);
    (*this)(to.high, boxes.high);
  }
};

struct Corners {
  Vec3 at[4];

  /// Replaces the corners that a cell's parts do not use. Whatever lacks corner 0 has corner 3.
  HWY_INLINE void keepUsed(const Flags& parts) {
    at[0] = choose(parts.test(CellParts::kPoint), at[0], at[3]);
    for (int k = 1; k < 4; ++k) at[k] = choose(parts.any(CellParts::kAtCorner[k]), at[k], at[0]);
  }
  HWY_INLINE Boxes bounds() const { return Boxes::between(at[0], at[1]).with(Boxes::between(at[2], at[3])); }
  HWY_INLINE Boxes edge(int index, const Flags& parts) const {
    const Mask falling = parts.any(CellParts::kFalling);
    const Boxes boxes = index < 2
                            ? Boxes::between(at[0], at[index + 1])
                            : Boxes::between(choose(falling, at[1], at[0]), choose(falling, at[2], at[3]));
    return boxes.onlyWhere(parts.any(CellParts::kEdges[index]));
  }
  HWY_INLINE void writeSlab(Vec3 normal, const CellWriter& write, CellLanes& lowest,
                            CellLanes& highest) const {
    const Vec heights[4] = {dot(normal, at[0]), dot(normal, at[1]), dot(normal, at[2]), dot(normal, at[3])};
    write(lowest, hn::Min(hn::Min(heights[0], heights[1]), hn::Min(heights[2], heights[3])));
    write(highest, hn::Max(hn::Max(heights[0], heights[1]), hn::Max(heights[2], heights[3])));
  }
};

HWY_INLINE void measureCellVector(const ClothMotion& cloth, TileCells& cells, int u, int v) {
  const Tile& tile = *cells.tile;
  const std::array<int, 4> slots = cells.particles(u, v);
  Corners start, end;
  Mask exists[4];
  for (int k = 0; k < 4; ++k) {
    start.at[k] = reader(cloth.position)[slots[k]];
    end.at[k] = start.at[k] + reader(cloth.displacement)[slots[k]];
    exists[k] = existing(&cloth.links[slots[k]], u + k % 2, tile);
  }
  const auto between = [&](int from, int to) CLOTH_INLINE {
    const Mask has = hn::And(exists[from], exists[to]);
    const Boxes edges =
        Boxes::between(where(has, start.at[to] - start.at[from]), where(has, end.at[to] - end.at[from]));
    return cells.sheet->ragged ? edges : edges.onlyWhere(has);
  };
  CellRow& row = cells.rows[v];
  const CellWriter write{u};
  write(row.alongU, between(0, 1).with(between(2, 3)));
  write(row.alongV, between(0, 2).with(between(1, 3)));

  const Flags parts(&tile.parts[v * kTileCells + u].bits);
  start.keepUsed(parts);
  end.keepUsed(parts);
  for (int k = 0; k < 4; ++k) {
    write(row.start[k], start.at[k]);
    write(row.end[k], end.at[k]);
  }
  for (int index = 0; index < 3; ++index) {
    write(row.edges[index].start, start.edge(index, parts));
    write(row.edges[index].end, end.edge(index, parts));
  }
  const Vec3 area = cross(end.at[3] - end.at[0], end.at[2] - end.at[1]);
  const Vec3 normal = area * reciprocal(length(area));
  write(row.normal, normal);
  start.writeSlab(normal, write, row.slab[0], row.slab[1]);
  end.writeSlab(normal, write, row.slab[2], row.slab[3]);

  const float longest = kBurstCellStretch * std::max(cells.sheet->spacing.x, cells.sheet->spacing.y);
  const Mask takesPart =
      hn::And(parts.any(0xFF), largestOf3(end.bounds().high - end.bounds().low) < splat(longest));
  const MovingBoxes bounds{start.bounds().onlyWhere(takesPart), end.bounds().onlyWhere(takesPart)};
  write(row.bounds.start, bounds.start);
  write(row.bounds.end, bounds.end);
  cells.rowBounds[v].add({bounds.start.all(), bounds.end.all()});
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

void measureCellsKernel(const ClothMotion& cloth, TileCells& cells) {
  cells.rowBounds.fill({});
  for (int v = 0; v < std::min(cells.tile->particles.y, kTileCells); ++v) {
    for (int u = 0; u < kTileCells; u += kLanes) measureCellVector(cloth, cells, u, v);
  }
}

bool isUnfoldedKernel(const Patch& patch, float clearance) {
  return laneBits(unfolded(Boxes::of(patch.alongU), Boxes::of(patch.alongV), splat(clearance))) != 0;
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(measureTileKernel);
HWY_EXPORT(measureCellsKernel);
HWY_EXPORT(isUnfoldedKernel);

void measureTile(const ClothMotion& cloth, const Grid& grid, Tile& tile, Patch& patch) {
  HWY_DYNAMIC_DISPATCH(measureTileKernel)(cloth, grid, tile, patch);
}

void measureCells(const ClothMotion& cloth, TileCells& cells) {
  HWY_DYNAMIC_DISPATCH(measureCellsKernel)(cloth, cells);
}

bool isUnfolded(Patch a, const Patch& b, float clearance) {
  a.add(b);
  return HWY_DYNAMIC_DISPATCH(isUnfoldedKernel)(a, clearance);
}

}  // namespace cloth
#endif
