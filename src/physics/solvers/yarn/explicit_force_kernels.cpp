// The elements that are weak enough to act as explicit forces, and the shear stress that was solved for.
#include "physics/solvers/yarn/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/solvers/yarn/explicit_force_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/forces/element_forces-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

/// Its `velocity` is the displacement, so rates are per substep.
struct LookAheadLaw : ElasticLaw {
  const float* stress;

  HWY_INLINE Span span(std::ptrdiff_t from, std::ptrdiff_t to) const {
    const Vec3 change = velocity.between(from, to);
    return {addScaled(position.between(from, to), change, splat(kLookAhead)), change};
  }
  HWY_INLINE Vec shearStress(std::ptrdiff_t slot, Vec /*cosine*/, Vec /*rate*/, Vec /*stiffness*/,
                             Vec /*dampingTime*/) const {
    return load(stress + slot);
  }
};

}  // namespace

void explicitForcesOfRows(const YarnSubstep& substep, const Block& rows, const SheetModel& sheet) {
  const Reader before = reader(substep.displacement);
  ElementForces forces(LookAheadLaw{{reader(substep.state.position), before}, substep.shearStress.data()},
                       substep.model, sheet, substep.plans[rows.sheet].explicitPart, rows.begin);
  const Writer after = writer(substep.scratch);
  const float* inverseMass = substep.model.inverseMass.data();
  const Vec hSquared = splat(substep.h * substep.h);
  for (int v = rows.begin; v < rows.end; ++v) {
    const Writer force = forces.row(v);
    forEachVector({0, v, v + 1}, sheet.grid, [&](std::ptrdiff_t slot, int u, int) CLOTH_INLINE {
      after.set(slot, addScaled(before[slot], force[u], load(inverseMass + slot) * hSquared));
    });
  }
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(explicitForcesOfRows);

void applyExplicitForces(const YarnSubstep& substep) {
  substep.model.forEachBand([&](const Block& rows, const SheetModel& sheet) {
    if (!sheet.mesh) HWY_DYNAMIC_DISPATCH(explicitForcesOfRows)(substep, rows, sheet);
  });
  std::swap(substep.displacement, substep.scratch);
}

}  // namespace cloth
#endif
