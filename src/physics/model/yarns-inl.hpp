// Walks along yarns, one yarn to a lane. Columns lie that way in memory; rows go through square transposes.
#if defined(CLOTH_YARNS_INL_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef CLOTH_YARNS_INL_HPP
#undef CLOTH_YARNS_INL_HPP
#else
#define CLOTH_YARNS_INL_HPP
#endif

#include "physics/model/records-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

/// Transposes the kLanes vectors that lie `gap` vectors apart, in place.
HWY_INLINE void transpose([[maybe_unused]] Vec* vectors, [[maybe_unused]] int gap) {
#if HWY_TARGET != HWY_SCALAR
  const auto transposeQuads = [](Vec a, Vec b, Vec c, Vec d, Vec* out, int step) CLOTH_INLINE {
    const Vec4 rows = transposeBlocks(a, b, c, d);
    out[0] = rows.xyz.x;
    out[step] = rows.xyz.y;
    out[2 * step] = rows.xyz.z;
    out[3 * step] = rows.w;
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

/// A Record for each step of a walk.
template <typename Record>
struct Steps {
  Record* first;
  std::ptrdiff_t gap = 1;
  HWY_INLINE Record& operator[](int index) const { return first[index * gap]; }
};

/// Some steps along kLanes neighbouring yarns. Records are structs of Vecs. The callbacks that take a slot
/// see them as they lie in the grid; those that take an index along the yarn see one yarn in each lane.
template <int kAxis>
class YarnBundle {
 public:
  /// All steps. A row's run on into its padding, where nothing is linked.
  YarnBundle(const Grid& grid, int firstYarn)
      : YarnBundle(grid, firstYarn, false, 0, kAxis == kAxisU ? roundUp(grid.sizeU, kLanes) : grid.sizeV) {}
  /// Columns alone can be walked in part, or from the top.
  YarnBundle(const Grid& grid, int firstYarn, bool fromTop, int begin, int end)
      : start_(kAxis == kAxisU ? grid.at(0, firstYarn) : grid.at(firstYarn, fromTop ? grid.sizeV - 1 : 0)),
        stride_(fromTop ? -grid.stride : grid.stride),
        firstYarn_(firstYarn),
        begin_(begin),
        end_(end) {}

  int begin() const { return begin_; }
  int end() const { return end_; }
  /// From a particle's slot to that of the next one along its yarn.
  std::ptrdiff_t next() const { return kAxis == kAxisU ? 1 : stride_; }
  /// The slot of the element that reaches from a particle over the next `links` links.
  std::ptrdiff_t element(std::ptrdiff_t slot, int links = 1) const {
    return slot + links * std::min<std::ptrdiff_t>(next(), 0);
  }

  /// A field's values at one step. Slow for rows.
  HWY_INLINE Vec gatherAt(int index, const float* field) const {
    if constexpr (kAxis == kAxisV) return load(field + start_ + index * stride_);
    std::array<float, kLanes> values;
    for (int lane = 0; lane < kLanes; ++lane) values[lane] = field[start_ + lane * stride_ + index];
    return load(values.data());
  }

  /// Memory for one Record at each step.
  template <typename Record>
  Steps<Record> scratch() const {
    return {reinterpret_cast<Record*>(threadScratch(end_ * sizeof(Record) / sizeof(float)))};
  }

  /// Calls visit(index, record) in order, with the records that fetch(slot, yarn) makes. Of columns, `yarn`
  /// is the first.
  template <typename Fetch, typename Visit>
  HWY_INLINE void read(const Fetch& fetch, const Visit& visit) const {
    const YarnBundle self = *this;
    if constexpr (kAxis == kAxisV) {
      for (int v = self.begin_; v < self.end_; ++v)
        visit(v, fetch(self.start_ + v * self.stride_, self.firstYarn_));
    } else {
      for (int u = 0; u < self.end_; u += kLanes) {
        std::array<decltype(fetch(0, 0)), kLanes> tile;
        for (int lane = 0; lane < kLanes; ++lane)
          tile[lane] = fetch(self.start_ + lane * self.stride_ + u, self.firstYarn_ + lane);
        transposeTile(tile);
        for (int lane = 0; lane < kLanes; ++lane) visit(u + lane, tile[lane]);
      }
    }
  }

  /// Calls put(slot, yarn, record) with the records that make(index) returns, called in the given direction.
  template <Direction kDirection, typename Make, typename Put>
  HWY_INLINE void write(const Make& make, const Put& put) const {
    const YarnBundle self = *this;
    const auto ordered = [](int index, int last) { return kDirection == kForward ? index : last - index; };
    if constexpr (kAxis == kAxisV) {
      for (int step = self.begin_; step < self.end_; ++step) {
        const int v = ordered(step, self.begin_ + self.end_ - 1);
        put(self.start_ + v * self.stride_, self.firstYarn_, make(v));
      }
    } else {
      for (int step = 0; step < self.end_; step += kLanes) {
        const int u = ordered(step, self.end_ - kLanes);
        std::array<decltype(make(0)), kLanes> tile;
        for (int lane = 0; lane < kLanes; ++lane)
          tile[ordered(lane, kLanes - 1)] = make(u + ordered(lane, kLanes - 1));
        transposeTile(tile);
        for (int lane = 0; lane < kLanes; ++lane)
          put(self.start_ + lane * self.stride_ + u, self.firstYarn_ + lane, tile[lane]);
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

  std::ptrdiff_t start_;
  std::ptrdiff_t stride_;
  int firstYarn_;
  int begin_;
  int end_;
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

/// 1 for a yarn along `axis`, or 2 for one on a border, which stands for half a spacing.
HWY_INLINE Vec inverseWidthShare(const SheetModel& sheet, int axis, int yarn) {
  const Vec share = axis == kAxisU ? splat(sheet.share(kAxisV, yarn)) : load(sheet.sharesFrom(kAxisU, yarn));
  return hn::NegMulAdd(share, splat(2), splat(3));
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
