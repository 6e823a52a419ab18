// An outline keeps whole particles, which leaves a staircase. Drawing the outermost ones on the outline
// itself makes the rim smooth.
#pragma once

#include <span>
#include <vector>

#include "physics/model/grid.hpp"

namespace cloth {

struct RimShift {
  int particle = 0;
  glm::vec2 shift{0};  ///< to the nearest point of the outline, in grid coordinates
};

std::vector<RimShift> findRim(const Outline& outline, std::span<const Links> links, const Grid& grid);

}  // namespace cloth
