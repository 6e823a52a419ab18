// The stages in which garments are put on. docs/garments.md explains them.
#pragma once

#include <glm/common.hpp>

#include "physics/model/state.hpp"

namespace cloth {

/// Seconds from the start at which each stage ends.
inline constexpr double kSewnAt = 1.0 / 3;
inline constexpr double kHungAt = 2.0 / 3;
inline constexpr double kFilledAt = 1;
inline constexpr double kSettledAt = 2.5;
/// The garments are looked over when they have settled, and again at this time, as one may slide off slowly.
inline constexpr double kLookedOverAt = 5;

/// The share of its first gap that each seam has left.
inline float openingOfSeams(double dressedFor) {
  return static_cast<float>(1 - glm::smoothstep(0.0, kSewnAt - 1e-6, dressedFor));
}
inline float openingOfSeams(const State& state) {
  return state.dressedFor ? openingOfSeams(*state.dressedFor) : 0;
}

}  // namespace cloth
