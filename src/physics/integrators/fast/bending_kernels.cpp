// Bending as one pentadiagonal system a yarn, in the hinges' moments: (1/k + h² D W Dᵀ) m = curvature, where
// D takes second differences and W holds the inverse masses. Solving for moments conserves momentum exactly.
#include <algorithm>

#include "integrators/fast/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "integrators/fast/bending_kernels.cpp"
#include <hwy/foreach_target.h>

#include "element_forces-inl.hpp"
#include "yarns-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

/// Beyond this h² k / m, float32 loses the system.
constexpr float kStiffestHinge = 1e4F;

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

template <int kAxis>
void bendYarns(const YarnBundle<kAxis>& yarns, const FastSubstep& substep, const SheetModel& sheet) {
  const Reader position = reader(substep.state.position);
  const Writer displacement = writer(substep.displacement);
  const float* inverseMass = substep.model.inverseMass.data();
  const std::uint8_t* elements = substep.model.elements.data();
  const int next = yarns.next();
  const float damping = sheet.elasticity.dampingTime / substep.h;
  const float reach = std::min(sheet.elasticity.bend[kAxis] * substep.h * substep.h * (1 + damping),
                               kStiffestHinge * sheet.innerMass);
  const Vec compliance = splat(1 / reach);
  const Vec undamped = splat(1 / (1 + damping));

  const auto fetch = [&](std::ptrdiff_t slot, int u, int v) CLOTH_INLINE {
    const auto secondDifference = [&](auto field) CLOTH_INLINE {
      return field.between(slot + next, slot + 2 * next) - field.between(slot, slot + next);
    };
    const Vec3 change = secondDifference(displacement);
    const Vec3 curvature =
        ElasticLaw::moment({secondDifference(position) + change, change}, undamped, damping);
    const Vec ownCompliance = compliance * inverseWidthShare(sheet, kAxis, u, v);
    return Hinge{curvature, where(Flags(elements + slot).has(kFarU + kAxis), ownCompliance),
                 load(inverseMass + slot + 2 * next)};
  };

  auto* rows = yarns.template scratch<FactoredHinge>();
  Vec w0 = yarns.gatherAt(0, inverseMass);
  Vec w1 = yarns.gatherAt(1, inverseMass);
  Vec lower1 = zero(), lower2 = zero(), nextLower2 = zero();  // L's entries left of this row, and of the next
  Vec pivotFill = zero(), nextPivotFill = zero(), couplingFill = zero();
  Vec3 reduced1 = zero3(), reduced2 = zero3();
  yarns.read(fetch, [&](int i, const Hinge& hinge) CLOTH_INLINE {
    const Vec w2 = hinge.lastInverseMass;
    const Vec pivot = hn::MulAdd(w1, splat(4), hinge.compliance + w0 + w2) - pivotFill;
    const Vec inverse = where(hinge.compliance > zero(), reciprocal(pivot));
    const Vec coupling = hn::MulSub(w1 + w2, splat(-2), couplingFill);
    const Vec3 reduced = subScaled(subScaled(hinge.curvature, reduced2, lower2), reduced1, lower1);
    lower2 = nextLower2;
    lower1 = coupling * inverse;
    nextLower2 = w2 * inverse;
    rows[i] = {reduced * inverse, lower1, nextLower2};
    pivotFill = hn::MulAdd(coupling * coupling, inverse, nextPivotFill);
    nextPivotFill = w2 * nextLower2;
    couplingFill = w2 * lower1;
    reduced2 = std::exchange(reduced1, reduced);
    w0 = std::exchange(w1, w2);
  });

  // Particle i feels the hinges i - 2 to i, so the substitution runs two ahead of the writing.
  Vec3 moment0 = zero3(), moment1 = zero3();
  yarns.template write<kBackward>(
      [&](int i) CLOTH_INLINE {
        Vec3 moment = zero3();
        if (i >= 2)
          moment = subScaled(subScaled(rows[i - 2].solved, moment1, rows[i - 2].toSecondNext), moment0,
                             rows[i - 2].toNext);
        const Vec3 push = (moment0 - moment) - (moment1 - moment0);
        moment1 = std::exchange(moment0, moment);
        return push;
      },
      [&](std::ptrdiff_t slot, int, int, const Vec3& push) CLOTH_INLINE {
        displacement.set(slot, addScaled(displacement[slot], push, load(inverseMass + slot)));
      });
}

}  // namespace

void bendBlock(const FastSubstep& substep, int axis, const Block& block, const SheetModel& sheet) {
  forEachBundle(axis, block, sheet.grid,
                [&](const auto& yarns) CLOTH_INLINE { bendYarns(yarns, substep, sheet); });
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(bendBlock);

void solveBending(const FastSubstep& substep, int axis) {
  if (std::ranges::none_of(substep.plans, &SheetPlan::solvesHinges)) return;
  substep.model.forEachBlock(axis, [&](const Block& block, const SheetModel& sheet) {
    if (substep.plans[block.sheet].solvesHinges && sheet.elasticity.bend[axis] > 0) {
      HWY_DYNAMIC_DISPATCH(bendBlock)(substep, axis, block, sheet);
    }
  });
}

}  // namespace cloth
#endif
