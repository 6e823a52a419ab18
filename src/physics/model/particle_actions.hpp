// What the lines that name particles do to the state.
#pragma once

#include "physics/model/state.hpp"

namespace cloth {

void applyParticleEdit(State& state, const Grid& grid, const ParticleEdit& edit);

/// The offset that `move` gives particle (u, v), which it selects.
glm::dvec3 offsetOf(const Move& move, glm::ivec2 size, int u, int v);

void releaseAllPins(State& state);

}  // namespace cloth
