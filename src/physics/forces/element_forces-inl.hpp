// The forces inside a sheet, a row at a time. Each element is worked out once, into a short ring of rows;
// a particle then sums the elements around it. So nothing is scattered, and threads share nothing.
#if defined(CLOTH_ELEMENT_FORCES_INL_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef CLOTH_ELEMENT_FORCES_INL_HPP
#undef CLOTH_ELEMENT_FORCES_INL_HPP
#else
#define CLOTH_ELEMENT_FORCES_INL_HPP
#endif

#include "physics/model/simd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

/// A vector between particles, or a difference of such vectors, and its rate of change.
struct Span {
  Vec3 value;
  Vec3 rate;
};
HWY_INLINE Span operator-(Span a, Span b) { return {a.value - b.value, a.rate - b.rate}; }

/// A spring, with all that is slow to work out.
struct MeasuredSpan {
  Span span;
  Vec distance;
  Vec inverseSquare;
  Vec rateAlong;  ///< times the distance
};

HWY_INLINE MeasuredSpan measure(Span span) {
  const Vec squared = square(span.value);
  return {span, hn::Sqrt(squared), reciprocal(squared), dot(span.rate, span.value)};
}

/// The true forces at some positions and velocities. ElementForces takes any type with these members.
struct ElasticLaw {
  Reader position;
  Reader velocity;

  HWY_INLINE Span span(std::ptrdiff_t from, std::ptrdiff_t to) const {
    return {position.between(from, to), velocity.between(from, to)};
  }
  /// The pull on the first end.
  static HWY_INLINE Vec3 spring(const MeasuredSpan& link, Vec stiffness, Vec damping, Vec rest, Mask exists) {
    const Vec work = hn::MulAdd(stiffness * link.distance, link.distance - rest, damping * link.rateAlong);
    return link.span.value * where(exists, work * link.inverseSquare);
  }
  /// Only the curvature's size is damped, because its direction turns with any rigid rotation.
  static HWY_INLINE Vec3 moment(Span curvature, Vec stiffness, float dampingTime) {
    if (dampingTime == 0) return curvature.value * stiffness;
    const Vec growth = dot(curvature.rate, curvature.value) / square(curvature.value);
    return curvature.value * hn::MulAdd(growth * splat(dampingTime), stiffness, stiffness);
  }
  /// `cosine` is measured from rest.
  static HWY_INLINE Vec shearStress(std::ptrdiff_t /*slot*/, Vec cosine, Vec cosineRate, Vec stiffness,
                                    Vec dampingTime) {
    return stiffness * hn::MulAdd(cosineRate, dampingTime, cosine);
  }
};

template <typename Law>
class ElementForces {
 public:
  /// Ready for the rows from `firstRow` on, in order.
  ElementForces(const Law& law, const Model& model, const SheetModel& sheet, const Elasticity& elasticity,
                int firstRow)
      : law_(law),
        elements_(model.elements.data()),
        sheet_(sheet),
        elasticity_(elasticity),
        grid_(sheet.grid) {
    planRings();
    for (int v = firstRow - 2; v < firstRow; ++v) computeElements(v, firstRow - v);
  }

  /// The force on each particle of row v, by u. The caller may overwrite it, until the next call.
  HWY_INLINE Writer row(int v) {
    computeElements(v, 0);
    std::array<const float*, kMaxTaps> sources;
    for (int tap = 0; tap < tapCount_; ++tap)
      sources[tap] = ringRow(taps_[tap].ring, v - taps_[tap].v).first - taps_[tap].u;

    const Writer sums{memory_ + kMargin, rowLength_};
    // Two vectors at a time halve the cost of finding the taps. Rows are padded to that.
    for (int u = 0, end = grid_.sizeU, taps = tapCount_; u < end; u += 2 * kLanes) {
      Vec3 first = zero3();
      Vec3 second = zero3();
      for (int tap = 0; tap < taps; tap += 2) {
        const Reader added{sources[tap] + u, sums.gap};
        const Reader taken{sources[tap + 1] + u, sums.gap};
        first = first + (added[0] - taken[0]);
        second = second + (added[kLanes] - taken[kLanes]);
      }
      sums.set(u, first);
      sums.set(u + kLanes, second);
    }
    return sums;
  }

 private:
  // The springs' rings come first. Shear pulls along the diagonals, and so uses the cross springs' rings.
  enum { kBendU = kSpringKinds, kBendV, kTwist, kRings };
  static constexpr int kMaxTaps = 2 * kSpringKinds + 3 * 4;
  static constexpr int kEveryElement = 2 * bitOf(kCell) - 1;
  static constexpr int kMargin = 16;

  struct Ring {
    std::ptrdiff_t start = 0;
    int rows = 0;  ///< 0 if these elements exert nothing
  };
  /// A particle feels the element that lies (u, v) before it. Taps alternate between adding and taking away.
  struct Tap {
    int ring, u, v;
  };

  void planRings() {
    // An odd number of cache lines, or the rows of the rings would crowd into a few sets of the cache.
    rowLength_ = (kMargin + grid_.stride) | kMargin;
    std::ptrdiff_t rows = 1;
    const auto plan = [&](int ring, std::initializer_list<glm::ivec2> taps) {
      for (const glm::ivec2 tap : taps) {
        taps_[tapCount_++] = {ring, tap.x, tap.y};
        rings_[ring].rows = std::max(rings_[ring].rows, tap.y + 1);
      }
      rings_[ring].start = rows;
      rows += rings_[ring].rows;
    };
    for (int kind = 0; kind < kSpringKinds; ++kind) {
      const SpringEnds ends = kSpringEnds[kind];
      if (elasticity_.springs[kind].acts() || (kind >= kRising && elasticity_.shear > 0)) {
        plan(kind, {{ends.fromU, ends.fromV}, {ends.toU, ends.toV}});
      }
    }
    if (elasticity_.bend[kAxisU] > 0) plan(kBendU, {{1, 0}, {0, 0}, {1, 0}, {2, 0}});
    if (elasticity_.bend[kAxisV] > 0) plan(kBendV, {{0, 1}, {0, 0}, {0, 1}, {0, 2}});
    if (elasticity_.twist > 0) plan(kTwist, {{1, 0}, {0, 0}, {0, 1}, {1, 1}});

    memory_ = threadScratch(3 * rows * rowLength_);
    for (std::ptrdiff_t row = 0; row < 3 * rows; ++row)
      std::fill_n(memory_ + row * rowLength_, kMargin, 0.0F);
  }

  HWY_INLINE Writer ringRow(int ring, int v) const {
    // Constant divisors, because a real division here would show in the profile.
    const int rows = rings_[ring].rows;
    const int turn = rows == 3 ? (v + 6) % 3 : v & (rows - 1);
    return {memory_ + 3 * (rings_[ring].start + turn) * rowLength_ + kMargin, rowLength_};
  }

  /// The elements of row v that act on the row `rowsAhead` further on, or beyond.
  void computeElements(int v, int rowsAhead) {
    const std::uint8_t* elements = elements_ + grid_.at(0, v);
    int whole = 0;
    while (Flags(elements + whole).allAre(kEveryElement)) whole += kLanes;
    wholeUntil_ = whole;

    const auto needed = [&](int ring) { return rings_[ring].rows > rowsAhead; };
    for (int kind = 0; kind < kSpringKinds; ++kind) {
      if (needed(kind) && elasticity_.springs[kind].acts()) computeSprings(kind, v);
    }
    for (const int axis : {kAxisU, kAxisV}) {
      if (needed(kBendU + axis)) computeHinges(axis, v);
    }
    if (needed(kRising) && elasticity_.shear > 0) computeShear(v);
    if (needed(kTwist)) computeTwist(v);
  }

  /// Calls body(slot, u, exists, share) along row v; `share` is that of the width across `axis`.
  template <typename Body>
  HWY_INLINE void forEachElement(int element, int v, std::optional<int> axis, const Body& body) const {
    const std::uint8_t* elements = elements_;
    const float* columnShares = sheet_.sharesFrom(kAxisU, 0);
    const Vec rowShare = splat(axis == kAxisU ? sheet_.share(kAxisV, v) : 1.0F);
    const bool byColumn = axis == kAxisV;
    const std::ptrdiff_t row = grid_.at(0, v);
    const auto share = [&](int u) CLOTH_INLINE { return byColumn ? load(columnShares + u) : rowShare; };
    const Mask all = hn::MaskFromVec(hn::BitCast(Tag(), hn::Set(IntTag(), -1)));
    int u = 0;
    for (const int end = wholeUntil_; u < end; u += kLanes) body(row + u, u, all, share(u));
    for (const int end = grid_.sizeU; u < end; u += kLanes)
      body(row + u, u, Flags(elements + row + u).has(element), share(u));
  }

  void computeSprings(int kind, int v) const {
    const SpringModel spring = elasticity_.springs[kind];
    const int from = kSpringEnds[kind].fromU + kSpringEnds[kind].fromV * grid_.stride;
    const int to = kSpringEnds[kind].toU + kSpringEnds[kind].toV * grid_.stride;
    const Law law = law_;
    const Writer out = ringRow(kind, v);
    const Vec stiffness = splat(spring.stiffness);
    const Vec damping = splat(spring.damping);
    const Vec rest = splat(spring.rest);
    // Each spring is measured one turn ahead, so that its root and its division are ready when it needs them.
    const std::ptrdiff_t row = grid_.at(0, v);
    const std::ptrdiff_t end = row + grid_.sizeU;
    MeasuredSpan ahead = measure(law.span(row + from, row + to));
    const auto next = [&](std::ptrdiff_t slot) CLOTH_INLINE {
      const MeasuredSpan link = ahead;
      if (slot + kLanes < end) ahead = measure(law.span(slot + kLanes + from, slot + kLanes + to));
      return link;
    };
    if (spring.halvedOnBorder) {
      forEachElement(kind, v, kind - kNearU,
                     [&](std::ptrdiff_t slot, int u, Mask exists, Vec share) CLOTH_INLINE {
                       out.set(u, Law::spring(next(slot), stiffness * share, damping * share, rest, exists));
                     });
    } else {
      forEachElement(kind, v, {}, [&](std::ptrdiff_t slot, int u, Mask exists, Vec /*share*/) CLOTH_INLINE {
        out.set(u, Law::spring(next(slot), stiffness, damping, rest, exists));
      });
    }
  }

  void computeHinges(int axis, int v) const {
    const int next = grid_.offset(forwardSide(axis));
    const Law law = law_;
    const Writer out = ringRow(kBendU + axis, v);
    const Vec stiffness = splat(elasticity_.bend[axis]);
    const float dampingTime = elasticity_.dampingTime;
    forEachElement(
        kFarU + axis, v, axis, [&](std::ptrdiff_t slot, int u, Mask exists, Vec share) CLOTH_INLINE {
          const Span curvature = law.span(slot + next, slot + 2 * next) - law.span(slot, slot + next);
          out.set(u, where(exists, Law::moment(curvature, stiffness * share, dampingTime)));
        });
  }

  void computeTwist(int v) const {
    const int up = grid_.stride;
    const Law law = law_;
    const Writer out = ringRow(kTwist, v);
    const Vec stiffness = splat(elasticity_.twist);
    const float dampingTime = elasticity_.dampingTime;
    forEachElement(kCell, v, {}, [&](std::ptrdiff_t slot, int u, Mask exists, Vec /*share*/) CLOTH_INLINE {
      const Span twist = law.span(slot + up, slot + up + 1) - law.span(slot, slot + 1);
      out.set(u, where(exists, Law::moment(twist, stiffness, dampingTime)));
    });
  }

  void computeShear(int v) const {
    const int up = grid_.stride;
    const Law law = law_;
    const Writer outRising = ringRow(kRising, v);
    const Writer outFalling = ringRow(kFalling, v);
    const Vec stiffness = splat(elasticity_.shear);
    const Vec dampingTime = splat(elasticity_.dampingTime);
    const Vec perArea = splat(0.25F / sheet_.cellArea());
    const Vec restCosine = splat(sheet_.restCosine);
    forEachElement(kCell, v, {}, [&](std::ptrdiff_t slot, int u, Mask exists, Vec /*share*/) CLOTH_INLINE {
      const Span rising = law.span(slot, slot + up + 1);
      const Span falling = law.span(slot + 1, slot + up);
      const Vec cosine = (dot(rising.value, rising.value) - dot(falling.value, falling.value)) * perArea;
      const Vec rate =
          (dot(rising.value, rising.rate) - dot(falling.value, falling.rate)) * (perArea + perArea);
      const Vec pull =
          where(exists, law.shearStress(slot, cosine - restCosine, rate, stiffness, dampingTime)) *
          splat(0.5F);
      outRising.set(u, rising.value * pull);
      outFalling.set(u, falling.value * hn::Neg(pull));
    });
  }

  Law law_;
  const std::uint8_t* elements_;
  const SheetModel& sheet_;
  const Elasticity& elasticity_;
  Grid grid_;
  std::array<Ring, kRings> rings_;
  std::array<Tap, kMaxTaps> taps_{};
  int tapCount_ = 0;
  int wholeUntil_ = 0;  ///< before this u, the present row lacks no element and needs no masks
  std::ptrdiff_t rowLength_ = 0;
  float* memory_ = nullptr;
};

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
