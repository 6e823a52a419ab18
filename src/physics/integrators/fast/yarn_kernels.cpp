// Tension along the yarns. A taut link resists sideways motion with a stiffness of tension over length, far
// too much for a plain force; so every tension is applied implicitly, through a Laplacian with those weights.
#include "integrators/fast/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "integrators/fast/yarn_kernels.cpp"
#include <hwy/foreach_target.h>

#include "yarns-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

/// A particle's move is `own + follows *` that of its next neighbour.
struct Spread {
  Vec3 own;
  Vec follows;
};

/// Gaussian elimination of (1 + h² W Laplacian) move = push, a particle at a time.
class Spreader {
 public:
  HWY_INLINE Spreader() : free_(zero()), own_(zero3()) {}

  /// `reach` is h²/m; the loads are those of the links towards the last particle and the next.
  HWY_INLINE Spread eliminate(Vec3 push, Vec reach, Vec loadBehind, Vec loadAhead) {
    const Vec behind = reach * loadBehind;
    const Vec ahead = reach * loadAhead;
    // Keeping 1 - follows, rather than follows, leaves no difference that could cancel.
    const Vec inverse = reciprocal(hn::MulAdd(behind, free_, ahead + splat(1)));
    free_ = hn::MulAdd(behind, free_, splat(1)) * inverse;
    own_ = addScaled(push, own_, behind) * inverse;
    return {own_, ahead * inverse};
  }

 private:
  Vec free_;
  Vec3 own_;
};

struct Push {
  Vec3 push;
  Vec reach;
  Vec load;
};

template <int kAxis, typename Fetch, typename Put>
HWY_INLINE void spreadAlong(const YarnBundle<kAxis>& yarns, const Fetch& fetch, const Put& put) {
  auto* spreads = yarns.template scratch<Spread>();
  Spreader spreader;
  Vec loadBehind = zero();
  yarns.read(fetch, [&](int i, const Push& particle) CLOTH_INLINE {
    spreads[i] = spreader.eliminate(particle.push, particle.reach, loadBehind, particle.load);
    loadBehind = particle.load;
  });
  Vec3 move = zero3();
  yarns.template write<kBackward>(
      [&](int i) CLOTH_INLINE { return move = addScaled(spreads[i].own, move, spreads[i].follows); }, put);
}

/// A link is as long as `slack + compliance * tension` at the end of the substep.
struct LinkLaw {
  Vec slack;
  Vec compliance;
  Vec carriedTension;
};

template <int kAxis>
class LinkLaws {
 public:
  LinkLaws(const FastSubstep& substep, const SheetModel& sheet)
      : sheet_(sheet),
        loads_(substep.state.yarns.load[kAxis].data()),
        lengths_(substep.state.yarns.length[kAxis].data()) {
    const SpringModel& spring = sheet.elasticity.springs[kNearU + kAxis];
    const float stiffness = spring.stiffness + spring.damping / substep.h;
    const float limitCompliance = kLimitGive * substep.h * substep.h / sheet.innerMass;
    halvedOnBorder_ = spring.halvedOnBorder;
    limited_ = sheet.limit > 0 && limitCompliance * stiffness < 1;
    rest_ = splat(spring.rest);
    compliance_ = splat(1 / stiffness);
    memory_ = splat(spring.damping / substep.h / stiffness);
    longest_ = splat(spring.rest * (1 + sheet.limit));
    hardening_ = splat(limitCompliance * stiffness);
  }

  HWY_INLINE LinkLaw at(std::ptrdiff_t slot, int u, int v) const {
    const Vec length = load(lengths_ + slot);
    LinkLaw law{hn::MulAdd(memory_, length - rest_, rest_), compliance_,
                load(loads_ + slot) * hn::Max(length, rest_)};
    if (halvedOnBorder_) law.compliance = law.compliance * inverseWidthShare(sheet_, kAxis, u, v);
    if (limited_) {
      const Mask hard = length >= longest_;
      law.slack = hn::IfThenElse(hard, hn::MulAdd(hardening_, law.slack - longest_, longest_), law.slack);
      law.compliance = hn::IfThenElse(hard, law.compliance * hardening_, law.compliance);
    }
    return law;
  }

  HWY_INLINE void addTension(std::ptrdiff_t slot, int u, int v, Vec change) const {
    const LinkLaw law = at(slot, u, v);
    const Vec tension = law.carriedTension + change;
    const Vec length = hn::MulAdd(law.compliance, tension, law.slack);
    store(length, lengths_ + slot);
    store(splat(kCarried) * hn::Max(tension, zero()) / hn::Max(length, rest_), loads_ + slot);
  }

 private:
  /// Past its `Limit` a link keeps this much compliance, in h²/m, so that pins too far apart have an answer.
  static constexpr float kLimitGive = 1e-4F;

  const SheetModel& sheet_;
  float* loads_;
  float* lengths_;
  bool halvedOnBorder_;
  bool limited_;
  Vec rest_, compliance_, memory_, longest_, hardening_;
};

struct LinkEquation {
  Vec3 link;  ///< zero where there is none
  Vec reach;  ///< of its first particle
  Vec diagonal;
  Vec known;
};

struct LinkRow {
  Spread spread;  ///< first the link and its multiplier in the elimination; then its first particle's spread
  Vec reach;
  Vec loadChange;
};

struct YarnResult {
  Vec3 move;
  Vec loadChange;
};

/// Solves (h² J W Jᵀ + compliance) change of tension = excess length, and then applies that change. Each
/// unknown is divided, and each equation multiplied, by its link's length, which spares normalising the
/// links.
template <int kAxis>
void tensionYarns(const YarnBundle<kAxis>& yarns, const FastSubstep& substep, const SheetModel& sheet) {
  const Predicted predicted{reader(substep.state.position), reader(substep.displacement)};
  const Writer displacement = writer(substep.displacement);
  const float* inverseMass = substep.model.inverseMass.data();
  const std::uint8_t* elements = substep.model.elements.data();
  float* distances = substep.spare.component(0);
  const LinkLaws<kAxis> laws(substep, sheet);
  const Vec hSquared = splat(substep.h * substep.h);
  const Vec regularised = splat(substep.h * substep.h * (1 + 1e-6F));  // a taut yarn between pins is singular
  const Vec leastSquare = splat(1e-6F * sheet.spacing[kAxis] * sheet.spacing[kAxis]);
  const int next = yarns.next();

  auto* rows = yarns.template scratch<LinkRow>();
  Vec3 previous = zero3();
  Vec inverse = zero();
  Vec solved = zero();
  yarns.read(
      [&](std::ptrdiff_t slot, int u, int v) CLOTH_INLINE {
        const Vec3 link =
            where(Flags(elements + slot).has(kNearU + kAxis), predicted.between(slot, slot + next));
        const Vec squared = dot(link, link);
        const Vec distance = hn::Sqrt(squared);
        store(distance, distances + slot);
        const Vec w = load(inverseMass + slot);
        const LinkLaw law = laws.at(slot, u, v);
        const Vec give = hn::MulAdd(w + load(inverseMass + slot + next), regularised, law.compliance);
        const Vec expected = hn::MulAdd(law.compliance, law.carriedTension, law.slack);
        return LinkEquation{link, w * hSquared, give * hn::Max(squared, leastSquare),
                            distance * (distance - expected)};
      },
      [&](int i, const LinkEquation& equation) CLOTH_INLINE {
        const Vec coupling = equation.reach * dot(previous, equation.link);
        const Vec multiplier = coupling * inverse;
        inverse = reciprocal(hn::NegMulAdd(coupling * coupling, inverse, equation.diagonal));
        solved = hn::MulAdd(coupling, solved, equation.known) * inverse;
        rows[i] = {{equation.link, multiplier}, equation.reach, solved};
        previous = equation.link;
      });

  // Back substitution gives the links' loads last to first, and each particle is eliminated as soon as both
  // of its links are known. The last slot has no link.
  Spreader spreader;
  Vec change = zero();
  Vec loadBehind = zero();
  Vec3 pullBehind = zero3();
  for (int i = yarns.length() - 1; i > 0; --i) {
    LinkRow& link = rows[i - 1];
    link.loadChange = change = hn::MulAdd(rows[i].spread.follows, change, link.loadChange);
    const Vec3 pull = link.spread.own * change;
    const Vec load = hn::Max(change, zero());
    rows[i].spread = spreader.eliminate((pullBehind - pull) * rows[i].reach, rows[i].reach, loadBehind, load);
    pullBehind = pull;
    loadBehind = load;
  }
  rows[0].spread = spreader.eliminate(pullBehind * rows[0].reach, rows[0].reach, loadBehind, zero());

  Vec3 move = zero3();
  yarns.template write<kForward>(
      [&](int i) CLOTH_INLINE {
        move = addScaled(rows[i].spread.own, move, rows[i].spread.follows);
        return YarnResult{move, rows[i].loadChange};
      },
      [&](std::ptrdiff_t slot, int u, int v, const YarnResult& result) CLOTH_INLINE {
        displacement.add(slot, result.move);
        laws.addTension(slot, u, v, result.loadChange * load(distances + slot));
      });
}

}  // namespace

void carryBlock(const FastSubstep& substep, int axis, const Block& block, const SheetModel& sheet) {
  const Grid grid = sheet.grid;
  const Predicted predicted{reader(substep.state.position), reader(substep.displacement)};
  const Writer displacement = writer(substep.displacement);
  const Writer halfSpread = writer(substep.spare);
  const float* inverseMass = substep.model.inverseMass.data();
  const float* loadU = substep.state.yarns.load[kAxisU].data();
  const float* loadV = substep.state.yarns.load[kAxisV].data();
  const Vec hSquared = splat(substep.h * substep.h);
  const Vec3 fall = splat(substep.surroundings.gravity * substep.h * substep.h);

  const auto firstPush = [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE {
    Vec3 force = predicted.between(slot, slot + 1) * load(loadU + slot);
    force = addScaled(force, predicted.between(slot, slot - 1), load(loadU + slot - 1));
    force = addScaled(force, predicted.between(slot, slot + grid.stride), load(loadV + slot));
    force = addScaled(force, predicted.between(slot, slot - grid.stride), load(loadV + slot - grid.stride));
    const Vec reach = load(inverseMass + slot) * hSquared;
    return Push{where(reach > zero(), addScaled(fall, force, reach)), reach, load(loadU + slot)};
  };
  const auto secondPush = [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE {
    return Push{halfSpread[slot], load(inverseMass + slot) * hSquared, load(loadV + slot)};
  };
  for (int yarn = block.begin; yarn < block.end; yarn += kLanes) {
    if (axis == kAxisU) {
      spreadAlong(YarnBundle<kAxisU>(grid, yarn), firstPush,
                  [&](std::ptrdiff_t slot, int, int, const Vec3& move)
                      CLOTH_INLINE { halfSpread.set(slot, move); });
    } else {
      spreadAlong(YarnBundle<kAxisV>(grid, yarn), secondPush,
                  [&](std::ptrdiff_t slot, int, int, const Vec3& move)
                      CLOTH_INLINE { displacement.add(slot, move); });
    }
  }
}

void tensionBlock(const FastSubstep& substep, int axis, const Block& block, const SheetModel& sheet) {
  if (sheet.elasticity.springs[kNearU + axis].acts()) {
    forEachBundle(axis, block, sheet.grid,
                  [&](const auto& yarns) CLOTH_INLINE { tensionYarns(yarns, substep, sheet); });
    return;
  }
  const Block asRows = axis == kAxisU ? block : Block{0, 0, sheet.grid.sizeV};
  forEachVector(asRows, sheet.grid, [&](std::ptrdiff_t slot, int u, int) CLOTH_INLINE {
    if (axis == kAxisU || (u >= block.begin && u < block.end))
      store(zero(), &substep.state.yarns.load[axis][slot]);
  });
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(carryBlock);
HWY_EXPORT(tensionBlock);

void carryTension(const FastSubstep& substep) {
  for (const int axis : {kAxisU, kAxisV}) {
    substep.model.forEachBlock(axis, [&](const Block& block, const SheetModel& sheet) {
      HWY_DYNAMIC_DISPATCH(carryBlock)(substep, axis, block, sheet);
    });
  }
}

void solveYarns(const FastSubstep& substep, int axis) {
  substep.model.forEachBlock(axis, [&](const Block& block, const SheetModel& sheet) {
    HWY_DYNAMIC_DISPATCH(tensionBlock)(substep, axis, block, sheet);
  });
}

}  // namespace cloth
#endif
