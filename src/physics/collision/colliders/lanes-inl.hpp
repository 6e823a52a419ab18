// Four-float records to and from vectors with one record to a lane, and boxes in such vectors.
#if defined(CLOTH_LANES_INL_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef CLOTH_LANES_INL_HPP
#undef CLOTH_LANES_INL_HPP
#else
#define CLOTH_LANES_INL_HPP
#endif

#include "physics/collision/colliders/paths.hpp"
#include "physics/model/simd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

struct Vec4 {
  Vec3 xyz;
  Vec w;
};

#if HWY_TARGET != HWY_SCALAR
/// Transposes each block of four lanes.
HWY_INLINE Vec4 transposeBlocks(Vec a, Vec b, Vec c, Vec d) {
  const hn::Repartition<std::uint64_t, Tag> pairs;
  const auto lowAB = hn::BitCast(pairs, hn::InterleaveLower(Tag(), a, b));
  const auto highAB = hn::BitCast(pairs, hn::InterleaveUpper(Tag(), a, b));
  const auto lowCD = hn::BitCast(pairs, hn::InterleaveLower(Tag(), c, d));
  const auto highCD = hn::BitCast(pairs, hn::InterleaveUpper(Tag(), c, d));
  return {{hn::BitCast(Tag(), hn::InterleaveLower(pairs, lowAB, lowCD)),
           hn::BitCast(Tag(), hn::InterleaveUpper(pairs, lowAB, lowCD)),
           hn::BitCast(Tag(), hn::InterleaveLower(pairs, highAB, highCD))},
          hn::BitCast(Tag(), hn::InterleaveUpper(pairs, highAB, highCD))};
}
#endif

/// The vectors whose lanes are recordOf(0), recordOf(1), and so on.
template <typename RecordOf>
HWY_INLINE Vec4 gatherRecords(const RecordOf& recordOf) {
#if HWY_TARGET == HWY_SCALAR
  const Float4 record = recordOf(0);
  return {{splat(record[0]), splat(record[1]), splat(record[2])}, splat(record[3])};
#else
  const auto quad = [&](int lane) CLOTH_INLINE {
    const Float4 record = recordOf(lane);
    return hn::LoadU(hn::FixedTag<float, 4>(), reinterpret_cast<const float*>(&record));
  };
  const auto row = [&](int lane) CLOTH_INLINE {
#if HWY_MAX_BYTES > 16 && HWY_TARGET != HWY_EMU128
    return hn::Combine(Tag(), quad(lane + 4), quad(lane));
#else
    return quad(lane);
#endif
  };
  return transposeBlocks(row(0), row(1), row(2), row(3));
#endif
}

/// Writes each lane as a record, at `gap` records from the last.
HWY_INLINE void storeRecords(Vec3 xyz, Vec w, Float4* records, int gap = 1) {
#if HWY_TARGET == HWY_SCALAR
  records[0 * gap] = Float4{hn::GetLane(xyz.x), hn::GetLane(xyz.y), hn::GetLane(xyz.z), hn::GetLane(w)};
#else
  const Vec4 rows = transposeBlocks(xyz.x, xyz.y, xyz.z, w);
  const auto put = [&](int lane, Vec row) CLOTH_INLINE {
    const hn::FixedTag<float, 4> quad;
#if HWY_MAX_BYTES > 16 && HWY_TARGET != HWY_EMU128
    hn::StoreU(hn::LowerHalf(quad, row), quad, reinterpret_cast<float*>(records + lane * gap));
    hn::StoreU(hn::UpperHalf(quad, row), quad, reinterpret_cast<float*>(records + (lane + 4) * gap));
#else
    hn::StoreU(row, quad, reinterpret_cast<float*>(records + lane * gap));
#endif
  };
  put(0, rows.xyz.x);
  put(1, rows.xyz.y);
  put(2, rows.xyz.z);
  put(3, rows.w);
#endif
}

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
