// Runs a task of a direct solve. A Solve has a type Row, of which it keeps one for each step, and for each
// sweep an overload of sweep(yarns, rows, carry). The carry is all that one step passes to the next, and
// starts as zeros.
#if defined(CLOTH_COLUMN_SCHEDULE_INL_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef CLOTH_COLUMN_SCHEDULE_INL_HPP
#undef CLOTH_COLUMN_SCHEDULE_INL_HPP
#else
#define CLOTH_COLUMN_SCHEDULE_INL_HPP
#endif

#include <hwy/cache_control.h>

#include <algorithm>

#include "physics/constants.hpp"
#include "physics/model/yarns-inl.hpp"
#include "physics/solvers/yarn/column_schedule.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

template <typename Carry, typename Solve>
HWY_INLINE void sweepRows(const Solve& solve, const YarnBundle<kAxisU>& yarns,
                          Steps<typename Solve::Row> rows) {
  auto carry = zeros<Carry>();
  solve.sweep(yarns, rows, carry);
}

/// Takes all the columns of the task a few steps further at a time.
template <typename Carry, typename Solve>
HWY_INLINE void sweepColumns(const Solve& solve, const SolveTask& task, const Grid& grid, int sweep,
                             float* memory) {
  using Row = typename Solve::Row;
  static_assert(sizeof(Row) <= SolveTask::kFloatsPerStep * sizeof(Vec));
  static_assert(sizeof(Carry) <= SolveTask::kFloatsCarried * sizeof(Vec));
  if (sweep < task.firstSweep || sweep > task.lastSweep) return;

  const int bundles = divideUp(task.yarns.end - task.yarns.begin, kLanes);
  auto* carries = reinterpret_cast<Carry*>(memory);
  // The hand-over lies at the same place whatever the size of a Row, so each half of the scratch stays one
  // thread's.
  const std::ptrdiff_t handOver = grid.sizeV / 2;
  float* middle =
      memory + bundles * kLanes * (SolveTask::kFloatsCarried + handOver * SolveTask::kFloatsPerStep);
  Row* rows = reinterpret_cast<Row*>(middle) - handOver * bundles;
  const bool forward = sweep % 2 == 0;
  if (forward ? task.begin == 0 : task.end == grid.sizeV) {
    std::fill_n(memory, bundles * sizeof(Carry) / sizeof(float), 0.0F);
  } else {
    // They come from another core, and would otherwise be waited for one at a time.
    for (std::size_t at = 0; at < bundles * sizeof(Carry) / sizeof(float); at += kCacheLineFloats)
      hwy::Prefetch(memory + at);
  }

  for (int done = 0, steps = task.end - task.begin; done < steps; done += kStepsAtOnce) {
    const int count = std::min(kStepsAtOnce, steps - done);
    const int begin = forward ? task.begin + done : task.end - done - count;
    for (int bundle = 0; bundle < bundles; ++bundle) {
      const YarnBundle<kAxisV> yarns(grid, task.yarns.begin + bundle * kLanes, task.fromTop, begin,
                                     begin + count);
      Carry carry = carries[bundle];
      solve.sweep(yarns, Steps<Row>{rows + bundle, bundles}, carry);
      carries[bundle] = carry;
    }
  }
}

template <typename... Carries, template <int> typename Solve>
HWY_INLINE void runTask(const Solve<kAxisU>& solve, const SolveTask& task, const Grid& grid) {
  for (int yarn = task.yarns.begin; yarn < task.yarns.end; yarn += kLanes) {
    const YarnBundle<kAxisU> yarns(grid, yarn);
    const auto rows = yarns.template scratch<typename Solve<kAxisU>::Row>();
    (sweepRows<Carries>(solve, yarns, rows), ...);
  }
}

template <typename... Carries, typename Solve>
HWY_INLINE void runColumns(const Solve& solve, const SolveTask& task, const Grid& grid) {
  float* memory = task.memory != nullptr ? task.memory : threadScratch(task.scratchFloats(grid));
  int sweep = 0;
  (sweepColumns<Carries>(solve, task, grid, sweep++, memory), ...);
}

template <typename... Carries, template <int> typename Solve>
HWY_INLINE void runTask(const Solve<kAxisV>& solve, const SolveTask& task, const Grid& grid) {
  runColumns<Carries...>(solve, task, grid);
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
