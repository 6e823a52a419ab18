// What the triangles' stresses say: how much of their stretch is the solver's error, and which of them tear.
#include <numeric>

#include "physics/constants.hpp"
#include "physics/solvers/mesh/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/solvers/mesh/stress_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/solvers/mesh/batch_lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

/// In the axes of the law, where that of cloth with no weave has no shear.
HWY_INLINE Tensor inAxesOfLaw(const Membrane& membrane, const Tensor& tensor) {
  if (membrane.isWoven) return tensor;
  const MohrCircle circle(tensor);
  return {circle.mean + circle.radius, circle.mean - circle.radius, zero()};
}

/// The same, in N/m.
HWY_INLINE Tensor trueStress(const MeshSubstep& substep, const Membrane& membrane, const BatchLanes& lanes) {
  const Vec scale = lanes.at(substep.batches.stretch[lanes.batch].perArea) *
                    splat(1 / (substep.passSeconds * substep.passSeconds));
  const Tensor stress = lanes.tensorAt(substep.memory.stresses[lanes.batch].stress);
  return inAxesOfLaw(membrane, {stress.uu * scale, stress.vv * scale, stress.uv * scale});
}

HWY_INLINE Vec areaOf(const BatchLanes& lanes, const StretchBatch& triangles) {
  return where(lanes.at(triangles.perArea) > zero(), reciprocal(lanes.at(triangles.perArea)));
}

HWY_INLINE Vec inverseOf(double stiffness) { return splat(float(1 / std::max(stiffness, 1e-20))); }

}  // namespace

double energyOfSlab(const MeshSubstep& substep, const Slab& slab) {
  const Membrane& membrane = substep.meshOf(slab).membrane;
  const float ratio = substep.plans[slab.sheet].allowedRatio;
  Vec sum = zero();
  forEachLanes(slab.begin(), slab.end(), [&](const BatchLanes& lanes) CLOTH_INLINE {
    const Tensor stress = trueStress(substep, membrane, lanes);
    const auto along = [&](int axis, Vec own) CLOTH_INLINE {
      const Vec share = own * hn::IfThenElse(own > zero(), inverseOf(membrane.stretch[axis]),
                                             inverseOf(membrane.compression[axis]));
      const Vec stretch =
          hn::Min(reciprocal(hn::Max(splat(1) - share, splat(0.25F))), splat(ratio > 0 ? ratio : 4));
      return own * stretch * (stretch - splat(1));
    };
    const Vec shear = hn::Min(hn::Abs(stress.uv) * inverseOf(membrane.shear), splat(1));
    const Vec density = along(kAxisU, stress.uu) + along(kAxisV, stress.vv) + hn::Abs(stress.uv) * shear;
    sum = hn::MulAdd(density, areaOf(lanes, substep.batches.stretch[lanes.batch]), sum);
  });
  return sumOfLanes(sum) / 2;
}

double errorsOfSlab(const MeshSubstep& substep, const Slab& slab, float* largest) {
  const Membrane& membrane = substep.meshOf(slab).membrane;
  const double hSquared = substep.passSeconds * substep.passSeconds;
  Vec sum = zero();
  std::fill(largest + slab.begin(), largest + slab.end(), 0.0F);
  forEachLanes(slab.begin(), slab.end(), [&](const BatchLanes& lanes) CLOTH_INLINE {
    const StretchBatch& triangles = substep.batches.stretch[lanes.batch];
    const Tensor stress = lanes.tensorAt(substep.memory.stresses[lanes.batch].stress);
    const Vec perArea = lanes.at(triangles.perArea) * inverseOf(hSquared);
    // The cloth's own compliance hides the lag, but for the stress that a `Limit` bears.
    const auto ofPull = [&](Vec own, Vec lag, double stiffness) CLOTH_INLINE {
      Vec hidden = own * perArea * inverseOf(stiffness);
      if (membrane.limit > 0) hidden = hn::Min(hidden, splat(float(membrane.limit)));
      return hn::Max(hn::MulSub(own, lag, hidden), zero());
    };
    const auto along = [&](int axis, Vec own, Vec lag) CLOTH_INLINE {
      return hn::IfThenElse(own > zero(), ofPull(own, lag, membrane.stretch[axis]), hn::Neg(own) * lag);
    };
    const Tensor own = inAxesOfLaw(membrane, stress);
    const Vec lag = lanes.at(triangles.lag);
    Vec error = hn::Max(along(kAxisU, own.uu, membrane.isWoven ? lanes.lagOfYarn(triangles, kAxisU) : lag),
                        along(kAxisV, own.vv, membrane.isWoven ? lanes.lagOfYarn(triangles, kAxisV) : lag));
    if (membrane.isWoven) error = hn::Max(error, ofPull(hn::Abs(own.uv), lag, membrane.shear) * splat(0.5F));
    error = where(lag > zero(), error);
    largest[lanes.batch] = std::max(largest[lanes.batch], maxOfLanes(error));
    // Hot spots are dealt with by themselves.
    sum = hn::MulAdd(error * hn::Min(error, splat(kHotError)), areaOf(lanes, triangles), sum);
  });
  return sumOfLanes(sum);
}

std::vector<TriangleId> overloadedOfSlab(const MeshSubstep& substep, const Slab& slab) {
  std::vector<TriangleId> found;
  const Membrane& membrane = substep.meshOf(slab).membrane;
  if (membrane.breakingRatio == 0) return found;
  const double strain = membrane.breakingRatio * membrane.breakingRatio - 1;
  const glm::vec2 strength = membrane.stretch * (strain / (2 + 1.5 * strain));
  forEachLanes(slab.begin(), slab.end(), [&](const BatchLanes& lanes) CLOTH_INLINE {
    const Tensor stress = trueStress(substep, membrane, lanes);
    forEachLane(hn::Or(stress.uu > splat(strength.x), stress.vv > splat(strength.y)), [&](int lane) {
      found.push_back({slab.sheet, substep.batches.ofTriangles.elements[lanes.place() + lane]});
    });
  });
  return found;
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(energyOfSlab);
HWY_EXPORT(errorsOfSlab);
HWY_EXPORT(overloadedOfSlab);

double membraneEnergy(const MeshSubstep& substep) {
  const std::vector<double> sums =
      substep.mapSlabs([&](const Slab& slab) { return HWY_DYNAMIC_DISPATCH(energyOfSlab)(substep, slab); });
  return std::accumulate(sums.begin(), sums.end(), 0.0);
}

std::vector<double> findErrors(const MeshSubstep& substep, std::vector<float>& largest) {
  largest.resize(substep.batches.stretch.size());
  return substep.mapSlabs(
      [&](const Slab& slab) { return HWY_DYNAMIC_DISPATCH(errorsOfSlab)(substep, slab, largest.data()); });
}

std::vector<TriangleId> findOverloaded(const MeshSubstep& substep) {
  const auto canTear = [](const SheetModel& sheet) {
    return sheet.mesh && sheet.mesh->membrane.breakingRatio > 0;
  };
  if (std::ranges::none_of(substep.model.sheets, canTear)) return {};
  const auto ofSlabs = substep.mapSlabs(
      [&](const Slab& slab) { return HWY_DYNAMIC_DISPATCH(overloadedOfSlab)(substep, slab); });
  std::vector<TriangleId> all;
  for (const std::vector<TriangleId>& found : ofSlabs) all.insert(all.end(), found.begin(), found.end());
  return all;
}

}  // namespace cloth
#endif
