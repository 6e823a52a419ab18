// `fast` for sheets that are grids. Woven cloth is stiff only along its yarns, and a yarn is a chain. So
// where other real-time solvers fix one link at a time, this one solves each whole row and column directly.
#pragma once

#include "physics/solvers/step.hpp"
#include "physics/solvers/substep_error.hpp"
#include "physics/solvers/yarn/outliers.hpp"
#include "physics/solvers/yarn/solver_error.hpp"

namespace cloth {

/// Holds scratch alone; what lasts is the State's YarnMemory. Each call touches only the slots of grids.
class YarnSolver {
 public:
  /// Prepares for substeps of `h` seconds.
  void beginStep(Step& step, float h);
  /// Writes a substep's displacement, and the velocity at its end.
  void solve(Step& step, Field3& displacement);
  /// That which the last substep left.
  SubstepError error(const Step& step) const;
  /// What the links, cells and tethers exerted on the pins in the last substep.
  void reportPulls(const Step& step, ForceGauge& gauge) const;
  static const ElasticStrain& strain(const Step& step) { return step.state.memory.get<YarnMemory>().strain; }

 private:
  float h_ = 0;
  std::vector<SheetPlan> plans_;
  OutlierProjection outliers_;
  Field3 scratch_;
  Field shearStress_;
  Field3 twistMoment_;
  ColumnSchedule schedule_;
};

}  // namespace cloth
