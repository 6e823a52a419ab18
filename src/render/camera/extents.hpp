// How much room things take, for the camera and the shadows.
#pragma once

#include <span>
#include <vector>

#include "engine/frame.hpp"
#include "geometry/bounds.hpp"

namespace cloth {

using Points = std::vector<glm::vec3>;

Bounds boundsOf(std::span<const glm::vec3> points);

/// Half of the diagonal, or 0 if the box is empty.
float radiusOf(const Bounds& bounds);

/// Points whose convex hull is roughly the obstacle. None for a plane, or for one that is removed.
Points obstaclePoints(const Obstacle& obstacle, const ObstaclePose& pose);

}  // namespace cloth
