// `Pressure` holds while a closed sheet is whole. Once that has a hole, the air escapes.
#pragma once

#include "physics/model/model.hpp"

namespace cloth {

/// In pascals.
float pressureIn(const Model& model, const State& state, int sheet);

void leakAir(const Model& model, double seconds, State& state);

}  // namespace cloth
