#pragma once

#include "core/archive.hpp"
#include "physics/model/state.hpp"

namespace cloth {

/// To read, `state` starts as the run's start state. `scene` holds the parameters in force.
void archiveState(Archive& archive, const Scene& scene, State& state);

}  // namespace cloth
