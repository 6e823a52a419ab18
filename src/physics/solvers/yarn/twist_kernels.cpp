// Twist that is too stiff for an explicit force. Backward Euler for the cells' moments is (1 + t Lu Lv)
// moment = twist, with t = h² k / m. The factors (1 + √t Lu) (1 + √t Lv) are softer only within a few cells
// of an edge.
#include <algorithm>
#include <cmath>

#include "physics/solvers/yarn/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/solvers/yarn/twist_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/solvers/yarn/cell_solve-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

class TwistSystem {
 public:
  using Value = Vec3;

  HWY_INLINE TwistSystem(const YarnSubstep& substep, const SheetModel& sheet, const SheetPlan& plan)
      : moment_(writer(substep.twistMoment)),
        inverseMass_(substep.model.inverseMass.data()),
        elements_(substep.model.elements.data()),
        stride_(sheet.grid.stride),
        coupling_(splat(std::sqrt(plan.twistResponse * sheet.innerMass))) {}

  HWY_INLINE Vec shift(std::ptrdiff_t cell) const {
    return where(Flags(elements_ + cell).has(kCell), splat(1));
  }
  HWY_INLINE Vec coupling(int axis, std::ptrdiff_t slot) const {
    const std::ptrdiff_t other = slot + (axis == kAxisU ? stride_ : 1);
    return coupling_ * hn::Max(load(inverseMass_ + slot), load(inverseMass_ + other));
  }
  HWY_INLINE Vec3 get(std::ptrdiff_t cell) const { return moment_[cell]; }
  HWY_INLINE void set(std::ptrdiff_t cell, Vec3 value) const { moment_.set(cell, value); }

 private:
  Writer moment_;
  const float* inverseMass_;
  const std::uint8_t* elements_;
  std::ptrdiff_t stride_;
  Vec coupling_;
};

}  // namespace

void eliminateTwistRows(const YarnSubstep& substep, const Block& rows, const SheetModel& sheet) {
  const SheetPlan& plan = substep.plans[rows.sheet];
  const Reader position = reader(substep.state.position);
  const Reader displacement = reader(substep.displacement);
  const Vec springShare = splat(springShareOf(sheet, substep.h));
  const int up = sheet.grid.stride;
  const Vec stiffness = splat(plan.twistResponse);
  CellSolve(substep, sheet, TwistSystem(substep, sheet, plan))
      .eliminateRows(rows, [&](std::ptrdiff_t slot, Mask /*exists*/) CLOTH_INLINE {
        const auto mixedDifference = [&](Reader field) CLOTH_INLINE {
          return field.between(slot + up, slot + up + 1) - field.between(slot, slot + 1);
        };
        return addScaled(mixedDifference(displacement), mixedDifference(position), springShare) * stiffness;
      });
}

void solveTwistColumns(const YarnSubstep& substep, const SolveTask& task, const SheetModel& sheet) {
  CellSolve(substep, sheet, TwistSystem(substep, sheet, substep.plans[task.yarns.sheet])).solveColumns(task);
}

void substituteTwistRows(const YarnSubstep& substep, const Block& rows, const SheetModel& sheet) {
  const TwistSystem system(substep, sheet, substep.plans[rows.sheet]);
  CellSolve(substep, sheet, system).substituteRows(rows, [&](std::ptrdiff_t slot, Vec3 moment) CLOTH_INLINE {
    system.set(slot, moment);
  });
}

void applyTwistRows(const YarnSubstep& substep, const Block& rows, const SheetModel& sheet) {
  const Reader moment = reader(substep.twistMoment);
  const Writer displacement = writer(substep.displacement);
  const float* inverseMass = substep.model.inverseMass.data();
  const int up = sheet.grid.stride;
  forEachVector(rows, sheet.grid, [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE {
    const Vec3 push = moment.between(slot - up - 1, slot - up) - moment.between(slot - 1, slot);
    displacement.set(slot, addScaled(displacement[slot], push, load(inverseMass + slot)));
  });
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(eliminateTwistRows);
HWY_EXPORT(solveTwistColumns);
HWY_EXPORT(substituteTwistRows);
HWY_EXPORT(applyTwistRows);

void solveTwist(const YarnSubstep& substep) {
  if (std::ranges::none_of(substep.plans, &SheetPlan::solvesTwist)) return;
  substep.twistMoment.fit(substep.state.slots());
  const auto onRows = [&](const auto& pass) {
    substep.model.forEachBlock(kAxisU, [&](const Block& rows, const SheetModel& sheet) {
      if (substep.plans[rows.sheet].solvesTwist()) pass(rows, sheet);
    });
  };
  onRows([&](const auto&... part) { HWY_DYNAMIC_DISPATCH(eliminateTwistRows)(substep, part...); });
  substep.schedule.run(substep.model, kAxisV, 2, [&](const SolveTask& task, const SheetModel& sheet) {
    if (substep.plans[task.yarns.sheet].solvesTwist())
      HWY_DYNAMIC_DISPATCH(solveTwistColumns)(substep, task, sheet);
  });
  onRows([&](const auto&... part) { HWY_DYNAMIC_DISPATCH(substituteTwistRows)(substep, part...); });
  onRows([&](const auto&... part) { HWY_DYNAMIC_DISPATCH(applyTwistRows)(substep, part...); });
}

}  // namespace cloth
#endif
