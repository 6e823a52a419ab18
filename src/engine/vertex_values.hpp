// From the solver's slots to lists by vertex, in the order of Frame::positions.
#pragma once

#include "physics/model/state.hpp"

namespace cloth {

std::vector<glm::vec3> positionsByVertex(const Scene& scene, const State& state);
std::vector<glm::vec3> velocitiesByVertex(const Scene& scene, const State& state);

}  // namespace cloth
