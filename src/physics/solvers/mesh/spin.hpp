// Triangles push one after another, each where the last one left the particles, so their torques do not quite
// cancel. Under the lasting stress of a `Pressure`, that would spin up a balloon that nothing holds.
#pragma once

#include "physics/solvers/mesh/stages.hpp"

namespace cloth {

/// The sets of meshes that are sewn together, have a pressure, and are joined to no pin and no grid.
std::vector<std::vector<int>> looseBalloons(const Model& model, const State& state);

/// After the passes, takes back the spin that the stresses of these sheets gave them.
void cancelSpin(const MeshSubstep& substep, std::span<const int> sheets);

}  // namespace cloth
