// Boxes and cells, a vector of them at a time.
#if defined(CLOTH_CELLS_INL_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef CLOTH_CELLS_INL_HPP
#undef CLOTH_CELLS_INL_HPP
#else
#define CLOTH_CELLS_INL_HPP
#endif

#include "physics/collision/tile_cells.hpp"
#include "physics/model/simd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

HWY_INLINE Vec3 lesser(Vec3 a, Vec3 b) { return {hn::Min(a.x, b.x), hn::Min(a.y, b.y), hn::Min(a.z, b.z)}; }
HWY_INLINE Vec3 greater(Vec3 a, Vec3 b) { return {hn::Max(a.x, b.x), hn::Max(a.y, b.y), hn::Max(a.z, b.z)}; }
HWY_INLINE Vec largestOf3(Vec3 a) { return hn::Max(a.x, hn::Max(a.y, a.z)); }

/// A bit for each lane.
HWY_INLINE unsigned laneBits(Mask mask) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(Tag(), mask, bytes.data());
  return bytes[0];
}

struct Boxes {
  Vec3 low, high;

  HWY_INLINE static Boxes none() { return {splat(glm::vec3(Bounds::kFar)), splat(glm::vec3(-Bounds::kFar))}; }
  HWY_INLINE static Boxes of(const Bounds& bounds) {
    return {splat(toVec3(bounds.low)), splat(toVec3(bounds.high))};
  }
  HWY_INLINE static Boxes between(Vec3 a, Vec3 b) { return {lesser(a, b), greater(a, b)}; }
  HWY_INLINE Boxes with(const Boxes& other) const {
    return {lesser(low, other.low), greater(high, other.high)};
  }
  HWY_INLINE Boxes onlyWhere(Mask mask) const {
    return {choose(mask, low, none().low), choose(mask, high, none().high)};
  }
  /// Around all lanes.
  HWY_INLINE Bounds all() const {
    const auto least = [](Vec value) CLOTH_INLINE { return hn::GetLane(hn::MinOfLanes(Tag(), value)); };
    return {Float4{least(low.x), least(low.y), least(low.z), 0},
            Float4{maxOfLanes(high.x), maxOfLanes(high.y), maxOfLanes(high.z), 0}};
  }
};

struct MovingBoxes {
  Boxes start, end;

  /// The opposite of MovingBounds::staysApart.
  HWY_INLINE Mask comesNear(const MovingBoxes& other, Vec distance) const {
    const Vec3 above = lesser(start.low - other.start.high, end.low - other.end.high);
    const Vec3 below = lesser(other.start.low - start.high, other.end.low - end.high);
    return largestOf3(greater(above, below)) <= distance;
  }
};

/// Reads a row's cells from `lane` on, or with kOneCell the cell at `lane` into every lane.
template <bool kOneCell>
struct CellReader {
  const CellRow& row;
  int lane;

  HWY_INLINE Vec operator()(const CellLanes& values) const {
    return kOneCell ? splat(values[lane]) : load(&values[lane]);
  }
  HWY_INLINE Vec3 operator()(const CellVectors& values) const {
    return {(*this)(values[0]), (*this)(values[1]), (*this)(values[2])};
  }
  HWY_INLINE Boxes operator()(const CellBoxes& boxes) const {
    return {(*this)(boxes.low), (*this)(boxes.high)};
  }
  HWY_INLINE MovingBoxes operator()(const MovingCellBoxes& boxes) const {
    return {(*this)(boxes.start), (*this)(boxes.end)};
  }
};

// Two points of a patch lie du * a + dv * b apart, where a and b are means of its edges along u and v, and so
// lie in those edges' boxes. Parts that share no particle have |du| or |dv| of at least 1/2. Measuring along
// p, square to the middle b, and q, square to the middle a, bounds the distance from below. Unlike a cone of
// normals, this needs no test of the patch's outline.
HWY_INLINE Mask unfolded(const Boxes& alongU, const Boxes& alongV, Vec clearance) {
  const auto extent = [](const Boxes& edges, Vec3 direction) CLOTH_INLINE {
    return dot(edges.high - edges.low, {hn::Abs(direction.x), hn::Abs(direction.y), hn::Abs(direction.z)});
  };
  const auto squareTo = [](Vec3 other, Vec3 own) CLOTH_INLINE {
    const Vec3 part = subScaled(own, other, dot(own, other) / square(other));
    return part * reciprocal(length(part));
  };
  // All lengths here are doubled.
  const Vec3 a = alongU.low + alongU.high;
  const Vec3 b = alongV.low + alongV.high;
  const Vec3 p = squareTo(b, a);
  const Vec3 q = squareTo(a, b);
  const Vec leastU = dot(a, p) - extent(alongU, p);
  const Vec leastV = dot(b, q) - extent(alongV, q);
  const Vec strayU = extent(alongU, q);
  const Vec strayV = extent(alongV, p);
  const Vec needed = splat(4) * clearance * hn::Max(leastU + strayU, leastV + strayV);
  return hn::And(hn::Min(leastU, leastV) > zero(), leastU * leastV - strayU * strayV > needed);
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
