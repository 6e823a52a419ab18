#pragma once

#include "scene/scene.hpp"

namespace cloth {

/// A pose has other start positions than its scene. So each event that goes by those is replaced with ones
/// that name the same particles by their vertices.
std::vector<Event> withParticlesFixed(std::vector<Event> events, const Scene& scene);

}  // namespace cloth
