// The stages in which garments are put on. docs/garments.md explains them.
#pragma once

#include <glm/common.hpp>

#include "physics/model/state.hpp"

namespace cloth {

/// Seconds from the start at which each stage ends.
inline constexpr double kSewnAt = 0.5;
inline constexpr double kHungAt = 1;
inline constexpr double kFilledAt = 1.5;
inline constexpr double kSettledAt = 2.5;

/// The share of its first gap that each seam has left.
inline float openingOfSeams(double dressedFor) {
  return static_cast<float>(1 - glm::smoothstep(0.0, kSewnAt - 1e-6, dressedFor));
}
inline float openingOfSeams(const State& state) { return state.dressedFor ? openingOfSeams(*state.dressedFor) : 0; }

}  // namespace cloth
