// Whether the particles that a line names are on its sheet.
#pragma once

#include "scene/edits/checks.hpp"
#include "scene/selection/particle_finder.hpp"

namespace cloth {

struct PlacedFault {
  Fault fault;
  int value = 0;  ///< which of the line's first two values is at fault
};

/// Takes constant time for `U V` and for one vertex.
PlacedFault faultOfSet(const ParticleSet& set, ParticleFinder& finder, ParticleFinder::Places places);
PlacedFault faultOfLine(const ParticleEdit& line, ParticleFinder& finder);

/// "vertex 7, at 0 1 0", or on a grid "3 4, at 0 1 0".
std::string describeParticle(int particle, ParticleFinder& finder, ParticleFinder::Places places);

}  // namespace cloth
