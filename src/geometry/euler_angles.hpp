// Rotations as the format writes them: degrees about x, then y, then z.
#pragma once

#include <cmath>
#include <glm/gtc/quaternion.hpp>

namespace cloth {

inline glm::dquat rotationOf(glm::dvec3 degrees) { return glm::dquat(glm::radians(degrees)); }

/// At a quarter turn about y, where x and z act alike, z takes it all.
inline glm::dvec3 eulerDegrees(const glm::dquat& rotation) {
  const glm::dmat3 m = glm::mat3_cast(rotation);
  const double level = std::hypot(m[0][0], m[0][1]);
  const double y = std::atan2(-m[0][2], level);
  if (level < 1e-8) return glm::degrees(glm::dvec3(0, y, std::atan2(-m[1][0], m[1][1])));
  return glm::degrees(glm::dvec3(std::atan2(m[1][2], m[2][2]), y, std::atan2(m[0][1], m[0][0])));
}

}  // namespace cloth
