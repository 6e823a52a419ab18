// Shear. Correcting each cell on its own acts like a compliance of 1/Shear + h²/m, which goes soft on a fine
// grid. But backward Euler for the cells' stress is a scalar equation, (shift + Lu + Lv) stress = Shear *
// cosine, whose Laplacians couple a cell to its neighbours along each axis. Factored as (shift + Lu) (shift +
// Lv) / shift it takes two tridiagonal solves, and errs only on the soft, stable side.
#include <algorithm>

#include "integrators/fast/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "integrators/fast/shear_kernels.cpp"
#include <hwy/foreach_target.h>

#include "element_forces-inl.hpp"
#include "yarns-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

/// Yarns that are not square couple the two axes, which the factors leave out.
constexpr float kCouplingMargin = 1.25F;
constexpr float kTwistMargin = 1.5F;

struct CellEquation {
  Vec known;
  Vec diagonal;
  Vec toPrevious;
};

struct FactoredCell {
  Vec solved;
  Vec fromPrevious;
};

/// Solves (shift + L) stress = known along the yarns. `fetch` gives the shift and the known side.
template <int kAxis, typename Fetch, typename Put>
HWY_INLINE void solveCells(const YarnBundle<kAxis>& yarns, const FastSubstep& substep,
                           const SheetModel& sheet, float reach, const Fetch& fetch, const Put& put) {
  const float* inverseMass = substep.model.inverseMass.data();
  const std::uint8_t* elements = substep.model.elements.data();
  const int next = yarns.next();
  const int across = kAxis == kAxisU ? sheet.grid.stride : 1;
  const Vec coupling = splat(kCouplingMargin * reach / 2 * sheet.spacing[1 - kAxis] / sheet.spacing[kAxis]);

  auto* rows = yarns.template scratch<FactoredCell>();
  Vec inverse = zero();
  Vec solved = zero();
  yarns.read(
      [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE {
        const auto throughEdge = [&](std::ptrdiff_t end) CLOTH_INLINE {
          return coupling * (load(inverseMass + end) + load(inverseMass + end + across));
        };
        const auto [shift, known] = fetch(slot);
        const Mask exists = Flags(elements + slot).has(kCell);
        const Vec diagonal = shift + throughEdge(slot) + throughEdge(slot + next);
        return CellEquation{where(exists, known), hn::IfThenElse(exists, diagonal, splat(1 / kTiny)),
                            throughEdge(slot)};
      },
      [&](int i, const CellEquation& cell) CLOTH_INLINE {
        rows[i].fromPrevious = cell.toPrevious * inverse;
        inverse = reciprocal(hn::NegMulAdd(cell.toPrevious * cell.toPrevious, inverse, cell.diagonal));
        rows[i].solved = solved = hn::MulAdd(cell.toPrevious, solved, cell.known) * inverse;
      });

  Vec stress = zero();
  Vec weight = zero();
  yarns.template write<kBackward>(
      [&](int i) CLOTH_INLINE {
        stress = hn::MulAdd(std::exchange(weight, rows[i].fromPrevious), stress, rows[i].solved);
        return stress;
      },
      put);
}

struct ShiftAndKnown {
  Vec shift;
  Vec known;
};

/// The plain forces at the predicted position, and the shear stress that was solved for.
struct PredictedLaw : ElasticLaw {
  const float* stress;

  HWY_INLINE Span span(std::ptrdiff_t from, std::ptrdiff_t to) const {
    const Vec3 change = velocity.between(from, to);
    return {position.between(from, to) + change, change};
  }
  HWY_INLINE Vec shearStress(std::ptrdiff_t slot, Vec /*cosine*/, Vec /*rate*/, Vec /*stiffness*/,
                             Vec /*dampingTime*/) const {
    return load(stress + slot);
  }
};

PredictedLaw predictedLaw(const FastSubstep& substep) {
  return {{reader(substep.state.position), reader(substep.displacement)}, substep.shearStress.data()};
}

}  // namespace

// The damper acts on the strain that the stress accounts for. On the true one, which includes solver error,
// it would make the cloth softer at rest.
void shearBlock(const FastSubstep& substep, int axis, const Block& block, const SheetModel& sheet) {
  const Grid grid = sheet.grid;
  const float damping = substep.plans[block.sheet].shearDamping;
  const float stiffness = sheet.elasticity.shear * (1 + damping);
  const float reach = stiffness * substep.h * substep.h;
  const Vec memory = splat(damping / (1 + damping));
  float* stress = substep.shearStress.data();
  float* accounted = substep.state.yarns.shear.data();
  float* shifts = substep.spare.component(0);

  if (axis == kAxisV) {
    const auto fetch = [&](std::ptrdiff_t slot) CLOTH_INLINE {
      return ShiftAndKnown{load(shifts + slot), load(shifts + slot) * load(stress + slot)};
    };
    const auto put = [&](std::ptrdiff_t slot, int, int, Vec strain) CLOTH_INLINE {
      store(strain * splat(stiffness), stress + slot);
      store(hn::MulAdd(memory, load(accounted + slot), strain), accounted + slot);
    };
    for (int u = block.begin; u < block.end; u += kLanes)
      solveCells(YarnBundle<kAxisV>(grid, u), substep, sheet, reach, fetch, put);
    return;
  }

  const Predicted predicted{reader(substep.state.position), reader(substep.displacement)};
  const Vec perArea = splat(1 / sheet.cellArea());
  const Vec restCosine = splat(sheet.restCosine);
  const Vec perTwist = splat(4 * kTwistMargin * reach / (sheet.innerMass * sheet.cellArea()));
  const auto fetch = [&](std::ptrdiff_t slot) CLOTH_INLINE {
    const CellShape cell = cellShape(predicted, slot, grid.stride);
    // On a twisted cell even a uniform stress pushes the particles, out of the surface.
    const Vec shift = where(Flags(&substep.model.elements[slot]).has(kCell),
                            hn::MulAdd(square(cell.twist), perTwist, splat(1)));
    store(shift, shifts + slot);
    return ShiftAndKnown{shift, hn::NegMulAdd(memory, load(accounted + slot),
                                              hn::MulSub(cell.yarnProduct, perArea, restCosine))};
  };
  const auto put = [&](std::ptrdiff_t slot, int, int, Vec strain)
                       CLOTH_INLINE { store(strain, stress + slot); };
  for (int v = block.begin; v < block.end; v += kLanes)
    solveCells(YarnBundle<kAxisU>(grid, v), substep, sheet, reach, fetch, put);
}

void cellForcesOfRows(const FastSubstep& substep, const Block& rows, const SheetModel& sheet) {
  ElementForces forces(predictedLaw(substep), substep.model, sheet, substep.plans[rows.sheet].gentle,
                       rows.begin);
  const Reader before = reader(substep.displacement);
  const Writer after = writer(substep.spare);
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

HWY_EXPORT(shearBlock);
HWY_EXPORT(cellForcesOfRows);

void solveShear(const FastSubstep& substep) {
  for (const int axis : {kAxisU, kAxisV}) {
    substep.model.forEachBlock(axis, [&](const Block& block, const SheetModel& sheet) {
      if (sheet.elasticity.shear > 0) HWY_DYNAMIC_DISPATCH(shearBlock)(substep, axis, block, sheet);
    });
  }
}

void applyCellForces(const FastSubstep& substep) {
  substep.model.forEachBlock(kAxisU, [&](const Block& rows, const SheetModel& sheet) {
    HWY_DYNAMIC_DISPATCH(cellForcesOfRows)(substep, rows, sheet);
  });
  std::swap(substep.displacement, substep.spare);
}

}  // namespace cloth
#endif
