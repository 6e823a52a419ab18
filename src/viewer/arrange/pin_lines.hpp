// The `Stuck`, `Attach` and `Free` lines of a sheet's set-up, and what they come to.
#pragma once

#include <span>

#include "scene/scene.hpp"

namespace cloth {

/// What a particle is fixed to: the obstacle of this number, or one of the two below.
using Holder = int;
inline constexpr Holder kHeldByNothing = -2;
inline constexpr Holder kHeldInPlace = -1;

/// Nothing for any other kind of line.
std::optional<Holder> holderOf(const ParticleEdit& line);
ParticleEdit pinLine(const ParticleSet& particles, Holder holder);

/// By particle, after these lines. One that does not fit the sheet is passed over.
std::vector<Holder> holdersAfter(const Sheet& sheet, std::span<const ParticleEdit> lines);

/// The lines that lead from one state to the other: those of the candidates that do more good than harm, and
/// then new ones.
std::vector<ParticleEdit> pinLinesBetween(const Sheet& sheet, std::vector<Holder> from,
                                          std::span<const Holder> to,
                                          std::span<const ParticleEdit> candidates);

/// Makes it so from the start. The vertices are a frame's, within the sheet.
void holdFromStart(Sheet& sheet, std::span<const int> vertices, Holder holder);

}  // namespace cloth
