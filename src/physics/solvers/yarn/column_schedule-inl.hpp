// Runs a leg of a direct solve. A Solve has a type Row, of which it keeps one for each step, and for each
// sweep an overload of sweep(yarns, rows, carry). The carry is all that one step passes to the next, and
// starts as zeros.
#if defined(CLOTH_RELAY_INL_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef CLOTH_RELAY_INL_HPP
#undef CLOTH_RELAY_INL_HPP
#else
#define CLOTH_RELAY_INL_HPP
#endif

#include <hwy/cache_control.h>

#include <algorithm>

#include "physics/model/yarns-inl.hpp"
#include "physics/solvers/yarn/column_schedule.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

template <typename Carry, typename Solve>
HWY_INLINE void sweepRows(const Solve& solve, const YarnBundle<kAxisU>& yarns,
                          Steps<typename Solve::Row> rows) {
  Carry carry{};
  solve.sweep(yarns, rows, carry);
}

/// Takes all the columns of the leg a few steps further at a time.
template <typename Carry, typename Solve>
HWY_INLINE void sweepColumns(const Solve& solve, const Leg& leg, const Grid& grid, int sweep, float* memory) {
  using Row = typename Solve::Row;
  static_assert(sizeof(Row) <= Leg::kFloatsPerStep * sizeof(Vec));
  static_assert(sizeof(Carry) <= Leg::kFloatsCarried * sizeof(Vec));
  constexpr int kStepsAtOnce = 16;
  if (sweep < leg.firstSweep || sweep > leg.lastSweep) return;

  const int bundles = divideUp(leg.yarns.end - leg.yarns.begin, kLanes);
  auto* carries = reinterpret_cast<Carry*>(memory);
  // The hand-over lies at the same place whatever the size of a Row, so each half of the room stays one
  // thread's.
  const std::ptrdiff_t handOver = grid.sizeV / 2;
  float* middle = memory + bundles * kLanes * (Leg::kFloatsCarried + handOver * Leg::kFloatsPerStep);
  Row* rows = reinterpret_cast<Row*>(middle) - handOver * bundles;
  const bool forward = sweep % 2 == 0;
  if (forward ? leg.begin == 0 : leg.end == grid.sizeV) {
    std::fill_n(memory, bundles * sizeof(Carry) / sizeof(float), 0.0F);
  } else {
    // They come from another core, and would otherwise be waited for one at a time.
    for (std::size_t at = 0; at < bundles * sizeof(Carry) / sizeof(float); at += kCacheLineFloats)
      hwy::Prefetch(memory + at);
  }

  for (int done = 0, steps = leg.end - leg.begin; done < steps; done += kStepsAtOnce) {
    const int count = std::min(kStepsAtOnce, steps - done);
    const int begin = forward ? leg.begin + done : leg.end - done - count;
    for (int bundle = 0; bundle < bundles; ++bundle) {
      const YarnBundle<kAxisV> yarns(grid, leg.yarns.begin + bundle * kLanes, leg.fromTop, begin,
                                     begin + count);
      Carry carry = carries[bundle];
      solve.sweep(yarns, Steps<Row>{rows + bundle, bundles}, carry);
      carries[bundle] = carry;
    }
  }
}

template <typename... Carries, template <int> typename Solve>
HWY_INLINE void runLeg(const Solve<kAxisU>& solve, const Leg& leg, const Grid& grid) {
  for (int yarn = leg.yarns.begin; yarn < leg.yarns.end; yarn += kLanes) {
    const YarnBundle<kAxisU> yarns(grid, yarn);
    const auto rows = yarns.template scratch<typename Solve<kAxisU>::Row>();
    (sweepRows<Carries>(solve, yarns, rows), ...);
  }
}

template <typename... Carries, template <int> typename Solve>
HWY_INLINE void runLeg(const Solve<kAxisV>& solve, const Leg& leg, const Grid& grid) {
  float* memory = leg.memory != nullptr ? leg.memory : threadScratch(leg.room(grid));
  int sweep = 0;
  (sweepColumns<Carries>(solve, leg, grid, sweep++, memory), ...);
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
