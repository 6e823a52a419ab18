// A direct solve sweeps along its yarns two or three times, there and back. Given whole columns, a thread
// would fetch half of them from the cache of the thread that solved the rows, which can cost all that a
// second core gains. So each thread keeps to its half of the rows, and hands the columns over in the middle.
// The left columns start from the bottom and the right ones from the top, so neither waits.
#pragma once

#include <functional>

#include "physics/model/model.hpp"

namespace cloth {

/// One thread's part of a solve: some of its sweeps, over some steps of a block of yarns.
struct SolveTask {
  /// Scratch for each yarn, in floats: for what a sweep keeps of each step, and what it hands to the next
  /// task.
  static constexpr int kFloatsPerStep = 6;
  static constexpr int kFloatsCarried = 12;

  Block yarns;
  bool fromTop = false;
  int firstSweep = 0;  ///< even sweeps go forward, and odd ones back
  int lastSweep = 0;
  int begin = 0;
  int end = 0;
  float* memory = nullptr;  ///< the yarns' scratch, if it has to outlast this task

  std::size_t scratchFloats(const Grid& grid) const {
    const std::size_t lanes = roundUp(yarns.end - yarns.begin, Block::kYarns);
    return lanes * (grid.sizeV * std::size_t{kFloatsPerStep} + kFloatsCarried);
  }
};

/// Like all scratch, it serves one layout of grids.
class ColumnSchedule {
 public:
  using Runner = std::function<void(const SolveTask& task, const SheetModel& sheet)>;

  /// Runs all the tasks of a solve along `axis`. How they are cut changes no result.
  void run(const Model& model, int axis, int sweeps, const Runner& runner);

 private:
  void planColumns(const Model& model, int threads);
  void shareOutMemory(const Model& model);

  int plannedThreads_ = 0;
  std::vector<SolveTask> columns_;  ///< whole walks, each sheet's from left to right
  std::vector<int> opposite_;       ///< for each, the one at its place from the right
  Field memory_;
};

}  // namespace cloth
