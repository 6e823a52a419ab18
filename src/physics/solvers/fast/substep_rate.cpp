#include "physics/solvers/fast/substep_rate.hpp"

#include <algorithm>
#include <cmath>

#include "physics/constants.hpp"

namespace cloth {

void SubstepRate::keepInRange(const Model& model) {
  // Tethers take over some of the substeps' work.
  const bool tethered =
      std::ranges::all_of(model.sheets, [](const SheetModel& sheet) { return sheet.limit > 0; });
  lowest_ =
      std::clamp(kLowestRateWork / model.particles, kLeastLowestRate, kMostLowestRate) - (tethered ? 1 : 0);
  rate_ = std::max(rate_, lowest_);
}

int SubstepRate::substepsIn(double seconds) const {
  return static_cast<int>(std::clamp(std::ceil(rate_ * (seconds * 60) - 1e-6), 1.0, kMostSubsteps));
}

void SubstepRate::adapt(double error) {
  if (error > 1) {
    rate_ = std::min(rate_ * std::min(kRateRise, std::sqrt(error)), kHighestRate);
  } else if (error < kComfortableError) {
    rate_ = std::max(rate_ * kRateDecay, lowest_);
  }
}

}  // namespace cloth
