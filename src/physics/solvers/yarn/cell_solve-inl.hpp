// Solves (shift + Lu) (shift + Lv) / shift x = rightSide over the cells of a sheet, where Lu and Lv are
// Laplacians that couple a cell to its neighbours along one axis. So it takes two tridiagonal solves.
//
// The columns are solved between the rows' elimination and their back substitution. That keeps the whole
// symmetric; one after the other, the factors would pump energy into wrinkled cloth.
//
// A System has a type Value, and these members:
//   shift(cell)             its diagonal, and 0 where there is no cell
//   coupling(axis, slot)    between the cells on either side of the link that leaves `slot` across `axis`
//   get(cell), set(cell, x) storage for a Value in each cell
#if defined(CLOTH_CELL_SOLVE_INL_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef CLOTH_CELL_SOLVE_INL_HPP
#undef CLOTH_CELL_SOLVE_INL_HPP
#else
#define CLOTH_CELL_SOLVE_INL_HPP
#endif

#include "physics/solvers/yarn/column_schedule-inl.hpp"
#include "physics/solvers/yarn/stages.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

HWY_INLINE Vec addScaled(Vec base, Vec a, Vec scale) { return hn::MulAdd(a, scale, base); }

/// It uses the last two components of the substep's scratch.
template <typename System>
class CellSolve {
 public:
  using Value = typename System::Value;

  struct Row {
    Value solved;
    Vec fromPrevious;
  };
  struct Elimination {
    Vec inversePivot;
    Value reduced;
  };
  struct Substitution {
    Value solved;
    Vec weight;
  };

  HWY_INLINE CellSolve(const YarnSubstep& substep, const SheetModel& sheet, const System& system)
      : system_(system),
        grid_(sheet.grid),
        elements_(substep.model.elements.data()),
        scale_(substep.scratch.component(1)),
        fromPrevious_(substep.scratch.component(2)) {}

  /// The first pass. rightSide(cell, exists) is called before the cell's shift is read.
  template <typename RightSide>
  HWY_INLINE void eliminateRows(const Block& rows, const RightSide& rightSide) const {
    for (int yarn = rows.begin; yarn < rows.end; yarn += kLanes) {
      const YarnBundle<kAxisU> yarns(grid_, yarn);
      const auto cells = yarns.scratch<Eliminated>();
      auto last = zeros<Elimination>();
      eliminate(yarns, last, rightSide, [&](int i, const Eliminated& cell) CLOTH_INLINE { cells[i] = cell; });
      yarns.write<kForward>([&](int i) CLOTH_INLINE { return cells[i]; },
                            [&](std::ptrdiff_t slot, int, const Eliminated& cell) CLOTH_INLINE {
                              const Vec scale = hn::Sqrt(system_.shift(slot) * cell.inversePivot);
                              store(scale, scale_ + slot);
                              system_.set(slot, cell.reduced * scale);
                              store(where(scale > zero(), cell.fromPrevious), fromPrevious_ + slot);
                            });
    }
  }

  /// The second, as a task of two sweeps.
  HWY_INLINE void solveColumns(const SolveTask& task) const {
    runColumns<Elimination, Substitution>(*this, task, grid_);
  }

  /// The last, which calls put(cell, x).
  template <typename Put>
  HWY_INLINE void substituteRows(const Block& rows, const Put& put) const {
    for (int yarn = rows.begin; yarn < rows.end; yarn += kLanes) {
      const YarnBundle<kAxisU> yarns(grid_, yarn);
      const auto cells = yarns.scratch<Row>();
      yarns.read(
          [&](std::ptrdiff_t slot, int) CLOTH_INLINE {
            return Row{system_.get(slot), load(fromPrevious_ + slot)};
          },
          [&](int i, const Row& cell) CLOTH_INLINE { cells[i] = cell; });
      auto last = zeros<Substitution>();
      substitute(yarns, cells, last, put);
    }
  }

  HWY_INLINE void sweep(const YarnBundle<kAxisV>& yarns, Steps<Row> cells, Elimination& last) const {
    eliminate(
        yarns, last, [&](std::ptrdiff_t cell, Mask /*exists*/) CLOTH_INLINE { return system_.get(cell); },
        [&](int i, const Eliminated& cell) CLOTH_INLINE {
          cells[i] = {cell.reduced * cell.inversePivot, cell.fromPrevious};
        });
  }
  HWY_INLINE void sweep(const YarnBundle<kAxisV>& yarns, Steps<Row> cells, Substitution& last) const {
    substitute(yarns, cells, last, [&](std::ptrdiff_t cell, Value solved) CLOTH_INLINE {
      system_.set(cell, solved * load(scale_ + cell));
    });
  }

 private:
  struct Equation {
    Value rightSide;
    Vec diagonal;
    Vec toPrevious;
  };
  struct Eliminated {
    Value reduced;
    Vec inversePivot;
    Vec fromPrevious;
  };

  template <int kAxis, typename RightSide, typename Keep>
  HWY_INLINE void eliminate(const YarnBundle<kAxis>& yarns, Elimination& last, const RightSide& rightSide,
                            const Keep& keep) const {
    yarns.read(
        [&](std::ptrdiff_t slot, int) CLOTH_INLINE {
          const std::ptrdiff_t cell = yarns.element(slot);
          const Mask exists = Flags(elements_ + cell).has(kCell);
          const Value own = where(exists, rightSide(cell, exists));
          const Vec toPrevious = system_.coupling(kAxis, slot);
          const Vec diagonal =
              system_.shift(cell) + toPrevious + system_.coupling(kAxis, slot + yarns.next());
          return Equation{own, hn::IfThenElse(exists, diagonal, splat(1 / kTiny)), toPrevious};
        },
        [&](int i, const Equation& cell) CLOTH_INLINE {
          const Vec weight = cell.toPrevious * last.inversePivot;
          last.inversePivot =
              reciprocal(hn::NegMulAdd(cell.toPrevious * cell.toPrevious, last.inversePivot, cell.diagonal));
          last.reduced = addScaled(cell.rightSide, last.reduced, weight);
          keep(i, Eliminated{last.reduced, last.inversePivot, weight});
        });
  }

  template <int kAxis, typename Put>
  static HWY_INLINE void substitute(const YarnBundle<kAxis>& yarns, Steps<Row> cells, Substitution& last,
                                    const Put& put) {
    yarns.template write<kBackward>(
        [&](int i) CLOTH_INLINE {
          return last.solved = addScaled(cells[i].solved, last.solved,
                                         std::exchange(last.weight, cells[i].fromPrevious));
        },
        [&](std::ptrdiff_t slot, int, Value solved) CLOTH_INLINE { put(yarns.element(slot), solved); });
  }

  System system_;
  Grid grid_;
  const std::uint8_t* elements_;
  float* scale_;
  float* fromPrevious_;
};

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
