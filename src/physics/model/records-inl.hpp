// Four-float records to and from vectors with one record to a lane.
#if defined(CLOTH_RECORDS_INL_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef CLOTH_RECORDS_INL_HPP
#undef CLOTH_RECORDS_INL_HPP
#else
#define CLOTH_RECORDS_INL_HPP
#endif

#include "geometry/bounds.hpp"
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

/// Adds each lane's vector to recordOf(lane), one after another, so lanes may share a record.
template <typename RecordOf>
HWY_INLINE void addToRecords(Vec3 xyz, const RecordOf& recordOf) {
  std::array<Float4, kLanes> lanes;
  storeRecords(xyz, zero(), lanes.data());
  HWY_UNROLL(8)
  for (int lane = 0; lane < kLanes; ++lane) recordOf(lane) += lanes[lane];
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
