// Shear. Correcting each cell on its own acts like a compliance of 1/Shear + h²/m, which goes soft on a fine
// grid. But backward Euler for the cells' strain is a scalar equation, (shift + Lu + Lv) strain = cosine,
// whose Laplacians couple a cell to its neighbours along each axis. Factored as (shift + Lu) (shift + Lv) /
// shift it takes two tridiagonal solves, and errs on the soft, stable side.
//
// The columns are solved between the rows' elimination and their back substitution. That keeps the whole
// symmetric; one after the other, the factors would pump energy into wrinkled cloth.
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

/// The factors leave out what couples the two axes: yarns that are not square, and a shift that changes from
/// cell to cell. The latter grows with the stiffness, Shear h²/m.
float couplingMargin(float stiffness) { return std::min(1.25F + stiffness / 16, 2.25F); }

/// Three quarters is just stable. More than needed lets cloth shiver, as its twist changes its stiffness.
constexpr float kTwistMargin = 0.8F;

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

class ShearSolver {
 public:
  ShearSolver(const FastSubstep& substep, const Block& block, const SheetModel& sheet)
      : substep_(substep), sheet_(sheet), damping_(substep.plans[block.sheet].shearDamping) {}

  // The damper acts on the strain that the stress accounts for. On the true one, which includes solver error,
  // it would make the cloth softer at rest.
  void eliminateRows(const YarnBundle<kAxisU>& yarns) const {
    const Predicted predicted{reader(substep_.state.position), reader(substep_.displacement)};
    const Fields fields = this->fields();
    const int stride = sheet_.grid.stride;
    const Vec memory = splat(damping_ / (1 + damping_));
    const Vec perArea = splat(1 / sheet_.cellArea());
    const Vec restCosine = splat(sheet_.restCosine);
    const Vec perTwist = splat(4 * kTwistMargin * reach() / (sheet_.innerMass * sheet_.cellArea()));
    auto* cells = yarns.scratch<EliminatedCell>();
    eliminate(
        yarns,
        [&](std::ptrdiff_t slot, Mask exists) CLOTH_INLINE {
          const CellShape cell = cellShape(predicted, slot, stride);
          // On a twisted cell even a uniform stress pushes the particles, out of the surface.
          store(where(exists, hn::MulAdd(square(cell.twist), perTwist, splat(1))), fields.shift + slot);
          return hn::NegMulAdd(memory, load(fields.accounted + slot),
                               hn::MulSub(cell.yarnProduct, perArea, restCosine));
        },
        [&](int i, const EliminatedCell& cell) CLOTH_INLINE { cells[i] = cell; });
    yarns.write<kForward>([&](int i) CLOTH_INLINE { return cells[i]; },
                          [&](std::ptrdiff_t slot, int, int, const EliminatedCell& cell) CLOTH_INLINE {
                            const Vec scale = hn::Sqrt(load(fields.shift + slot) * cell.inversePivot);
                            store(scale, fields.scale + slot);
                            store(scale * cell.reduced, fields.result + slot);
                            store(where(scale > zero(), cell.fromPrevious), fields.fromPrevious + slot);
                          });
  }

  void solveColumns(const YarnBundle<kAxisV>& yarns) const {
    const Fields fields = this->fields();
    auto* cells = yarns.scratch<HalfSolvedCell>();
    eliminate(
        yarns, [&](std::ptrdiff_t slot, Mask /*exists*/) CLOTH_INLINE { return load(fields.result + slot); },
        [&](int i, const EliminatedCell& cell) CLOTH_INLINE {
          cells[i] = {cell.reduced * cell.inversePivot, cell.fromPrevious};
        });
    substitute(yarns, cells, [&](std::ptrdiff_t slot, int, int, Vec solved) CLOTH_INLINE {
      store(solved * load(fields.scale + slot), fields.result + slot);
    });
  }

  void substituteRows(const YarnBundle<kAxisU>& yarns) const {
    const Fields fields = this->fields();
    const Vec memory = splat(damping_ / (1 + damping_));
    const Vec stiffness = splat(sheet_.elasticity.shear * (1 + damping_));
    auto* cells = yarns.scratch<HalfSolvedCell>();
    yarns.read(
        [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE {
          return HalfSolvedCell{load(fields.result + slot), load(fields.fromPrevious + slot)};
        },
        [&](int i, const HalfSolvedCell& cell) CLOTH_INLINE { cells[i] = cell; });
    substitute(yarns, cells, [&](std::ptrdiff_t slot, int, int, Vec strain) CLOTH_INLINE {
      store(strain * stiffness, fields.result + slot);
      store(hn::MulAdd(memory, load(fields.accounted + slot), strain), fields.accounted + slot);
    });
  }

 private:
  struct Fields {
    float* result;
    float* accounted;
    // These borrow the spare displacement, so they must be zero in the padding.
    float* shift;
    float* scale;
    float* fromPrevious;
  };

  Fields fields() const {
    Field3& spare = substep_.spare;
    return {substep_.shearStress.data(), substep_.state.yarns.shear.data(), spare.component(0),
            spare.component(1), spare.component(2)};
  }

  float reach() const { return sheet_.elasticity.shear * (1 + damping_) * substep_.h * substep_.h; }

  /// Forward elimination of (shift + L) x = known(slot, exists) along the yarns.
  template <int kAxis, typename Known, typename Keep>
  HWY_INLINE void eliminate(const YarnBundle<kAxis>& yarns, const Known& known, const Keep& keep) const {
    const float* inverseMass = substep_.model.inverseMass.data();
    const std::uint8_t* elements = substep_.model.elements.data();
    const float* shift = fields().shift;
    const int next = yarns.next();
    const int across = kAxis == kAxisU ? sheet_.grid.stride : 1;
    const Vec coupling = splat(couplingMargin(reach() / sheet_.innerMass) * reach() / 2 *
                               sheet_.spacing[1 - kAxis] / sheet_.spacing[kAxis]);
    Vec inverse = zero();
    Vec reduced = zero();
    yarns.read(
        [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE {
          const auto throughEdge = [&](std::ptrdiff_t end) CLOTH_INLINE {
            return coupling * (load(inverseMass + end) + load(inverseMass + end + across));
          };
          const Mask exists = Flags(elements + slot).has(kCell);
          const Vec own = where(exists, known(slot, exists));
          const Vec diagonal = load(shift + slot) + throughEdge(slot) + throughEdge(slot + next);
          return CellEquation{own, hn::IfThenElse(exists, diagonal, splat(1 / kTiny)), throughEdge(slot)};
        },
        [&](int i, const CellEquation& cell) CLOTH_INLINE {
          const Vec fromPrevious = cell.toPrevious * inverse;
          inverse = reciprocal(hn::NegMulAdd(cell.toPrevious * cell.toPrevious, inverse, cell.diagonal));
          reduced = hn::MulAdd(fromPrevious, reduced, cell.known);
          keep(i, EliminatedCell{reduced, inverse, fromPrevious});
        });
  }

  template <int kAxis, typename Put>
  static HWY_INLINE void substitute(const YarnBundle<kAxis>& yarns, const HalfSolvedCell* cells,
                                    const Put& put) {
    Vec solved = zero();
    Vec weight = zero();
    yarns.template write<kBackward>(
        [&](int i) CLOTH_INLINE {
          return solved = hn::MulAdd(std::exchange(weight, cells[i].fromPrevious), solved, cells[i].solved);
        },
        put);
  }

  const FastSubstep& substep_;
  const SheetModel& sheet_;
  float damping_;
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

void shearBlock(const FastSubstep& substep, int pass, const Block& block, const SheetModel& sheet) {
  const ShearSolver solver(substep, block, sheet);
  for (int yarn = block.begin; yarn < block.end; yarn += kLanes) {
    if (pass == 0) solver.eliminateRows({sheet.grid, yarn});
    if (pass == 1) solver.solveColumns({sheet.grid, yarn});
    if (pass == 2) solver.substituteRows({sheet.grid, yarn});
  }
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
  for (int pass = 0; pass < 3; ++pass) {
    substep.model.forEachBlock(pass == 1 ? kAxisV : kAxisU, [&](const Block& block, const SheetModel& sheet) {
      if (sheet.elasticity.shear > 0) HWY_DYNAMIC_DISPATCH(shearBlock)(substep, pass, block, sheet);
    });
  }
}

void applyCellForces(const FastSubstep& substep) {
  substep.model.forEachBand([&](const Block& rows, const SheetModel& sheet) {
    HWY_DYNAMIC_DISPATCH(cellForcesOfRows)(substep, rows, sheet);
  });
  std::swap(substep.displacement, substep.spare);
}

}  // namespace cloth
#endif
