#pragma once

#include "engine/frame.hpp"
#include "physics/model/model.hpp"

namespace cloth {

Measures measuresOf(const Model& model, const State& state, const World& world);

}  // namespace cloth
