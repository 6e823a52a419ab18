#pragma once

#include "viewer/app.hpp"

namespace cloth {

/// At the top right of the scene: the world's axes as they are seen, the three plain views, and the grid.
void drawViewCorner(App& app);

}  // namespace cloth
