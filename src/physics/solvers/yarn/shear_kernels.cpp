// Shear. Correcting each cell on its own acts like a compliance of 1/Shear + h²/m, which goes soft on a fine
// grid. But the strain that the cells will have once their stress has acted obeys a scalar equation,
// (shift + Lu + Lv) strain = cosine. Its factors err on the soft, stable side.
#include "physics/solvers/yarn/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/solvers/yarn/shear_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/solvers/yarn/cell_solve-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

/// This substep's shifts lie in the scratch until the solve ends, because a cell reads its neighbours' old
/// ones.
class ShearSystem {
 public:
  using Value = Vec;

  HWY_INLINE ShearSystem(const YarnSubstep& substep, const SheetModel& sheet, const SheetPlan& plan)
      : stress_(substep.shearStress.data()),
        shift_(substep.scratch.component(0)),
        inverseMass_(substep.model.inverseMass.data()),
        lengths_{substep.memory.strain.length[kAxisU].data(), substep.memory.strain.length[kAxisV].data()},
        stride_(sheet.grid.stride),
        rest_{splat(sheet.spacing.x), splat(sheet.spacing.y)},
        coupling_(splat(kShearMargin * plan.shearResponse / (2 * sheet.cellArea()))) {}

  HWY_INLINE Vec shift(std::ptrdiff_t cell) const { return load(shift_ + cell); }
  HWY_INLINE void setShift(std::ptrdiff_t cell, Vec shift) const { store(shift, shift_ + cell); }
  HWY_INLINE Vec coupling(int axis, std::ptrdiff_t slot) const {
    const Vec length = hn::Max(load(lengths_[1 - axis] + slot), rest_[1 - axis]);
    const std::ptrdiff_t other = slot + (axis == kAxisU ? stride_ : 1);
    return coupling_ * (load(inverseMass_ + slot) + load(inverseMass_ + other)) * (length * length);
  }
  HWY_INLINE Vec get(std::ptrdiff_t cell) const { return load(stress_ + cell); }
  HWY_INLINE void set(std::ptrdiff_t cell, Vec value) const { store(value, stress_ + cell); }

 private:
  float* stress_;
  float* shift_;
  const float* inverseMass_;
  std::array<const float*, 2> lengths_;
  std::ptrdiff_t stride_;
  std::array<Vec, 2> rest_;
  Vec coupling_;
};

/// A cell's next shift, given the least that its own twist needs. The factors bound the true system only if
/// the shift changes gently from cell to cell, and cloth rests only if it does not follow every wobble.
HWY_INLINE Vec nextShift(const float* shift, int stride, Vec own) {
  const Vec around =
      hn::Max(hn::Max(load(shift - 1), load(shift + 1)), hn::Max(load(shift - stride), load(shift + stride)));
  const Vec least = hn::Max(own, around * splat(kShiftOfNeighbour));
  const Vec most = hn::MulAdd(least, splat(kShiftSlack), splat(1 - kShiftSlack));
  const Vec excess = hn::Max(load(shift) - most, zero());
  return hn::Max(hn::NegMulAdd(excess, splat(kShiftDecay), load(shift)), least);
}

}  // namespace

// The damper acts on the strain that the stress accounts for. On the true one, which includes solver error,
// it would make the cloth softer at rest.
void eliminateShearRows(const YarnSubstep& substep, const Block& rows, const SheetModel& sheet) {
  const SheetPlan& plan = substep.plans[rows.sheet];
  const ShearSystem system(substep, sheet, plan);
  const PartWay positions{reader(substep.state.position), reader(substep.displacement), splat(kLookAhead)};
  const float* elastic = substep.memory.strain.shear.data();
  const float* shift = substep.memory.shearShift.data();
  const int stride = sheet.grid.stride;
  const Vec memory = splat(plan.shearDamping / (1 + plan.shearDamping));
  const Vec perArea = splat(1 / sheet.cellArea());
  const Vec restCosine = splat(sheet.restCosine);
  const Vec perTwist =
      splat(4 * kTwistedShearMargin * plan.shearResponse / (sheet.innerMass * sheet.cellArea()));
  CellSolve(substep, sheet, system).eliminateRows(rows, [&](std::ptrdiff_t slot, Mask exists) CLOTH_INLINE {
    const CellShape cell = cellShape(positions, slot, stride);
    // On a twisted cell even a uniform stress pushes the particles, out of the surface.
    const Vec needed = hn::MulAdd(square(cell.twist), perTwist, splat(1));
    system.setShift(slot, where(exists, nextShift(shift + slot, stride, needed)));
    return hn::NegMulAdd(memory, load(elastic + slot), hn::MulSub(cell.yarnProduct, perArea, restCosine));
  });
}

void solveShearColumns(const YarnSubstep& substep, const SolveTask& task, const SheetModel& sheet) {
  CellSolve(substep, sheet, ShearSystem(substep, sheet, substep.plans[task.yarns.sheet])).solveColumns(task);
}

void substituteShearRows(const YarnSubstep& substep, const Block& rows, const SheetModel& sheet) {
  const SheetPlan& plan = substep.plans[rows.sheet];
  const ShearSystem system(substep, sheet, plan);
  float* elastic = substep.memory.strain.shear.data();
  float* shift = substep.memory.shearShift.data();
  const Vec memory = splat(plan.shearDamping / (1 + plan.shearDamping));
  const Vec stiffness = splat(sheet.elasticity.shear * (1 + plan.shearDamping));
  CellSolve(substep, sheet, system).substituteRows(rows, [&](std::ptrdiff_t slot, Vec strain) CLOTH_INLINE {
    system.set(slot, strain * stiffness);
    store(hn::MulAdd(memory, load(elastic + slot), strain), elastic + slot);
    store(system.shift(slot), shift + slot);
  });
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(eliminateShearRows);
HWY_EXPORT(solveShearColumns);
HWY_EXPORT(substituteShearRows);

void solveShear(const YarnSubstep& substep) {
  const Model& model = substep.model;
  model.forEachBlock(kAxisU, [&](const Block& rows, const SheetModel& sheet) {
    if (sheet.elasticity.shear > 0) HWY_DYNAMIC_DISPATCH(eliminateShearRows)(substep, rows, sheet);
  });
  substep.schedule.run(model, kAxisV, 2, [&](const SolveTask& task, const SheetModel& sheet) {
    if (sheet.elasticity.shear > 0) HWY_DYNAMIC_DISPATCH(solveShearColumns)(substep, task, sheet);
  });
  model.forEachBlock(kAxisU, [&](const Block& rows, const SheetModel& sheet) {
    if (sheet.elasticity.shear > 0) HWY_DYNAMIC_DISPATCH(substituteShearRows)(substep, rows, sheet);
  });
}

}  // namespace cloth
#endif
