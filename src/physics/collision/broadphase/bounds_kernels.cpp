// Boxes around clusters: the one part of a search that looks at every cell.
#include "physics/collision/broadphase/broadphase.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/collision/broadphase/bounds_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/collision/broadphase/cell_lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

PatchBounds measureCluster(const Cluster& cluster, const Path* paths, bool withNormals, float& motion) {
  PatchBounds bounds;
  Vec squaredMotion = zero();
  for (int lane = 0; lane < Cluster::kCells; lane += kLanes) {
    const CellLanes cells(cluster, lane, paths);
    bounds.places.add({cells.start.bounds().all(), cells.end.bounds().all()});
    HWY_UNROLL(4)
    for (int k = 0; k < 4; ++k)
      squaredMotion = hn::Max(squaredMotion, square(cells.end.at[k] - cells.start.at[k]));
    if (!withNormals) continue;
    const OfFaces before = cells.start.areas(cluster, lane);
    const OfFaces after = cells.end.areas(cluster, lane);
    bounds.normals.add(
        Boxes::between(before.first, before.second).with(Boxes::between(after.first, after.second)).all());
  }
  // A cone does not depend on the lengths of its normals, so one factor serves all of them.
  const Float4 longest = bounds.normals.magnitude();
  const float scale = 1 / std::sqrt(dot3(longest, longest) + kTiny);
  if (withNormals) bounds.normals = {bounds.normals.low * scale, bounds.normals.high * scale};
  motion = std::sqrt(maxOfLanes(squaredMotion));
  return bounds;
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(measureCluster);

PatchBounds boundsOfCluster(const Cluster& cluster, const Paths& paths, bool withNormals, float& motion) {
  return HWY_DYNAMIC_DISPATCH(measureCluster)(cluster, paths.data(), withNormals, motion);
}

}  // namespace cloth
#endif
