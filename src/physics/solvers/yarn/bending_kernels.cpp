// Bending as one pentadiagonal system a yarn, in the hinges' moments: (1/k + h² D W Dᵀ) m = curvature, where
// D takes second differences and W holds the inverse masses. Solving for moments conserves momentum exactly.
#include <algorithm>

#include "physics/solvers/yarn/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/solvers/yarn/bending_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/solvers/yarn/column_schedule-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

/// The hinge that begins at a particle, and so bends at the next one.
struct Hinge {
  Vec3 curvature;
  Vec compliance;  ///< 0 where there is no hinge
  Vec lastInverseMass;
};

/// A row of L D Lᵀ, and of the solution as far as it is known.
struct FactoredHinge {
  Vec3 solved;
  Vec toNext;
  Vec toSecondNext;
};

struct HingeElimination {
  Vec lower1, lower2, nextLower2;  ///< L's entries left of this row, and of the next
  Vec pivotFill, nextPivotFill, couplingFill;
  Vec3 reduced1, reduced2;
};

struct HingeSubstitution {
  Vec3 moment0, moment1;
};

template <int kAxis>
class HingeSolve {
 public:
  using Row = FactoredHinge;

  HWY_INLINE HingeSolve(const YarnSubstep& substep, const SheetModel& sheet)
      : sheet_(sheet),
        position_(reader(substep.state.position)),
        displacement_(writer(substep.displacement)),
        inverseMass_(substep.model.inverseMass.data()),
        elements_(substep.model.elements.data()),
        springShare_(splat(springShareOf(sheet, substep.h))),
        compliance_(splat(1 / std::min(sheet.elasticity.bend[kAxis] * substep.h * substep.h /
                                           springShareOf(sheet, substep.h),
                                       kStiffestHinge * sheet.innerMass))) {}

  HWY_INLINE void sweep(const YarnBundle<kAxis>& yarns, Steps<Row> rows, HingeElimination& last) const {
    Vec w0 = yarns.gatherAt(yarns.begin(), inverseMass_);
    Vec w1 = yarns.gatherAt(yarns.begin() + 1, inverseMass_);
    yarns.read([&](std::ptrdiff_t slot, int yarn) CLOTH_INLINE { return hingeAt(yarns, slot, yarn); },
               [&](int i, const Hinge& hinge) CLOTH_INLINE {
                 const Vec w2 = hinge.lastInverseMass;
                 const Vec pivot = hn::MulAdd(w1, splat(4), hinge.compliance + w0 + w2) - last.pivotFill;
                 const Vec inverse = where(hinge.compliance > zero(), reciprocal(pivot));
                 const Vec coupling = hn::MulSub(w1 + w2, splat(-2), last.couplingFill);
                 const Vec3 reduced = subScaled(subScaled(hinge.curvature, last.reduced2, last.lower2),
                                                last.reduced1, last.lower1);
                 last.lower2 = last.nextLower2;
                 last.lower1 = coupling * inverse;
                 last.nextLower2 = w2 * inverse;
                 rows[i] = {reduced * inverse, last.lower1, last.nextLower2};
                 last.pivotFill = hn::MulAdd(coupling * coupling, inverse, last.nextPivotFill);
                 last.nextPivotFill = w2 * last.nextLower2;
                 last.couplingFill = w2 * last.lower1;
                 last.reduced2 = std::exchange(last.reduced1, reduced);
                 w0 = std::exchange(w1, w2);
               });
  }

  // Particle i feels the hinges i - 2 to i, so the substitution runs two ahead of the writing.
  HWY_INLINE void sweep(const YarnBundle<kAxis>& yarns, Steps<Row> rows, HingeSubstitution& last) const {
    yarns.template write<kBackward>(
        [&](int i) CLOTH_INLINE {
          Vec3 moment = zero3();
          if (i >= 2) {
            const Row& row = rows[i - 2];
            moment =
                subScaled(subScaled(row.solved, last.moment1, row.toSecondNext), last.moment0, row.toNext);
          }
          const Vec3 push = (last.moment0 - moment) - (last.moment1 - last.moment0);
          last.moment1 = std::exchange(last.moment0, moment);
          return push;
        },
        [&](std::ptrdiff_t slot, int, const Vec3& push) CLOTH_INLINE {
          displacement_.set(slot, addScaled(displacement_[slot], push, load(inverseMass_ + slot)));
        });
  }

 private:
  HWY_INLINE Hinge hingeAt(const YarnBundle<kAxis>& yarns, std::ptrdiff_t slot, int yarn) const {
    const std::ptrdiff_t next = yarns.next();
    const auto secondDifference = [&](auto field) CLOTH_INLINE {
      return field.between(slot + next, slot + 2 * next) - field.between(slot, slot + next);
    };
    const Mask exists = Flags(elements_ + yarns.element(slot, 2)).has(kFarU + kAxis);
    return {addScaled(secondDifference(displacement_), secondDifference(position_), springShare_),
            where(exists, compliance_ * inverseWidthShare(sheet_, kAxis, yarn)),
            load(inverseMass_ + slot + 2 * next)};
  }

  const SheetModel& sheet_;
  Reader position_;
  Writer displacement_;
  const float* inverseMass_;
  const std::uint8_t* elements_;
  Vec springShare_;
  Vec compliance_;
};

template <int kAxis>
HWY_NOINLINE void bendYarns(const YarnSubstep& substep, const SolveTask& task, const SheetModel& sheet) {
  runTask<HingeElimination, HingeSubstitution>(HingeSolve<kAxis>(substep, sheet), task, sheet.grid);
}

}  // namespace

void bendTask(const YarnSubstep& substep, int axis, const SolveTask& task, const SheetModel& sheet) {
  (axis == kAxisU ? bendYarns<kAxisU> : bendYarns<kAxisV>)(substep, task, sheet);
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(bendTask);

void solveBending(const YarnSubstep& substep, int axis) {
  if (std::ranges::none_of(substep.plans, &SheetPlan::solvesHinges)) return;
  substep.schedule.run(substep.model, axis, 2, [&](const SolveTask& task, const SheetModel& sheet) {
    if (substep.plans[task.yarns.sheet].solvesHinges && sheet.elasticity.bend[axis] > 0) {
      HWY_DYNAMIC_DISPATCH(bendTask)(substep, axis, task, sheet);
    }
  });
}

}  // namespace cloth
#endif
