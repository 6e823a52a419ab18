// Moves, turns and scales an item by changing the numbers of its own lines.
#pragma once

#include "geometry/euler_angles.hpp"
#include "viewer/arrange/stance.hpp"

namespace cloth {

/// A stretch along an item's axes, then a turn, both about its pivot, and then a shift.
struct Repositioning {
  Stance from = {};
  glm::dvec3 shift{0};
  glm::dquat turn{1, 0, 0, 0};
  glm::dvec3 stretch{1};
  int decimals = 6;  ///< of the lengths that it changes

  /// Unrounded.
  glm::dvec3 of(glm::dvec3 point) const;
};

/// A sheet takes its pose along, and its lines go on naming the same particles.
void reposition(Scene& scene, Item item, const Repositioning& change);

/// The `Place` and `Turn` that do the same to an obstacle in a running scene, but for the stretch.
std::vector<Edit> liveRepositioning(const Obstacle& obstacle, const ObstaclePose& pose, int number,
                                    const Repositioning& change);

}  // namespace cloth
