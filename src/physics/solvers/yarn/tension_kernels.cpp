// The tension that gives each link its right length, found for a whole yarn at once.
#include "physics/solvers/yarn/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/solvers/yarn/tension_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/solvers/yarn/column_schedule-inl.hpp"
#include "physics/solvers/yarn/geometric_stiffness-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

/// A link is as long as `slack + compliance * tension` at the end of the substep.
struct LinkLaw {
  Vec slack;
  Vec compliance;
  Vec carriedTension;
};

template <int kAxis>
class LinkLaws {
 public:
  HWY_INLINE LinkLaws(const YarnSubstep& substep, const SheetModel& sheet, const SheetPlan& plan)
      : sheet_(sheet),
        densities_(substep.memory.forceDensity[kAxis].data()),
        lengths_(substep.memory.strain.length[kAxis].data()) {
    const SpringModel& spring = sheet.elasticity.springs[kNearU + kAxis];
    const float stiffness = spring.stiffness + spring.damping / substep.h;
    const float limitCompliance = kLimitCompliance * substep.h * substep.h / sheet.innerMass;
    halvedOnBorder_ = spring.halvedOnBorder;
    const float jammed = sheet.innerMass * kJammedWaveSpeed * kJammedWaveSpeed / (spring.rest * spring.rest);
    const float hardening =
        stiffness * (sheet.limit > 0 ? limitCompliance : 1 / (jammed + spring.damping / substep.h));
    hardens_ = hardening < 1 && (sheet.limit > 0 || (sheet.massByArea && sheet.breakingLength[kAxis] == 0));
    rest_ = splat(spring.rest);
    compliance_ = splat(1 / stiffness);
    memory_ = splat(spring.damping / substep.h / stiffness);
    longest_ = splat(spring.rest * (sheet.limit > 0 ? plan.allowedRatio : kJamRatio));
    hardening_ = splat(hardening);
  }

  HWY_INLINE LinkLaw at(std::ptrdiff_t slot, int yarn) const {
    const Vec length = load(lengths_ + slot);
    LinkLaw law{hn::MulAdd(memory_, length - rest_, rest_), compliance_,
                load(densities_ + slot) * hn::Max(length, rest_)};
    if (halvedOnBorder_) law.compliance = law.compliance * inverseWidthShare(sheet_, kAxis, yarn);
    if (hardens_) {
      const Mask hard = length >= longest_;
      law.slack = hn::IfThenElse(hard, hn::MulAdd(hardening_, law.slack - longest_, longest_), law.slack);
      law.compliance = hn::IfThenElse(hard, law.compliance * hardening_, law.compliance);
    }
    return law;
  }

  HWY_INLINE void addTension(std::ptrdiff_t slot, int yarn, Vec change) const {
    const LinkLaw law = at(slot, yarn);
    const Vec tension = law.carriedTension + change;
    const Vec length = hn::MulAdd(law.compliance, tension, law.slack);
    store(length, lengths_ + slot);
    store(splat(kCarriedTension) * hn::Max(tension, zero()) / hn::Max(length, rest_), densities_ + slot);
  }

 private:
  const SheetModel& sheet_;
  float* densities_;
  float* lengths_;
  bool halvedOnBorder_;
  bool hardens_;
  Vec rest_, compliance_, memory_, longest_, hardening_;
};

struct LinkEquation {
  Vec3 link;     ///< zero where there is none
  Vec mobility;  ///< of its first particle
  Vec diagonal;
  Vec rightSide;
};

struct LinkRow {
  /// First the link and its multiplier in the elimination; then its first particle's move.
  EliminatedMove eliminated;
  Vec mobility;
  Vec densityChange;
};

struct YarnResult {
  Vec3 move;
  Vec densityChange;
};

struct LinkElimination {
  Vec3 link;
  Vec inverse;
  Vec solved;
};

struct LinkSubstitution {
  MoveElimination elimination;
  Vec change;
  Vec3 pull;
};

/// Solves (h² J W Jᵀ + compliance) change of tension = excess length, and then applies that change. Each
/// unknown is divided, and each equation multiplied, by its link's length, which spares normalising the
/// links.
template <int kAxis>
class TensionSolve {
 public:
  using Row = LinkRow;

  HWY_INLINE TensionSolve(const YarnSubstep& substep, const SheetModel& sheet, const SheetPlan& plan)
      : predicted_{reader(substep.state.position), reader(substep.displacement)},
        displacement_(writer(substep.displacement)),
        inverseMass_(substep.model.inverseMass.data()),
        elements_(substep.model.elements.data()),
        distances_(substep.scratch.component(0)),
        laws_(substep, sheet, plan),
        hSquared_(splat(substep.h * substep.h)),
        regularised_(splat(substep.h * substep.h * (1 + kYarnRegularisation))),
        leastSquare_(splat(kShortestLink * kShortestLink * sheet.spacing[kAxis] * sheet.spacing[kAxis])) {}

  HWY_INLINE void sweep(const YarnBundle<kAxis>& yarns, Steps<Row> rows, LinkElimination& last) const {
    yarns.read([&](std::ptrdiff_t slot, int yarn) CLOTH_INLINE { return equationAt(yarns, slot, yarn); },
               [&](int i, const LinkEquation& equation) CLOTH_INLINE {
                 const Vec coupling = equation.mobility * dot(last.link, equation.link);
                 const Vec multiplier = coupling * last.inverse;
                 last.inverse =
                     reciprocal(hn::NegMulAdd(coupling * coupling, last.inverse, equation.diagonal));
                 last.solved = hn::MulAdd(coupling, last.solved, equation.rightSide) * last.inverse;
                 last.link = equation.link;
                 rows[i] = {{equation.link, multiplier}, equation.mobility, last.solved};
               });
  }

  // Back substitution gives the links' force densities last to first, and each particle is eliminated as soon
  // as both of its links are known. The last slot has no link.
  static HWY_INLINE void sweep(const YarnBundle<kAxis>& yarns, Steps<Row> rows, LinkSubstitution& last) {
    for (int i = yarns.end() - 1; i >= yarns.begin(); --i) {
      Vec3 pull = zero3();
      Vec density = zero();
      if (HWY_LIKELY(i > 0)) {
        Row& link = rows[i - 1];
        link.densityChange = last.change =
            hn::MulAdd(rows[i].eliminated.follows, last.change, link.densityChange);
        pull = link.eliminated.own * last.change;
        density = hn::Max(last.change, zero());
      }
      rows[i].eliminated =
          last.elimination.eliminate((last.pull - pull) * rows[i].mobility, rows[i].mobility, density);
      last.pull = pull;
    }
  }

  HWY_INLINE void sweep(const YarnBundle<kAxis>& yarns, Steps<Row> rows,
                        MoveSubstitution& substitution) const {
    yarns.template write<kForward>(
        [&](int i) CLOTH_INLINE {
          return YarnResult{substitution.substitute(rows[i].eliminated), rows[i].densityChange};
        },
        [&](std::ptrdiff_t slot, int yarn, const YarnResult& result) CLOTH_INLINE {
          const std::ptrdiff_t link = yarns.element(slot);
          displacement_.add(slot, result.move);
          laws_.addTension(link, yarn, result.densityChange * load(distances_ + link));
        });
  }

 private:
  HWY_INLINE LinkEquation equationAt(const YarnBundle<kAxis>& yarns, std::ptrdiff_t slot, int yarn) const {
    const std::ptrdiff_t own = yarns.element(slot);
    const std::ptrdiff_t other = slot + yarns.next();
    const Vec3 link = where(Flags(elements_ + own).has(kNearU + kAxis), predicted_.between(slot, other));
    const Vec squared = dot(link, link);
    const Vec distance = hn::Sqrt(squared);
    store(distance, distances_ + own);
    const Vec w = load(inverseMass_ + slot);
    const LinkLaw law = laws_.at(own, yarn);
    const Vec effectiveCompliance = hn::MulAdd(w + load(inverseMass_ + other), regularised_, law.compliance);
    const Vec expected = hn::MulAdd(law.compliance, law.carriedTension, law.slack);
    return {link, w * hSquared_, effectiveCompliance * hn::Max(squared, leastSquare_),
            distance * (distance - expected)};
  }

  Predicted predicted_;
  Writer displacement_;
  const float* inverseMass_;
  const std::uint8_t* elements_;
  float* distances_;
  LinkLaws<kAxis> laws_;
  Vec hSquared_;
  Vec regularised_;
  Vec leastSquare_;
};

template <int kAxis>
HWY_NOINLINE void tensionYarns(const YarnSubstep& substep, const SolveTask& task, const SheetModel& sheet) {
  runTask<LinkElimination, LinkSubstitution, MoveSubstitution>(
      TensionSolve<kAxis>(substep, sheet, substep.plans[task.yarns.sheet]), task, sheet.grid);
}

}  // namespace

void tensionTask(const YarnSubstep& substep, int axis, const SolveTask& task, const SheetModel& sheet) {
  (axis == kAxisU ? tensionYarns<kAxisU> : tensionYarns<kAxisV>)(substep, task, sheet);
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(tensionTask);

void solveYarns(const YarnSubstep& substep, int axis) {
  const auto pulls = [&](const SheetModel& sheet) { return sheet.elasticity.springs[kNearU + axis].acts(); };
  substep.schedule.run(substep.model, axis, 3, [&](const SolveTask& task, const SheetModel& sheet) {
    if (pulls(sheet)) HWY_DYNAMIC_DISPATCH(tensionTask)(substep, axis, task, sheet);
  });
  for (const SheetModel& sheet : substep.model.sheets) {
    if (!pulls(sheet))
      std::fill_n(&substep.memory.forceDensity[axis][sheet.grid.first], sheet.grid.sizeV * sheet.grid.stride,
                  0.0F);
  }
}

}  // namespace cloth
#endif
