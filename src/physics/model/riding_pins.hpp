// `Attach`: pins that ride on obstacles.
#pragma once

#include "physics/model/state.hpp"

namespace cloth {

/// Anchors each riding pin where its obstacle will have taken it by the end of the step. A pin that has just
/// been attached first finds its seat, as things stand now.
void carryPins(const Scene& scene, State& state);

/// After the pin's other fields.
void archiveSeat(Archive& archive, const Scene& scene, PinPlace& pin);

}  // namespace cloth
