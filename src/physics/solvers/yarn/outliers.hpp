// Solving the columns disturbs the rows. Mostly by very little; but beside a pin, or at a whipping corner,
// a few links can be left far too long. Projecting just those is much cheaper than more substeps for all.
#pragma once

#include <cstdint>
#include <vector>

#include "physics/solvers/yarn/solver_error.hpp"

namespace cloth {

class OutlierProjection {
 public:
  /// Shortens the worst links one by one, and then those that this stretches in turn, within a bound on work.
  void project(const YarnSubstep& substep);

 private:
  std::vector<LinkId> queue_;
  std::vector<std::uint8_t> queued_;  ///< by slot, a bit for each axis
};

}  // namespace cloth
