// Gravity, pressure, and the tension that the links carry over from the last substep.
#include "physics/solvers/yarn/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/solvers/yarn/carry_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/forces/airflow-inl.hpp"
#include "physics/solvers/yarn/column_schedule-inl.hpp"
#include "physics/solvers/yarn/geometric_stiffness-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

struct Push {
  Vec3 push;
  Vec mobility;
  Vec density;
};

/// Spreads gravity and the carried tension along the rows, and what comes of that along the columns.
template <int kAxis>
class CarrySolve {
 public:
  using Row = EliminatedMove;

  HWY_INLINE CarrySolve(const YarnSubstep& substep, const SheetModel& sheet)
      : predicted_{reader(substep.state.position), reader(substep.displacement)},
        displacement_(writer(substep.displacement)),
        rowsMove_(writer(substep.scratch)),
        inverseMass_(substep.model.inverseMass.data()),
        densities_{substep.memory.forceDensity[kAxisU].data(), substep.memory.forceDensity[kAxisV].data()},
        links_(substep.state.links.data()),
        pressure_(sheet.pressure),
        stride_(sheet.grid.stride),
        hSquared_(splat(substep.h * substep.h)),
        fall_(splat(substep.surroundings.gravity * substep.h * substep.h)) {}

  HWY_INLINE void sweep(const YarnBundle<kAxis>& yarns, Steps<Row> moves,
                        MoveElimination& elimination) const {
    yarns.read(
        [&](std::ptrdiff_t slot, int) CLOTH_INLINE {
          const Vec mobility = load(inverseMass_ + slot) * hSquared_;
          return Push{kAxis == kAxisU ? firstPush(slot, mobility) : rowsMove_[slot], mobility,
                      load(densities_[kAxis] + yarns.element(slot))};
        },
        [&](int i, const Push& particle) CLOTH_INLINE {
          moves[i] = elimination.eliminate(particle.push, particle.mobility, particle.density);
        });
  }

  HWY_INLINE void sweep(const YarnBundle<kAxis>& yarns, Steps<Row> moves,
                        MoveSubstitution& substitution) const {
    yarns.template write<kBackward>(
        [&](int i) CLOTH_INLINE { return substitution.substitute(moves[i]); },
        [&](std::ptrdiff_t slot, int, const Vec3& move)
            CLOTH_INLINE { kAxis == kAxisU ? rowsMove_.set(slot, move) : displacement_.add(slot, move); });
  }

 private:
  HWY_INLINE Vec3 firstPush(std::ptrdiff_t slot, Vec mobility) const {
    const auto [densityU, densityV] = densities_;
    Vec3 force = predicted_.between(slot, slot + 1) * load(densityU + slot);
    force = addScaled(force, predicted_.between(slot, slot - 1), load(densityU + slot - 1));
    force = addScaled(force, predicted_.between(slot, slot + stride_), load(densityV + slot));
    force = addScaled(force, predicted_.between(slot, slot - stride_), load(densityV + slot - stride_));
    if (HWY_UNLIKELY(pressure_ != 0))
      force =
          addScaled(force, rawNormal(predicted_.position, links_, slot, int(stride_)), splat(pressure_ / 4));
    return where(mobility > zero(), addScaled(fall_, force, mobility));
  }

  Predicted predicted_;
  Writer displacement_;
  Writer rowsMove_;
  const float* inverseMass_;
  std::array<const float*, 2> densities_;
  const Links* links_;
  float pressure_;
  std::ptrdiff_t stride_;
  Vec hSquared_;
  Vec3 fall_;
};

template <int kAxis>
HWY_NOINLINE void carryYarns(const YarnSubstep& substep, const SolveTask& task, const SheetModel& sheet) {
  runTask<MoveElimination, MoveSubstitution>(CarrySolve<kAxis>(substep, sheet), task, sheet.grid);
}

}  // namespace

void carryTask(const YarnSubstep& substep, int axis, const SolveTask& task, const SheetModel& sheet) {
  (axis == kAxisU ? carryYarns<kAxisU> : carryYarns<kAxisV>)(substep, task, sheet);
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(carryTask);

void carryTension(const YarnSubstep& substep) {
  for (const int axis : {kAxisU, kAxisV}) {
    substep.schedule.run(substep.model, axis, 2, [&](const SolveTask& task, const SheetModel& sheet) {
      HWY_DYNAMIC_DISPATCH(carryTask)(substep, axis, task, sheet);
    });
  }
}

}  // namespace cloth
#endif
