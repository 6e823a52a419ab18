// A vector of a cluster's cells, where their paths start and end.
#if defined(CLOTH_CELL_LANES_INL_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef CLOTH_CELL_LANES_INL_HPP
#undef CLOTH_CELL_LANES_INL_HPP
#else
#define CLOTH_CELL_LANES_INL_HPP
#endif

#include "geometry/cluster_tree.hpp"
#include "physics/collision/colliders/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

struct OfFaces {
  Vec3 first, second;
};

struct Corners {
  Vec3 at[4];

  HWY_INLINE Boxes bounds() const { return Boxes::between(at[0], at[1]).with(Boxes::between(at[2], at[3])); }
  HWY_INLINE Vec3 centre() const { return ((at[0] + at[1]) + (at[2] + at[3])) * splat(0.25F); }

  /// Along the normals, and as long as twice the areas. A face that is missing takes the other's.
  HWY_INLINE OfFaces areas(const Cluster& cluster, int lane) const {
    const Vec3 diagonal = at[2] - at[0];
    Vec3 first = cross(at[1] - at[0], diagonal);
    Vec3 second = cross(diagonal, at[3] - at[0]);
    const unsigned hasSecond = cluster.lanes[Cell::kFace + 1];
    if (HWY_UNLIKELY((hasSecond & cluster.lanes[Cell::kFace]) != 0xFF)) {
      first = choose(laneMask((hasSecond & ~cluster.lanes[Cell::kFace]) >> lane), second, first);
      second = choose(laneMask(hasSecond >> lane), second, first);
    }
    return {first, second};
  }

  HWY_INLINE OfFaces normals(const Cluster& cluster, int lane) const {
    const OfFaces both = areas(cluster, lane);
    return {unit(both.first), unit(both.second)};
  }
};

struct CellLanes {
  Corners start, end;

  /// Those from `lane` on.
  HWY_INLINE CellLanes(const Cluster& cluster, int lane, const Path* paths) {
    HWY_UNROLL(4)
    for (int k = 0; k < 4; ++k) {
      const int* corners = &cluster.corners[k][lane];
      start.at[k] = gatherRecords([&](int next) CLOTH_INLINE { return paths[corners[next]].start; }).xyz;
      end.at[k] =
          start.at[k] + gatherRecords([&](int next) CLOTH_INLINE { return paths[corners[next]].moved; }).xyz;
    }
  }
};

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
