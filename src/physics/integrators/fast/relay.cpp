#include "integrators/fast/relay.hpp"

#include <algorithm>
#include <utility>

namespace cloth {

void Relay::planColumns(const Model& model, int threads) {
  // Columns that go side by side are read in long runs, which the processor fetches ahead.
  constexpr int kMostColumns = 64;
  columns_.clear();
  opposite_.clear();
  for (int sheet = 0; sheet < std::ssize(model.sheets); ++sheet) {
    const Grid& grid = model.sheets[sheet].grid;
    const int middle = std::min(divideUp(grid.sizeU, 2 * kWidestVector) * kWidestVector, grid.sizeU);
    const int parts = std::max(divideUp(middle, kMostColumns), divideUp(threads, 2));
    const int width = divideUp(middle, parts * Block::kYarns) * Block::kYarns;
    const int first = static_cast<int>(columns_.size());
    for (const bool right : {false, true}) {
      const int end = right ? grid.sizeU : middle;
      for (int begin = right ? middle : 0; begin < end; begin += width)
        columns_.push_back(
            {.yarns = {sheet, begin, std::min(begin + width, end)}, .fromTop = right, .end = grid.sizeV});
    }
    for (int index = static_cast<int>(columns_.size()) - 1; index >= first; --index)
      opposite_.push_back(index);
  }
}

void Relay::run(const Model& model, int axis, int sweeps, const Runner& runner) {
  if (axis == kAxisU) {
    model.forEachBlock(kAxisU, [&](const Block& rows, const SheetModel& sheet) {
      runner({.yarns = rows, .lastSweep = sweeps - 1}, sheet);
    });
    return;
  }

  const int threads = threadsFor(model.particles);
  planColumns(model, threads);
  const auto runAll = [&](const auto& legAt) {
    parallelFor(
        static_cast<int>(columns_.size()), model.particles,
        [&](int index) {
          const Leg leg = legAt(index);
          runner(leg, model.sheets[leg.yarns.sheet]);
        },
        Balance::Even);
  };
  if (threads == 1) {
    for (Leg& walk : columns_) walk.lastSweep = sweeps - 1;
    runAll([&](int index) { return columns_[index]; });
    return;
  }

  const auto roomOf = [&](const Leg& walk) { return walk.room(model.sheets[walk.yarns.sheet].grid); };
  std::size_t room = 0;
  for (const Leg& walk : columns_) room += roomOf(walk);
  memory_.resize(room);
  for (float* next = memory_.data(); Leg & walk : columns_)
    walk.memory = std::exchange(next, next + roomOf(walk));

  // In each turn a sweep ends in one half, and the next sweep starts back from there.
  for (int turn = 0; turn <= sweeps; ++turn) {
    const bool farHalf = turn % 2 == 1;
    runAll([&](int index) {
      Leg leg = columns_[farHalf ? opposite_[index] : index];
      leg.firstSweep = std::max(turn - 1, 0);
      leg.lastSweep = std::min(turn, sweeps - 1);
      (farHalf ? leg.begin : leg.end) = leg.end / 2;
      return leg;
    });
  }
}

}  // namespace cloth
