// From the solver's slots to lists by vertex, in the order of Frame::positions.
#pragma once

#include "physics/model/state.hpp"

namespace cloth {

std::vector<glm::vec3> positionsByVertex(const Scene& scene, const State& state);
std::vector<glm::vec3> velocitiesByVertex(const Scene& scene, const State& state);

/// `bySlot` for the particles that are pinned, and else zero. The vertices at one place share theirs.
std::vector<glm::vec3> pinValuesByVertex(const Scene& scene, const State& state,
                                         const std::map<int, glm::dvec3>& bySlot);

/// The other way, from lists without a frame's copies. Of the vertices at one place, the first counts.
void setByVertex(const Scene& scene, std::span<const glm::dvec3> positions,
                 std::span<const glm::dvec3> velocities, State& state);

}  // namespace cloth
