// Walks along yarns, one yarn to a lane. Columns lie that way in memory; rows go through square transposes.
#if defined(CLOTH_YARNS_INL_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef CLOTH_YARNS_INL_HPP
#undef CLOTH_YARNS_INL_HPP
#else
#define CLOTH_YARNS_INL_HPP
#endif

#include "simd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

/// Transposes the kLanes vectors that lie `gap` vectors apart, in place.
HWY_INLINE void transpose([[maybe_unused]] Vec* vectors, [[maybe_unused]] int gap) {
#if HWY_TARGET != HWY_SCALAR
  const auto transposeQuads = [](Vec a, Vec b, Vec c, Vec d, Vec* out, int step) CLOTH_INLINE {
    const hn::Repartition<std::uint64_t, Tag> pairs;
    const auto lowAB = hn::BitCast(pairs, hn::InterleaveLower(Tag(), a, b));
    const auto highAB = hn::BitCast(pairs, hn::InterleaveUpper(Tag(), a, b));
    const auto lowCD = hn::BitCast(pairs, hn::InterleaveLower(Tag(), c, d));
    const auto highCD = hn::BitCast(pairs, hn::InterleaveUpper(Tag(), c, d));
    out[0] = hn::BitCast(Tag(), hn::InterleaveLower(pairs, lowAB, lowCD));
    out[step] = hn::BitCast(Tag(), hn::InterleaveUpper(pairs, lowAB, lowCD));
    out[2 * step] = hn::BitCast(Tag(), hn::InterleaveLower(pairs, highAB, highCD));
    out[3 * step] = hn::BitCast(Tag(), hn::InterleaveUpper(pairs, highAB, highCD));
  };
  const auto at = [&](int index) CLOTH_INLINE { return vectors[index * gap]; };
  if constexpr (kLanes == 4) {
    transposeQuads(at(0), at(1), at(2), at(3), vectors, gap);
  } else {
    const auto low = [&](int index)
                         CLOTH_INLINE { return hn::ConcatLowerLower(Tag(), at(index + 4), at(index)); };
    const auto high = [&](int index)
                          CLOTH_INLINE { return hn::ConcatUpperUpper(Tag(), at(index + 4), at(index)); };
    const std::array<Vec, 4> highs{high(0), high(1), high(2), high(3)};
    transposeQuads(low(0), low(1), low(2), low(3), vectors, gap);
    transposeQuads(highs[0], highs[1], highs[2], highs[3], vectors + 4 * gap, gap);
  }
#endif
}

enum Direction { kForward, kBackward };

/// kLanes neighbouring yarns. Records are structs of Vecs. The callbacks that take a slot see them as they
/// lie in the grid; those that take an index along the yarn see one yarn in each lane.
template <int kAxis>
class YarnBundle {
 public:
  YarnBundle(const Grid& grid, int firstYarn) : grid_(grid), firstYarn_(firstYarn) {}

  /// The steps of a walk. A row's run on into its padding, where nothing is linked.
  int length() const { return kAxis == kAxisU ? (grid_.sizeU + kLanes - 1) / kLanes * kLanes : grid_.sizeV; }
  /// From a particle's slot to that of the next one along its yarn.
  int next() const { return kAxis == kAxisU ? 1 : grid_.stride; }

  /// A field's values at one step. Slow.
  Vec gatherAt(int index, const float* field) const {
    std::array<float, kLanes> values;
    for (int lane = 0; lane < kLanes; ++lane) {
      values[lane] =
          field[kAxis == kAxisU ? grid_.at(index, firstYarn_ + lane) : grid_.at(firstYarn_ + lane, index)];
    }
    return load(values.data());
  }

  /// Memory for one Record at each step.
  template <typename Record>
  Record* scratch() const {
    return reinterpret_cast<Record*>(threadScratch(length() * sizeof(Record) / sizeof(float)));
  }

  /// Calls visit(index, record) from the start of the yarns, with the records that fetch(slot, u, v) makes.
  template <typename Fetch, typename Visit>
  HWY_INLINE void read(const Fetch& fetch, const Visit& visit) const {
    const Grid grid = grid_;
    const int first = firstYarn_;
    if constexpr (kAxis == kAxisV) {
      for (int v = 0; v < grid.sizeV; ++v) visit(v, fetch(grid.at(first, v), first, v));
    } else {
      for (int u = 0; u < grid.sizeU; u += kLanes) {
        std::array<decltype(fetch(0, 0, 0)), kLanes> tile;
        for (int lane = 0; lane < kLanes; ++lane)
          tile[lane] = fetch(grid.at(u, first + lane), u, first + lane);
        transposeTile(tile);
        for (int lane = 0; lane < kLanes; ++lane) visit(u + lane, tile[lane]);
      }
    }
  }

  /// Calls put(slot, u, v, record) with the records that make(index) returns, called in the given direction.
  template <Direction kDirection, typename Make, typename Put>
  HWY_INLINE void write(const Make& make, const Put& put) const {
    const Grid grid = grid_;
    const int first = firstYarn_;
    const auto ordered = [](int index, int last) { return kDirection == kForward ? index : last - index; };
    if constexpr (kAxis == kAxisV) {
      for (int step = 0; step < grid.sizeV; ++step) {
        const int v = ordered(step, grid.sizeV - 1);
        put(grid.at(first, v), first, v, make(v));
      }
    } else {
      for (int step = 0, steps = length(); step < steps; step += kLanes) {
        const int u = ordered(step, steps - kLanes);
        std::array<decltype(make(0)), kLanes> tile;
        for (int lane = 0; lane < kLanes; ++lane)
          tile[ordered(lane, kLanes - 1)] = make(u + ordered(lane, kLanes - 1));
        transposeTile(tile);
        for (int lane = 0; lane < kLanes; ++lane) put(grid.at(u, first + lane), u, first + lane, tile[lane]);
      }
    }
  }

 private:
  template <typename Record>
  static HWY_INLINE void transposeTile(std::array<Record, kLanes>& tile) {
    constexpr int kMembers = sizeof(Record) / (kLanes * sizeof(float));
    for (int member = 0; member < kMembers; ++member)
      transpose(reinterpret_cast<Vec*>(tile.data()) + member, kMembers);
  }

  Grid grid_;
  int firstYarn_;
};

/// Calls body(bundle) for all yarns of a block, with a YarnBundle of the right type.
template <typename Body>
HWY_INLINE void forEachBundle(int axis, const Block& block, const Grid& grid, const Body& body) {
  for (int yarn = block.begin; yarn < block.end; yarn += kLanes) {
    if (axis == kAxisU) {
      body(YarnBundle<kAxisU>(grid, yarn));
    } else {
      body(YarnBundle<kAxisV>(grid, yarn));
    }
  }
}

/// 1 for the yarns along `axis` through (u, v), or 2 for those on a border, which stand for half a spacing.
HWY_INLINE Vec inverseWidthShare(const SheetModel& sheet, int axis, int u, int v) {
  const Vec share = axis == kAxisU ? splat(sheet.share(kAxisV, v)) : load(sheet.sharesFrom(kAxisU, u));
  return hn::NegMulAdd(share, splat(2), splat(3));
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
