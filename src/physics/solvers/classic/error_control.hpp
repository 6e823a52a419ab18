// Splits a step into substeps that are each as long as their error allows.
#pragma once

#include <functional>

#include "physics/solvers/step.hpp"

namespace cloth {

/// `attempt(h)` writes a substep of h into `motion`, and returns its error in spacings, which goes with
/// h to the power `order + 1`. The substeps that are accepted add up to exactly `Time`.
void advanceWithinTolerance(Step& step, int order, Motion& motion,
                            const std::function<float(float h)>& attempt);

}  // namespace cloth
