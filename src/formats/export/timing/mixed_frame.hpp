#pragma once

#include <glm/common.hpp>

#include "engine/frame.hpp"

namespace cloth {

/// `frame`, with its cloth and obstacles `weight` of the way to where they are in `other`. What is joined
/// stays as it is, and so do the time and the obstacles' ages.
inline Frame mixedFrame(Frame frame, const Frame& other, double weight) {
  for (std::size_t i = 0; i < std::min(frame.positions.size(), other.positions.size()); ++i)
    frame.positions[i] += static_cast<float>(weight) * (other.positions[i] - frame.positions[i]);
  for (std::size_t k = 0; k < std::min(frame.obstacles.size(), other.obstacles.size()); ++k) {
    ObstaclePose& pose = frame.obstacles[k];
    pose.centre += weight * (other.obstacles[k].centre - pose.centre);
    if (pose.rotation != other.obstacles[k].rotation)
      pose.rotation = glm::slerp(pose.rotation, other.obstacles[k].rotation, weight);
  }
  return frame;
}

}  // namespace cloth
