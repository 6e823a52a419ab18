// The closest points of proximity.cpp, in single precision, for a vector of pairs at a time.
#include <bit>
#include "physics/collision/narrowphase/pairs.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/collision/narrowphase/pair_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/collision/colliders/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

HWY_INLINE Vec unitRatio(Vec numerator, Vec denominator) {
  return hn::Min(hn::Max(numerator, zero()) / hn::Max(denominator, splat(kTiny)), splat(1));
}

/// Of the last three points, which are given as seen from the first.
struct Weights {
  Vec b, c, d;
};

HWY_INLINE Weights pointFaceWeights(Vec3 b, Vec3 c, Vec3 d) {
  const Vec3 first = c - b;
  const Vec3 second = d - b;
  const Vec ff = dot(first, first);
  const Vec fs = dot(first, second);
  const Vec ss = dot(second, second);
  const Vec pf = hn::Neg(dot(b, first));
  const Vec ps = hn::Neg(dot(b, second));

  // The best of the three sides, by squared distance less a constant.
  const Vec a = unitRatio(pf, ff);
  const Vec e = unitRatio(ps, ss);
  Vec t = unitRatio(ps - pf - fs + ff, ff - fs - fs + ss);
  Vec s = splat(1) - t;
  const Vec costAcross = s * (s * ff - pf - pf) + t * (t * ss - ps - ps) + (s + s) * t * fs;
  const Vec costFirst = a * (a * ff - pf - pf);
  const Vec costSecond = e * (e * ss - ps - ps);
  const Mask onFirst = costFirst < costAcross;
  const Mask onSecond = costSecond < hn::Min(costFirst, costAcross);
  s = hn::IfThenZeroElse(onSecond, hn::IfThenElse(onFirst, a, s));
  t = hn::IfThenElse(onSecond, e, hn::IfThenZeroElse(onFirst, t));

  const Vec perArea = reciprocal(hn::Max(ff * ss - fs * fs, splat(kTiny)));
  const Vec innerS = (ss * pf - fs * ps) * perArea;
  const Vec innerT = (ff * ps - fs * pf) * perArea;
  const Mask inside = hn::And(hn::Min(innerS, innerT) > zero(), innerS + innerT < splat(1));
  s = hn::IfThenElse(inside, innerS, s);
  t = hn::IfThenElse(inside, innerT, t);
  return {s + t - splat(1), hn::Neg(s), hn::Neg(t)};
}

HWY_INLINE Weights edgeEdgeWeights(Vec3 b, Vec3 c, Vec3 d) {
  const Vec3 second = d - c;
  const Vec ff = dot(b, b);
  const Vec fs = dot(b, second);
  const Vec ss = dot(second, second);
  const Vec bf = dot(c, b);
  const Vec bs = dot(c, second);
  const Vec t = unitRatio(unitRatio(bf * ss - bs * fs, ff * ss - fs * fs) * fs - bs, ss);
  return {unitRatio(t * fs + bf, ff), t - splat(1), hn::Neg(t)};
}

/// `pairs` holds a whole vector of them, of which the first `count` matter.
template <PairKind kKind>
HWY_INLINE void measureVector(const Pair* pairs, int count, const Path* paths, PathEnd at,
                              std::vector<NearPair>& near) {
  // The last three points as seen from the first, at the end that is measured and at the other.
  Vec3 here[3];
  Vec3 there[3];
  HWY_UNROLL(3)
  for (int k = 0; k < 3; ++k) {
    const auto fromFirst = [&](Float4 Path::*part) CLOTH_INLINE {
      return gatherRecords([&](int lane) CLOTH_INLINE {
               return paths[pairs[lane].points[k + 1]].*part - paths[pairs[lane].points[0]].*part;
             })
          .xyz;
    };
    const Vec3 start = fromFirst(&Path::start);
    const Vec3 moved = fromFirst(&Path::moved);
    here[k] = addScaled(start, moved, splat(at == PathEnd::End ? 1.0F : 0.0F));
    there[k] = addScaled(start, moved, splat(at == PathEnd::End ? 0.0F : 1.0F));
  }
  constexpr bool kIsFace = kKind == PairKind::PointFace;
  const Weights w =
      kIsFace ? pointFaceWeights(here[0], here[1], here[2]) : edgeEdgeWeights(here[0], here[1], here[2]);
  const auto weighted = [&](const Vec3* points) CLOTH_INLINE {
    return addScaled(addScaled(points[0] * w.b, points[1], w.c), points[2], w.d);
  };
  const Vec3 apart = weighted(here);
  const Vec distance = length(apart);
  const Vec3 normal = apart * reciprocal(distance);
  const auto gapOf = [&](const Vec3* points) CLOTH_INLINE {
    const Vec second = dot(normal, points[0]);
    const Vec rest = hn::Max(dot(normal, points[1]), dot(normal, points[2]));
    return kIsFace ? hn::Neg(hn::Max(second, rest)) : hn::Min(second, zero()) - rest;
  };
  // The slab at both ends, and not the distance, so that the bound holds however rounding has turned the
  // normal.
  const Vec gapThere = gapOf(there);
  const Vec least = hn::Min(gapOf(here), gapThere);

  std::array<float, kLanes> ranges;
  for (int lane = 0; lane < kLanes; ++lane) ranges[lane] = pairs[lane].range;
  unsigned lanes = laneBits(least < load(ranges.data())) & ((1U << count) - 1);
  if (lanes == 0) return;

  const Vec3 apartThere = weighted(there);
  const Vec separation = dot(normal, apartThere);
  std::array<Float4, kLanes> weights, normals, lengths;
  storeRecords({hn::Neg(w.b + w.c + w.d), w.b, w.c}, w.d, weights.data());
  storeRecords(normal, zero(), normals.data());
  const Vec tilt = separation - gapThere;
  storeRecords({distance, separation, least},
               hn::MulAdd(tilt, tilt, square(subScaled(apartThere, normal, separation))), lengths.data());
  for (; lanes != 0; lanes &= lanes - 1) {
    const int lane = std::countr_zero(lanes);
    const Float4 own = lengths[lane];
    near.push_back({weights[lane], normals[lane], pairs[lane], kKind, own[0], own[1], own[2], own[3]});
  }
}

template <PairKind kKind>
HWY_NOINLINE void measureAll(std::span<const Pair> pairs, const Path* paths, PathEnd at,
                             std::vector<NearPair>& near) {
  std::array<Pair, kLanes> last{};
  for (std::size_t first = 0; first < pairs.size(); first += kLanes) {
    const int count = static_cast<int>(std::min<std::size_t>(kLanes, pairs.size() - first));
    if (count < kLanes) std::copy_n(&pairs[first], count, last.begin());
    measureVector<kKind>(count < kLanes ? last.data() : &pairs[first], count, paths, at, near);
  }
}

void measurePairsOf(PairKind kind, std::span<const Pair> pairs, const Path* paths, PathEnd at,
                    std::vector<NearPair>& near) {
  (kind == PairKind::PointFace ? measureAll<PairKind::PointFace>
                               : measureAll<PairKind::EdgeEdge>)(pairs, paths, at, near);
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(measurePairsOf);

void measurePairs(PairKind kind, std::span<const Pair> pairs, const Paths& paths, PathEnd at,
                  std::vector<NearPair>& near) {
  HWY_DYNAMIC_DISPATCH(measurePairsOf)(kind, pairs, paths.data(), at, near);
}

}  // namespace cloth
#endif
