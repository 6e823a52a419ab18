#pragma once

#include "cloth/error.hpp"
#include "scene/obstacle_motion.hpp"

namespace cloth {

/// Every so-many-th vertex of a mesh obstacle. A cache that can no longer be read shows the rest pose, since
/// it is for the step to report that.
inline std::vector<glm::vec3> shownVertices(const Obstacle& obstacle, double age, std::size_t stride = 1) {
  const std::vector<glm::vec3>& rest = std::get<Mesh>(obstacle.shape).content->vertices;
  std::vector<std::uint32_t> vertices;
  for (std::size_t i = 0; i < rest.size(); i += stride) vertices.push_back(static_cast<std::uint32_t>(i));
  std::vector<glm::vec3> places(vertices.size());
  try {
    placeVertices(obstacle, age, vertices, places);
  } catch (const InputError&) {
    for (std::size_t i = 0; i < places.size(); ++i) places[i] = rest[vertices[i]];
  }
  return places;
}

}  // namespace cloth
