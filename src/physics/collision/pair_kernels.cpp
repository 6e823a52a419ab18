// The closest points of proximity.cpp, in single precision, for a vector of pairs at a time.
#include "geometry/collision_mesh.hpp"
#include "physics/collision/pair_set.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/collision/pair_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/collision/cells-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

/// The last three points of each pair of a batch, as seen from the first.
struct Staged {
  std::array<std::array<Float4, PairMeasures::kBatch>, 3> start;
  std::array<std::array<Float4, PairMeasures::kBatch>, 3> end;

  template <typename PathOf>
  HWY_INLINE void fill(const PairIndices* pairs, int count, const PathOf& pathOf) {
    for (int at = 0; at < roundUp(count, kLanes); ++at) {
      const PairIndices& points = pairs[std::min(at, count - 1)];
      const ParticlePath first = pathOf(points[0]);
      HWY_UNROLL(3)
      for (int k = 0; k < 3; ++k) {
        const ParticlePath other = pathOf(points[k + 1]);
        start[k][at] = other.start - first.start;
        end[k][at] = (other.start - first.start) + (other.moved - first.moved);
      }
    }
  }
};

HWY_INLINE Vec3 unpack(const Float4& first) {
  Vec3 vectors;
  Vec unused;
  hn::LoadInterleaved4(Tag(), reinterpret_cast<const float*>(&first), vectors.x, vectors.y, vectors.z,
                       unused);
  return vectors;
}

/// A Placement in single precision.
struct Placer {
  std::array<Float4, 4> columns;

  explicit Placer(const Placement& at)
      : columns{toFloat4(at.rotation[0]), toFloat4(at.rotation[1]), toFloat4(at.rotation[2]),
                toFloat4(at.centre)} {}
  HWY_INLINE Float4 operator()(glm::vec3 point) const {
    return columns[0] * point.x + columns[1] * point.y + columns[2] * point.z + columns[3];
  }
};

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

HWY_INLINE void measureVector(const Staged& staged, PairKind kind, PairMeasures& out, int at) {
  const Vec3 start[3] = {unpack(staged.start[0][at]), unpack(staged.start[1][at]),
                         unpack(staged.start[2][at])};
  const Vec3 end[3] = {unpack(staged.end[0][at]), unpack(staged.end[1][at]), unpack(staged.end[2][at])};
  const bool isFace = kind == PairKind::PointFace;
  const auto [b, c, d] =
      isFace ? pointFaceWeights(end[0], end[1], end[2]) : edgeEdgeWeights(end[0], end[1], end[2]);
  const Vec3 apart = addScaled(addScaled(end[0] * b, end[1], c), end[2], d);
  const Vec distance = length(apart);
  const Vec3 normal = apart * reciprocal(distance);
  const auto gapOf = [&](const Vec3* others) CLOTH_INLINE {
    const Vec second = dot(normal, others[0]);
    const Vec rest = hn::Max(dot(normal, others[1]), dot(normal, others[2]));
    return isFace ? hn::Neg(hn::Max(second, rest)) : hn::Min(second, zero()) - rest;
  };
  // The slab at the end, and not the distance, so that the bound holds however rounding has turned the
  // normal.
  const Vec least = hn::Min(gapOf(start), gapOf(end));

  store(distance, &out.distance[at]);
  store(b * dot(normal, start[0]) + c * dot(normal, start[1]) + d * dot(normal, start[2]),
        &out.separationAtStart[at]);
  store(least, &out.least[at]);
  Writer{out.normal[0].data(), PairMeasures::kBatch}.set(at, normal);
  store(hn::Neg(b + c + d), &out.weights[0][at]);
  store(b, &out.weights[1][at]);
  store(c, &out.weights[2][at]);
  store(d, &out.weights[3][at]);
}

}  // namespace

std::uint64_t measurePairs(const PairSet& set, const ClothMotion& cloth, const Collider* collider, int first,
                           float beyond, PairMeasures& out) {
  const int count = std::min(set.size() - first, PairMeasures::kBatch);
  const ParticlePath* paths = cloth.paths.data();
  Staged staged;
  if (collider == nullptr) {
    staged.fill(&set.points[first], count, [&](int point) CLOTH_INLINE { return paths[point]; });
  } else {
    const Placer atStart(collider->start());
    const Placer atEnd(collider->end());
    staged.fill(&set.points[first], count, [&](int point) CLOTH_INLINE {
      if (point >= 0) return paths[point];
      const glm::vec3 vertex = collider->hull()->vertex(~point);
      return ParticlePath{atStart(vertex), atEnd(vertex) - atStart(vertex)};
    });
  }
  for (int at = 0; at < count; at += kLanes) measureVector(staged, set.kind, out, at);
  std::uint64_t near = 0;
  for (int at = 0; at < count; ++at)
    near |= std::uint64_t{out.least[at] < set.reaches[first + at] + beyond} << at;
  return near;
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(measurePairs);

std::uint64_t PairSet::measure(const ClothMotion& cloth, const Collider* collider, int first, float beyond,
                               PairMeasures& out) const {
  return HWY_DYNAMIC_DISPATCH(measurePairs)(*this, cloth, collider, first, beyond, out);
}

}  // namespace cloth
#endif
