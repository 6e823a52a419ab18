#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>

#include "scene/obstacle.hpp"

namespace cloth {

/// Where an obstacle is now. A point p of its shape lies at centre + rotation * (scale * (p - pivot)).
/// The pivot is the shape's centre, or a mesh's origin.
struct ObstaclePose {
  glm::dvec3 centre{0};
  glm::dquat rotation{1, 0, 0, 0};
  double age = 0;  ///< seconds for which its velocity, spin and playback have acted
  bool operator==(const ObstaclePose&) const = default;
};

ObstaclePose poseAt(const Obstacle& obstacle, double age);

/// From the coordinates of the obstacle's shape to the world's.
glm::dmat4 shapeToWorld(const Obstacle& obstacle, const ObstaclePose& pose);

}  // namespace cloth
