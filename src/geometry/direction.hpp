#pragma once

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

namespace cloth {

/// `vector` at unit length, however long or short it is; `fallback` if it is zero.
inline glm::vec3 directionOf(glm::dvec3 vector, glm::vec3 fallback) {
  const double length = glm::length(vector);
  return length > 0 ? glm::vec3(vector / length) : fallback;
}

}  // namespace cloth
