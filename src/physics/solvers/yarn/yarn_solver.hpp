// `fast` for sheets that are grids. Woven cloth is stiff only along its yarns, and a yarn is a chain. So
// where other real-time solvers fix one link at a time, this one solves each whole row and column directly.
#pragma once

#include "physics/solvers/step.hpp"
#include "physics/solvers/yarn/outliers.hpp"

namespace cloth {

/// Holds scratch alone; what lasts is the State's YarnMemory. Each call touches only the slots of grids.
class YarnSolver {
 public:
  /// Prepares for substeps of `h` seconds.
  void beginStep(Step& step, float h);
  /// Writes a substep's displacement, and the velocity at its end.
  void solve(Step& step, Field3& displacement);
  /// The error that the last substep left, as a multiple of what is acceptable.
  static double error(const Step& step);
  static const ElasticStrain& strain(const Step& step) { return step.state.memory.get<YarnMemory>().strain; }

 private:
  float h_ = 0;
  std::vector<SheetPlan> plans_;
  OutlierMender outliers_;
  Field3 scratch_;
  Field shearStress_;
  ColumnSchedule schedule_;
};

}  // namespace cloth
