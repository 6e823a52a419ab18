#pragma once

#include "physics/model/state.hpp"

namespace cloth {

/// The stitches of all `Sew` lines, in order, for a state whose particles are at their start.
std::vector<Stitch> stitchesOf(const Scene& scene, const State& state);

}  // namespace cloth
