#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <limits>
#include <span>
#include <vector>

#include "frame.hpp"

namespace cloth {

/// A box along the axes.
struct Envelope {
  glm::vec3 low{std::numeric_limits<float>::max()};
  glm::vec3 high{std::numeric_limits<float>::lowest()};

  Envelope() = default;
  explicit Envelope(std::span<const glm::vec3> points) {
    for (const glm::vec3& point : points) add(point);
  }
  void add(glm::vec3 point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  bool empty() const { return low.x > high.x; }
  glm::vec3 centre() const { return low / 2.0F + high / 2.0F; }
  float radius() const { return static_cast<float>(glm::distance(glm::dvec3(low), glm::dvec3(high)) / 2); }
};

/// Points whose hull is roughly the obstacle. None for a plane, or for one that is removed.
std::vector<glm::vec3> obstaclePoints(const Obstacle& obstacle, const ObstaclePose& pose);

}  // namespace cloth
