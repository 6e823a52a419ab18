#pragma once

#include "viewer/input/mouse.hpp"

namespace cloth {

/// A row at the foot of the scene, with the choices of the tool in use, or what can be done to the selection.
void drawToolBar(App& app, const Mouse& mouse);

}  // namespace cloth
