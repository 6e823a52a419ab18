// Contacts, as bounds on the motion of particles over the substep.
#pragma once

#include <array>
#include <cmath>

#include "physics/collision/tiles.hpp"

namespace cloth {

/// What two surfaces allow of their relative motion.
struct Grip {
  Float4 normal{};
  Float4 surfaceMotion{};  ///< of an obstacle
  Float4 drag{};           ///< what friction has added to the relative motion so far
  float push = 0;          ///< and what the contact has added along the normal
  float needed = 0;        ///< the least relative motion along the normal
  float friction = 0;

  /// Coulomb's law: brings `push` and `drag` up to date, and returns the change to the relative motion.
  Float4 answer(Float4 relative) {
    const float along = dot3(relative, normal);
    const float newPush = std::max(push + needed - along, 0.0F);
    Float4 newDrag = drag - (relative - normal * along);
    const float most = friction * newPush;
    if (const float squared = dot3(newDrag, newDrag); squared > most * most)
      newDrag *= most / std::sqrt(squared);
    const Float4 change = normal * (newPush - push) + (newDrag - drag);
    push = newPush;
    drag = newDrag;
    return change;
  }
};

/// One particle on a solid.
struct SolidTouch : Grip {
  int particle = 0;
};

/// Up to four particles, whose relative motion is their displacements' weighted sum, less `surfaceMotion`.
struct Touch : Grip {
  std::array<int, 4> particles{};
  Float4 weights{};  ///< 0 where a particle is only repeated
  Float4 shares{};   ///< of a change to the relative motion, that each particle takes
  float reach = 0;   ///< the distance to keep
  float offset = 0;  ///< the distance, less the weighted positions along the normal
  const Collider* collider = nullptr;

  /// Sets the shares, so that momentum is kept. Close to a pin, the free particles would need a long lever;
  /// they then do only part of the work.
  void shareOut(const ParticlePath* paths) {
    const auto yield = [&](int k) { return paths[particles[k]].inverseMass(); };
    const Float4 yields{yield(0), yield(1), yield(2), yield(3)};
    shares = weights * yields;
    shares /= std::max(dot3(weights, shares) + weights[3] * shares[3], -leastOf4(-yields) / 16);
  }

  Float4 weightedSum(const ParticlePath* paths, Float4 ParticlePath::*part) const {
    const auto term = [&](int k) { return paths[particles[k]].*part * weights[k]; };
    return (term(0) + term(1)) + (term(2) + term(3));
  }
};

}  // namespace cloth
