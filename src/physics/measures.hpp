#pragma once

#include "frame.hpp"
#include "model.hpp"

namespace cloth {

Measures measuresOf(const Model& model, const State& state, glm::dvec3 gravity);

}  // namespace cloth
