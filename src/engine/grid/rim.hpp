// Where a grid's outermost particles are drawn, so that they lie on its outline.
#pragma once

#include <span>
#include <vector>

#include "physics/model/grid.hpp"
#include "scene/sheet.hpp"

namespace cloth {

struct RimShift {
  int particle = 0;
  glm::vec2 shift{0};  ///< to the nearest point of the outline, in grid coordinates
};

std::vector<RimShift> findRim(const Outline& outline, std::span<const Links> links, const Grid& grid);

}  // namespace cloth
