#pragma once

#include <optional>
#include <vector>

#include "engine/frame.hpp"

namespace cloth {

/// The pins that slide together along a pole.
struct PoleSlide {
  std::vector<int> pins;
  glm::vec3 direction{0};
  float least = 0;  ///< how far they can go, either way, before one runs off the end
  float most = 0;
};

/// Nothing if the pin is not within an edge's length of a pole.
std::optional<PoleSlide> findPoleSlide(const Frame& frame, int pin);

}  // namespace cloth
