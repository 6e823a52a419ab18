#include "physics/solvers/classic/error_control.hpp"

#include <algorithm>
#include <cmath>

#include "physics/constants.hpp"

namespace cloth {
namespace {

/// Where the next step starts trying.
struct TrialSubstep {
  double seconds = 0;  ///< 0 for no history
  std::size_t bytes() const { return sizeof(*this); }
};

/// The bound on a step's work: large grids get fewer substeps, so that the program still answers.
int mostSubsteps(int particles) {
  return std::clamp(kAdaptiveWork / particles, kAdaptiveLeastBound, kAdaptiveMostBound);
}

}  // namespace

void advanceWithinTolerance(Step& step, int order, Motion& motion,
                            const std::function<float(float h)>& attempt) {
  const double whole = step.world.timeStep;
  const double longest = whole / step.world.substeps.value_or(1);
  const double shortest = std::min(longest, whole / mostSubsteps(step.model.particles));
  double& wanted = step.state.memory.get<TrialSubstep>().seconds;
  wanted = wanted > 0 ? std::clamp(wanted, shortest, longest) : longest;

  for (double left = whole; left > 0;) {
    // Equal parts of what is left, so that no sliver remains at the end.
    const double parts = std::ceil(left / wanted * (1 - 1e-9));
    const double h = left / std::max(parts, 1.0);
    const double excess = attempt(static_cast<float>(h)) / step.world.tolerance;
    const bool atBound = wanted <= shortest;
    if (excess <= 1 || atBound) {
      step.commit(motion, h);
      left -= h;
      step.report.hitWorkBound |= excess > 1;
      if (std::isinf(excess)) return;
    }
    const double change = std::clamp(kAdaptiveSafety * std::pow(excess, -1.0 / (order + 1)),
                                     kAdaptiveLeastChange, kAdaptiveMostChange);
    wanted = std::clamp(h * change, shortest, longest);
  }
}

}  // namespace cloth
