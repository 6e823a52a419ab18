#include "physics/solvers/yarn/column_schedule.hpp"

#include <algorithm>
#include <utility>

#include "physics/constants.hpp"

namespace cloth {

void ColumnSchedule::planColumns(const Model& model, int threads) {
  plannedThreads_ = threads;
  columns_.clear();
  opposite_.clear();
  for (int sheet = 0; sheet < std::ssize(model.sheets); ++sheet) {
    if (model.sheets[sheet].mesh) continue;
    const Grid& grid = model.sheets[sheet].grid;
    const int middle = std::min(roundUp(divideUp(grid.sizeU, 2), kWidestVector), grid.sizeU);
    const int parts = std::max(divideUp(middle, kMostColumns), divideUp(threads, 2));
    const int width = roundUp(divideUp(middle, parts), Block::kYarns);
    const int first = static_cast<int>(columns_.size());
    for (const bool right : {false, true}) {
      const int end = right ? grid.sizeU : middle;
      for (int begin = right ? middle : 0; begin < end; begin += width) {
        const Block yarns{sheet, begin, std::min(begin + width, end)};
        columns_.push_back({.yarns = yarns, .fromTop = right, .end = grid.sizeV});
      }
    }
    for (int index = static_cast<int>(columns_.size()) - 1; index >= first; --index)
      opposite_.push_back(index);
  }
  if (threads > 1) shareOutMemory(model);
}

void ColumnSchedule::shareOutMemory(const Model& model) {
  const auto floatsOf = [&](const SolveTask& walk) {
    return walk.scratchFloats(model.sheets[walk.yarns.sheet].grid);
  };
  std::size_t floats = 0;
  for (const SolveTask& walk : columns_) floats += floatsOf(walk);
  memory_.resize(floats);
  float* next = memory_.data();
  for (SolveTask& walk : columns_) walk.memory = std::exchange(next, next + floatsOf(walk));
}

void ColumnSchedule::run(const Model& model, int axis, int sweeps, const Runner& runner) {
  if (axis == kAxisU) {
    model.forEachBlock(kAxisU, [&](const Block& rows, const SheetModel& sheet) {
      runner({.yarns = rows, .lastSweep = sweeps - 1}, sheet);
    });
    return;
  }

  if (const int threads = threadsFor(model.particles); threads != plannedThreads_)
    planColumns(model, threads);
  if (plannedThreads_ == 1) {
    for (SolveTask walk : columns_) {
      walk.lastSweep = sweeps - 1;
      runner(walk, model.sheets[walk.yarns.sheet]);
    }
    return;
  }

  // In each turn a sweep ends in one half, and the next sweep starts back from there.
  for (int turn = 0; turn <= sweeps; ++turn) {
    const auto runTask = [this, &model, &runner, turn, sweeps](int index) {
      const bool farHalf = turn % 2 == 1;
      SolveTask task = columns_[farHalf ? opposite_[index] : index];
      task.firstSweep = std::max(turn - 1, 0);
      task.lastSweep = std::min(turn, sweeps - 1);
      (farHalf ? task.begin : task.end) = task.end / 2;
      runner(task, model.sheets[task.yarns.sheet]);
    };
    parallelFor(static_cast<int>(columns_.size()), model.particles, runTask);
  }
}

}  // namespace cloth
