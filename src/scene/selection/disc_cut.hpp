#pragma once

#include "scene/selection/particle_finder.hpp"

namespace cloth {

/// The links that pass through the disc at the start, each as its two particles, the lower first. A particle
/// in the disc's plane counts as behind it, so that the cut parts the cloth and loosens nothing.
std::vector<std::array<int, 2>> linksThrough(const DiscCut& disc, ParticleFinder& finder);

}  // namespace cloth
