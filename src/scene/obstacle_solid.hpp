#pragma once

#include "geometry/solids.hpp"
#include "scene/obstacle.hpp"

namespace cloth {

/// An obstacle's shape, scaled, about its pivot. A mesh has none, and gets an empty box.
Solid solidOf(const Obstacle& obstacle);

}  // namespace cloth
