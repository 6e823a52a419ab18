// Shear. Correcting each cell on its own acts like a compliance of 1/Shear + h²/m, which goes soft on a fine
// grid. But backward Euler for the cells' strain is a scalar equation, (shift + Lu + Lv) strain = cosine,
// whose Laplacians couple a cell to its neighbours along each axis. Factored as (shift + Lu) (shift + Lv) /
// shift it takes two tridiagonal solves, and errs on the soft, stable side.
//
// The columns are solved between the rows' elimination and their back substitution. That keeps the whole
// symmetric; one after the other, the factors would pump energy into wrinkled cloth.
#include <algorithm>

#include "physics/solvers/yarn/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/solvers/yarn/shear_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/forces/element_forces-inl.hpp"
#include "physics/solvers/yarn/column_schedule-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

float couplingMargin(float stiffness) {
  return std::min(kLeastShearMargin + stiffness * kShearMarginSlope, kMostShearMargin);
}

struct CellEquation {
  Vec known;
  Vec diagonal;
  Vec toPrevious;
};

struct EliminatedCell {
  Vec reduced;
  Vec inversePivot;
  Vec fromPrevious;
};

struct HalfSolvedCell {
  Vec solved;
  Vec fromPrevious;
};

struct CellElimination {
  Vec inverse;
  Vec reduced;
};

struct CellSubstitution {
  Vec solved;
  Vec weight;
};

/// The factor of one axis.
template <int kAxis>
class ShearFactor {
 public:
  HWY_INLINE ShearFactor(const YarnSubstep& substep, const Block& block, const SheetModel& sheet)
      : result(substep.shearStress.data()),
        shift(substep.memory.shearShift.data()),
        scale(substep.scratch.component(1)),
        fromPrevious(substep.scratch.component(2)),
        damping(substep.plans[block.sheet].shearDamping),
        scaledShear(sheet.elasticity.shear * (1 + damping) * substep.h * substep.h),
        inverseMass_(substep.model.inverseMass.data()),
        elements_(substep.model.elements.data()),
        across_(kAxis == kAxisU ? sheet.grid.stride : 1),
        coupling_(splat(couplingMargin(scaledShear / sheet.innerMass) * scaledShear / 2 *
                        sheet.spacing[1 - kAxis] / sheet.spacing[kAxis])) {}

  /// Forward elimination of (shift + L) x = known(cell, exists) along the yarns.
  template <typename Known, typename Keep>
  HWY_INLINE void eliminate(const YarnBundle<kAxis>& yarns, CellElimination& last, const Known& known,
                            const Keep& keep) const {
    yarns.read(
        [&](std::ptrdiff_t slot, int) CLOTH_INLINE {
          const auto throughEdge = [&](std::ptrdiff_t end) CLOTH_INLINE {
            return coupling_ * (load(inverseMass_ + end) + load(inverseMass_ + end + across_));
          };
          const std::ptrdiff_t cell = yarns.element(slot);
          const Mask exists = Flags(elements_ + cell).has(kCell);
          const Vec own = where(exists, known(cell, exists));
          const Vec diagonal = load(shift + cell) + throughEdge(slot) + throughEdge(slot + yarns.next());
          return CellEquation{own, hn::IfThenElse(exists, diagonal, splat(1 / kTiny)), throughEdge(slot)};
        },
        [&](int i, const CellEquation& cell) CLOTH_INLINE {
          const Vec weight = cell.toPrevious * last.inverse;
          last.inverse =
              reciprocal(hn::NegMulAdd(cell.toPrevious * cell.toPrevious, last.inverse, cell.diagonal));
          last.reduced = hn::MulAdd(weight, last.reduced, cell.known);
          keep(i, EliminatedCell{last.reduced, last.inverse, weight});
        });
  }

  /// Calls put(cell, x).
  template <typename Put>
  static HWY_INLINE void substitute(const YarnBundle<kAxis>& yarns, Steps<HalfSolvedCell> cells,
                                    CellSubstitution& last, const Put& put) {
    yarns.template write<kBackward>(
        [&](int i) CLOTH_INLINE {
          return last.solved = hn::MulAdd(std::exchange(last.weight, cells[i].fromPrevious), last.solved,
                                          cells[i].solved);
        },
        [&](std::ptrdiff_t slot, int, Vec solved) CLOTH_INLINE { put(yarns.element(slot), solved); });
  }

  // The columns' whole solve.
  using Row = HalfSolvedCell;
  HWY_INLINE void sweep(const YarnBundle<kAxis>& yarns, Steps<Row> cells, CellElimination& last) const {
    eliminate(
        yarns, last, [&](std::ptrdiff_t cell, Mask /*exists*/) CLOTH_INLINE { return load(result + cell); },
        [&](int i, const EliminatedCell& cell) CLOTH_INLINE {
          cells[i] = {cell.reduced * cell.inversePivot, cell.fromPrevious};
        });
  }
  HWY_INLINE void sweep(const YarnBundle<kAxis>& yarns, Steps<Row> cells, CellSubstitution& last) const {
    substitute(yarns, cells, last, [&](std::ptrdiff_t cell, Vec solved) CLOTH_INLINE {
      store(solved * load(scale + cell), result + cell);
    });
  }

  float* result;
  float* shift;
  // These borrow the scratch, so they must be zero in the padding.
  float* scale;
  float* fromPrevious;
  float damping;
  float scaledShear;  ///< h² times the stiffness

 private:
  const float* inverseMass_;
  const std::uint8_t* elements_;
  std::ptrdiff_t across_;
  Vec coupling_;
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

PredictedLaw predictedLaw(const YarnSubstep& substep) {
  return {{reader(substep.state.position), reader(substep.displacement)}, substep.shearStress.data()};
}

}  // namespace

// The damper acts on the strain that the stress accounts for. On the true one, which includes solver error,
// it would make the cloth softer at rest.
void eliminateShearRows(const YarnSubstep& substep, const Block& rows, const SheetModel& sheet) {
  const ShearFactor<kAxisU> factor(substep, rows, sheet);
  const Predicted predicted{reader(substep.state.position), reader(substep.displacement)};
  const float* accounted = substep.memory.strain.shear.data();
  const int stride = sheet.grid.stride;
  const Vec memory = splat(factor.damping / (1 + factor.damping));
  const Vec perArea = splat(1 / sheet.cellArea());
  const Vec restCosine = splat(sheet.restCosine);
  const Vec perTwist = splat(4 * kTwistMargin * factor.scaledShear / (sheet.innerMass * sheet.cellArea()));
  for (int yarn = rows.begin; yarn < rows.end; yarn += kLanes) {
    const YarnBundle<kAxisU> yarns(sheet.grid, yarn);
    const auto cells = yarns.scratch<EliminatedCell>();
    CellElimination last{};
    factor.eliminate(
        yarns, last,
        [&](std::ptrdiff_t slot, Mask exists) CLOTH_INLINE {
          const CellShape cell = cellShape(predicted, slot, stride);
          // On a twisted cell even a uniform stress pushes the particles, out of the surface.
          const Vec needed = hn::MulAdd(square(cell.twist), perTwist, splat(1));
          const Vec excess = hn::Max(load(factor.shift + slot) - needed, zero());
          store(where(exists, hn::MulAdd(excess, splat(kShiftKept), needed)), factor.shift + slot);
          return hn::NegMulAdd(memory, load(accounted + slot),
                               hn::MulSub(cell.yarnProduct, perArea, restCosine));
        },
        [&](int i, const EliminatedCell& cell) CLOTH_INLINE { cells[i] = cell; });
    yarns.write<kForward>([&](int i) CLOTH_INLINE { return cells[i]; },
                          [&](std::ptrdiff_t slot, int, const EliminatedCell& cell) CLOTH_INLINE {
                            const Vec scale = hn::Sqrt(load(factor.shift + slot) * cell.inversePivot);
                            store(scale, factor.scale + slot);
                            store(scale * cell.reduced, factor.result + slot);
                            store(where(scale > zero(), cell.fromPrevious), factor.fromPrevious + slot);
                          });
  }
}

void solveShearColumns(const YarnSubstep& substep, const SolveTask& task, const SheetModel& sheet) {
  runTask<CellElimination, CellSubstitution>(ShearFactor<kAxisV>(substep, task.yarns, sheet), task,
                                             sheet.grid);
}

void substituteShearRows(const YarnSubstep& substep, const Block& rows, const SheetModel& sheet) {
  const ShearFactor<kAxisU> factor(substep, rows, sheet);
  float* accounted = substep.memory.strain.shear.data();
  const Vec memory = splat(factor.damping / (1 + factor.damping));
  const Vec stiffness = splat(sheet.elasticity.shear * (1 + factor.damping));
  for (int yarn = rows.begin; yarn < rows.end; yarn += kLanes) {
    const YarnBundle<kAxisU> yarns(sheet.grid, yarn);
    const auto cells = yarns.scratch<HalfSolvedCell>();
    yarns.read(
        [&](std::ptrdiff_t slot, int) CLOTH_INLINE {
          return HalfSolvedCell{load(factor.result + slot), load(factor.fromPrevious + slot)};
        },
        [&](int i, const HalfSolvedCell& cell) CLOTH_INLINE { cells[i] = cell; });
    CellSubstitution last{};
    factor.substitute(yarns, cells, last, [&](std::ptrdiff_t slot, Vec strain) CLOTH_INLINE {
      store(strain * stiffness, factor.result + slot);
      store(hn::MulAdd(memory, load(accounted + slot), strain), accounted + slot);
    });
  }
}

void cellForcesOfRows(const YarnSubstep& substep, const Block& rows, const SheetModel& sheet) {
  ElementForces forces(predictedLaw(substep), substep.model, sheet, substep.plans[rows.sheet].explicitPart,
                       rows.begin);
  const Reader before = reader(substep.displacement);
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

HWY_EXPORT(eliminateShearRows);
HWY_EXPORT(solveShearColumns);
HWY_EXPORT(substituteShearRows);
HWY_EXPORT(cellForcesOfRows);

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

void applyCellForces(const YarnSubstep& substep) {
  substep.model.forEachBand([&](const Block& rows, const SheetModel& sheet) {
    HWY_DYNAMIC_DISPATCH(cellForcesOfRows)(substep, rows, sheet);
  });
  std::swap(substep.displacement, substep.scratch);
}

}  // namespace cloth
#endif
