#pragma once

#include "viewer/input/mouse.hpp"

namespace cloth {

/// What is drawn over the scene: the pins' handles, a cut's trail, the hovered particle and the wind.
void drawOverlay(const App& app, const Mouse& mouse);

}  // namespace cloth
