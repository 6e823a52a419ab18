// Gravity, and the tension that the links carry over from the last substep.
#include "physics/solvers/yarn/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/solvers/yarn/carry_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/solvers/yarn/column_schedule-inl.hpp"
#include "physics/solvers/yarn/spread-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

struct Push {
  Vec3 push;
  Vec reach;
  Vec load;
};

/// Spreads gravity and the carried tension along the rows, and what comes of that along the columns.
template <int kAxis>
class CarrySolve {
 public:
  using Row = Spread;

  HWY_INLINE CarrySolve(const FastSubstep& substep, const SheetModel& sheet)
      : predicted_{reader(substep.state.position), reader(substep.displacement)},
        displacement_(writer(substep.displacement)),
        halfSpread_(writer(substep.spare)),
        inverseMass_(substep.model.inverseMass.data()),
        loads_{substep.state.yarns.load[kAxisU].data(), substep.state.yarns.load[kAxisV].data()},
        stride_(sheet.grid.stride),
        hSquared_(splat(substep.h * substep.h)),
        fall_(splat(substep.surroundings.gravity * substep.h * substep.h)) {}

  HWY_INLINE void sweep(const YarnBundle<kAxis>& yarns, Steps<Row> spreads, Spreader& spreader) const {
    yarns.read(
        [&](std::ptrdiff_t slot, int) CLOTH_INLINE {
          const Vec reach = load(inverseMass_ + slot) * hSquared_;
          return Push{kAxis == kAxisU ? firstPush(slot, reach) : halfSpread_[slot], reach,
                      load(loads_[kAxis] + yarns.element(slot))};
        },
        [&](int i, const Push& particle)
            CLOTH_INLINE { spreads[i] = spreader.eliminate(particle.push, particle.reach, particle.load); });
  }

  HWY_INLINE void sweep(const YarnBundle<kAxis>& yarns, Steps<Row> spreads, Follower& follower) const {
    yarns.template write<kBackward>(
        [&](int i) CLOTH_INLINE { return follower.follow(spreads[i]); },
        [&](std::ptrdiff_t slot, int, const Vec3& move)
            CLOTH_INLINE { kAxis == kAxisU ? halfSpread_.set(slot, move) : displacement_.add(slot, move); });
  }

 private:
  HWY_INLINE Vec3 firstPush(std::ptrdiff_t slot, Vec reach) const {
    const auto [loadU, loadV] = loads_;
    Vec3 force = predicted_.between(slot, slot + 1) * load(loadU + slot);
    force = addScaled(force, predicted_.between(slot, slot - 1), load(loadU + slot - 1));
    force = addScaled(force, predicted_.between(slot, slot + stride_), load(loadV + slot));
    force = addScaled(force, predicted_.between(slot, slot - stride_), load(loadV + slot - stride_));
    return where(reach > zero(), addScaled(fall_, force, reach));
  }

  Predicted predicted_;
  Writer displacement_;
  Writer halfSpread_;
  const float* inverseMass_;
  std::array<const float*, 2> loads_;
  std::ptrdiff_t stride_;
  Vec hSquared_;
  Vec3 fall_;
};

template <int kAxis>
HWY_NOINLINE void carryYarns(const FastSubstep& substep, const Leg& leg, const SheetModel& sheet) {
  runLeg<Spreader, Follower>(CarrySolve<kAxis>(substep, sheet), leg, sheet.grid);
}

}  // namespace

void carryLeg(const FastSubstep& substep, int axis, const Leg& leg, const SheetModel& sheet) {
  (axis == kAxisU ? carryYarns<kAxisU> : carryYarns<kAxisV>)(substep, leg, sheet);
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(carryLeg);

void carryTension(const FastSubstep& substep) {
  for (const int axis : {kAxisU, kAxisV}) {
    substep.relay.run(substep.model, axis, 2, [&](const Leg& leg, const SheetModel& sheet) {
      HWY_DYNAMIC_DISPATCH(carryLeg)(substep, axis, leg, sheet);
    });
  }
}

}  // namespace cloth
#endif
