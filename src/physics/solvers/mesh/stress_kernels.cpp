// What the triangles' stresses say: how much of their stretch is the solver's error, and which of them tear.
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
  const Vec scale = lanes.at(substep.batches.stretch[lanes.batch].perArea) * splat(1 / (substep.passSeconds * substep.passSeconds));
  const Tensor stress = lanes.tensorAt(substep.memory.stresses[lanes.batch].stress);
  return inAxesOfLaw(membrane, {stress.uu * scale, stress.vv * scale, stress.uv * scale});
}

HWY_INLINE Vec inverseOf(double stiffness) { return splat(float(1 / std::max(stiffness, 1e-20))); }

}  // namespace

StressSums sumsOfSlab(const MeshSubstep& substep, const Slab& slab) {
  const Membrane& membrane = substep.meshOf(slab).membrane;
  const Float4* offsets = substep.particles.offset.data();
  const float ratio = substep.plans[slab.sheet].allowedRatio;
  const Vec allowed = splat(ratio > 0 ? ratio * ratio - 1 : 1e10F);
  Vec errors = zero();
  Vec energies = zero();
  forEachLanes(slab.begin(), slab.end(), [&](const BatchLanes& lanes) CLOTH_INLINE {
    const StretchBatch& triangles = substep.batches.stretch[lanes.batch];
    const Vec3 origin = lanes.corner(triangles, 0, offsets).xyz;
    const Tensor strain = inAxesOfLaw(membrane, lanes.deformed(triangles, lanes.atBase(triangles), lanes.corner(triangles, 1, offsets).xyz - origin,
                                 lanes.corner(triangles, 2, offsets).xyz - origin).strain());
    const Tensor stress = trueStress(substep, membrane, lanes);
    // A damper's strain outlasts its stress.
    const Tensor kept = inAxesOfLaw(membrane, lanes.tensorAt(substep.memory.stresses[lanes.batch].strain));
    const bool isDamped = membrane.dampingTime > 0;
    Vec squares = zero();
    Vec energy = zero();
    const auto addError = [&](Vec shown, Vec elastic, Vec damped) CLOTH_INLINE {
      const Vec error = hn::Max(shown - hn::Max(elastic, isDamped ? damped : zero()), zero()) * splat(0.5F);
      squares = hn::MulAdd(error, error, squares);
    };
    const auto addAxis = [&](int axis, Vec shown, Vec own, Vec damped) CLOTH_INLINE {
      const Vec compliance = hn::IfThenElse(own > zero(), inverseOf(membrane.stretch[axis]), inverseOf(membrane.compression[axis]));
      const Vec elastic = hn::Min(own * compliance * hn::MulAdd(shown, splat(1.5F), splat(2)), allowed);
      addError(shown, hn::Max(elastic, zero()), damped);
      energy = hn::MulAdd(own * splat(0.25F), elastic, energy);
    };
    addAxis(kAxisU, strain.uu, stress.uu, kept.uu);
    addAxis(kAxisV, strain.vv, stress.vv, kept.vv);
    const Vec shear = membrane.shear > 0 ? hn::Min(hn::Abs(stress.uv) * inverseOf(membrane.shear), hn::Abs(strain.uv)) : hn::Abs(strain.uv);
    addError(hn::Abs(strain.uv), shear, hn::Abs(kept.uv));
    energy = hn::MulAdd(hn::Abs(stress.uv) * splat(0.5F), shear, energy);
    const Vec area = where(lanes.at(triangles.perArea) > zero(), reciprocal(lanes.at(triangles.perArea)));
    errors = hn::MulAdd(squares, area, errors);
    energies = hn::MulAdd(energy, area, energies);
  });
  return {sumOfLanes(errors), sumOfLanes(energies)};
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
      found.push_back({slab.sheet, substep.batches.triangleAt(lanes.place() + lane)});
    });
  });
  return found;
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(sumsOfSlab);
HWY_EXPORT(overloadedOfSlab);

std::vector<StressSums> sumStresses(const MeshSubstep& substep) {
  const std::vector<Slab>& slabs = substep.batches.slabs;
  std::vector<StressSums> sums(slabs.size());
  substep.forEachSlab([&](const Slab& slab) { sums[&slab - slabs.data()] = HWY_DYNAMIC_DISPATCH(sumsOfSlab)(substep, slab); });
  return sums;
}

std::vector<TriangleId> findOverloaded(const MeshSubstep& substep) {
  const auto canTear = [](const SheetModel& sheet) { return sheet.mesh && sheet.mesh->membrane.breakingRatio > 0; };
  if (std::ranges::none_of(substep.model.sheets, canTear)) return {};
  const std::vector<Slab>& slabs = substep.batches.slabs;
  std::vector<std::vector<TriangleId>> ofSlabs(slabs.size());
  substep.forEachSlab([&](const Slab& slab) { ofSlabs[&slab - slabs.data()] = HWY_DYNAMIC_DISPATCH(overloadedOfSlab)(substep, slab); });
  std::vector<TriangleId> all;
  for (const std::vector<TriangleId>& found : ofSlabs) all.insert(all.end(), found.begin(), found.end());
  return all;
}

}  // namespace cloth
#endif
