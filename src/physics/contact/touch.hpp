#pragma once

#include <array>
#include <cmath>

#include "bounds.hpp"

namespace cloth {

/// One point of contact, as a bound on the motion of up to four particles over the substep. Their relative
/// motion is the weighted sum of their displacements, less `surfaceMotion`.
struct Touch {
  std::array<int, 4> particles{};
  std::array<float, 4> weights{};  ///< 0 where there is no particle
  Float4 normal{};
  Float4 surfaceMotion{};  ///< of an obstacle
  Float4 drag{};           ///< what friction has added to the relative motion so far
  float push = 0;          ///< and what the contact has added along the normal
  float needed = 0;        ///< the least relative motion along the normal
  float friction = 0;
  int collider = -1;

  /// Coulomb's law: brings `push` and `drag` up to date, and returns the change to the relative motion.
  Float4 answer(Float4 relative) {
    const float along = dot3(relative, normal);
    const float newPush = std::max(push + needed - along, 0.0F);
    Float4 newDrag = drag - (relative - normal * along);
    const float most = friction * newPush;
    const float squared = dot3(newDrag, newDrag);
    if (squared > most * most) newDrag *= most / std::sqrt(squared);
    const Float4 change = normal * (newPush - push) + (newDrag - drag);
    push = newPush;
    drag = newDrag;
    return change;
  }
};

}  // namespace cloth
