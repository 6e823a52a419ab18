#pragma once

#include "scene/scene.hpp"

namespace cloth {

/// The one form that all ways of writing a scene share, and which the parser returns. A set-up in `U V` holds
/// only the lines that count, in a fixed order. The timeline is in stable time order, and each of its events
/// that belongs to a sheet names one.
Scene tidied(Scene scene);

void tidySetup(Sheet& sheet);
void tidyTimeline(Scene& scene);

/// Whether the set-up leaves each particle pinned, as ParticleFinder numbers them.
std::vector<bool> pinnedAtStart(const Sheet& sheet);

}  // namespace cloth
