#pragma once

#include "engine/frame.hpp"
#include "physics/model/model.hpp"

namespace cloth {

Measures measuresOf(const Model& model, const State& state, glm::dvec3 gravity);

}  // namespace cloth
