// Boxes in vectors with one box to a lane.
#if defined(CLOTH_LANES_INL_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef CLOTH_LANES_INL_HPP
#undef CLOTH_LANES_INL_HPP
#else
#define CLOTH_LANES_INL_HPP
#endif

#include "physics/collision/colliders/paths.hpp"
#include "physics/model/records-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

/// Combines all lanes into one record.
template <typename Combine>
HWY_INLINE Float4 foldLanes(Vec3 xyz, [[maybe_unused]] const Combine& combine) {
#if HWY_TARGET == HWY_SCALAR
  return Float4{hn::GetLane(xyz.x), hn::GetLane(xyz.y), hn::GetLane(xyz.z), 0};
#else
  const hn::FixedTag<float, 4> quad;
  const Vec4 rows = transposeBlocks(xyz.x, xyz.y, xyz.z, xyz.z);
  const Vec blocks = combine(combine(rows.xyz.x, rows.xyz.y), combine(rows.xyz.z, rows.w));
  Float4 record;
#if HWY_MAX_BYTES > 16 && HWY_TARGET != HWY_EMU128
  hn::StoreU(combine(hn::LowerHalf(quad, blocks), hn::UpperHalf(quad, blocks)), quad,
             reinterpret_cast<float*>(&record));
#else
  hn::StoreU(blocks, quad, reinterpret_cast<float*>(&record));
#endif
  return record;
#endif
}

/// A bit for each lane.
HWY_INLINE unsigned laneBits(Mask mask) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(Tag(), mask, bytes.data());
  return bytes[0];
}

HWY_INLINE Mask laneMask(unsigned bits) {
  alignas(32) static constexpr std::array<std::int32_t, kWidestVector> kBits{1, 2, 4, 8, 16, 32, 64, 128};
  const auto all = hn::Set(IntTag(), static_cast<std::int32_t>(bits));
  return hn::RebindMask(Tag(), hn::TestBit(all, hn::Load(IntTag(), kBits.data())));
}

HWY_INLINE Vec3 lesser(Vec3 a, Vec3 b) { return {hn::Min(a.x, b.x), hn::Min(a.y, b.y), hn::Min(a.z, b.z)}; }
HWY_INLINE Vec3 greater(Vec3 a, Vec3 b) { return {hn::Max(a.x, b.x), hn::Max(a.y, b.y), hn::Max(a.z, b.z)}; }
HWY_INLINE Vec largestOf3(Vec3 a) { return hn::Max(a.x, hn::Max(a.y, a.z)); }
HWY_INLINE Vec3 unit(Vec3 a) { return a * reciprocal(length(a)); }

struct Boxes {
  Vec3 low, high;

  HWY_INLINE static Boxes of(const Bounds& bounds) {
    return {splat(toVec3(bounds.low)), splat(toVec3(bounds.high))};
  }
  HWY_INLINE static Boxes between(Vec3 a, Vec3 b) { return {lesser(a, b), greater(a, b)}; }
  HWY_INLINE Boxes with(const Boxes& other) const {
    return {lesser(low, other.low), greater(high, other.high)};
  }

  /// Around all lanes.
  HWY_INLINE Bounds all() const {
    return {foldLanes(low, [](auto a, auto b) CLOTH_INLINE { return hn::Min(a, b); }),
            foldLanes(high, [](auto a, auto b) CLOTH_INLINE { return hn::Max(a, b); })};
  }
};

struct MovingBoxes {
  Boxes start, end;

  /// How far apart one axis keeps the two throughout, as in MovingBounds::staysApart.
  HWY_INLINE Vec gapTo(const MovingBoxes& other) const {
    const Vec3 above = lesser(start.low - other.start.high, end.low - other.end.high);
    const Vec3 below = lesser(other.start.low - start.high, other.end.low - end.high);
    return largestOf3(greater(above, below));
  }
};

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
