// Cloth that has come to rest under `fast` sleeps, and costs next to nothing, until what holds it there
// changes.
#pragma once

#include "physics/collision/collision.hpp"

namespace cloth {

// Waking goes by values and not by edits, so an edit that changes nothing in the physics changes no bit.

/// Before a step, once the pins are aimed and collision has begun it: whether the step leaves the cloth as it
/// is.
bool sleepsOn(const Scene& scene, Collision& collision, State& state);
/// After a step that did not: puts the cloth to sleep if it has kept still for long enough.
void watchForRest(const Scene& scene, const Model& model, Collision& collision, State& state);

}  // namespace cloth
