// What the lines that name particles do to the state.
#pragma once

#include "physics/model/state.hpp"
#include "scene/selection/particle_finder.hpp"

namespace cloth {

/// `finder` is that of the sheet.
void applyParticleEdit(State& state, int sheet, ParticleFinder& finder, const ParticleEdit& edit);

/// Those of the lines that are Holes. Each would take a pass over a mesh's edges, and together they take one.
void applyHoles(State& state, int sheet, ParticleFinder& finder, std::span<const ParticleEdit> lines);

void releaseAllPins(State& state);

/// Breaks the edges of meshes that have lost their last triangle, since nothing holds those together.
void breakBareEdges(State& state);

}  // namespace cloth
