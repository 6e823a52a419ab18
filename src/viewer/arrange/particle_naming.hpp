// Finds short words for particles that the mouse has picked. They are numbered as ParticleFinder does.
#pragma once

#include "scene/selection/particle_finder.hpp"

namespace cloth {

/// A few selections that together are just these particles: `U V` on a grid, and else whichever is shortest
/// of a group, runs of vertices, and boxes.
std::vector<ParticleSet> selectionsOf(std::vector<int> particles, ParticleFinder& finder,
                                      ParticleFinder::Places places = ParticleFinder::Places::Start);

/// One selection that holds these particles of the border and no others of it, as `Sew` needs.
std::optional<ParticleSet> selectionOfRun(std::vector<int> run, ParticleFinder& finder);

/// In rising order, each once.
std::vector<int> sortedParticles(std::vector<int> particles);

}  // namespace cloth
