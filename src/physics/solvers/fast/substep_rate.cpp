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
  highestForDrape_ = std::min(kHighestDrapeWork / model.particles, kHighestDrapeRate);
  forStrain_ = std::max(forStrain_, lowest_);
}

int SubstepRate::substepsIn(double seconds) const {
  return static_cast<int>(std::clamp(std::ceil(rate() * (seconds * 60) - 1e-6), 1.0, kMostSubsteps));
}

void SubstepRate::adapt(SubstepError error) {
  const double now = rate();
  // Errors go with the square of the substep.
  const auto next = [&](double own, double excess, double decay) {
    if (excess > 1) return now * std::min(kRateRise, std::sqrt(excess));
    return excess < kComfortableError ? own * decay : own;
  };
  forStrain_ = std::clamp(next(forStrain_, error.strain, kRateDecay), lowest_, kHighestRate);
  forDrape_ =
      std::min(next(forDrape_, error.drape, error.drape > 0 ? kRateDecay : kIdleRateDecay), highestForDrape_);
}

}  // namespace cloth
