#pragma once

#include "viewer/input/mouse.hpp"

namespace cloth {

/// What the tools for laying out draw over the scene: the selection and its handles, a box or a brush with
/// what it has caught, and borders and seams.
void drawToolOverlay(const App& app, const Mouse& mouse);

}  // namespace cloth
