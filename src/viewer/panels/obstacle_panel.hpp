#pragma once

#include "viewer/app.hpp"

namespace cloth {

/// Lists the obstacles, to move or remove them, and adds new ones beneath the cloth.
void drawObstaclePanel(App& app);

}  // namespace cloth
