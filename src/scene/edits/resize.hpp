#pragma once

#include "scene/scene.hpp"

namespace cloth {

/// Rescales the grid coordinates in a sheet's set-up and events, which were written for `oldSize`, to its
/// present size. `Pos` lines are dropped: a pose fits one grid only.
void followResize(Scene& scene, int sheet, glm::ivec2 oldSize);

}  // namespace cloth
