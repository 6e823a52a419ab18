// A contact bounds the motion of up to four particles along a normal, and resists it across, with friction.
#pragma once

#include "physics/collision/broadphase/broadphase.hpp"

namespace cloth {

/// The motion in question is the weighted sum of the particles', less the surface's.
struct Contact {
  std::array<int, 4> particles{};
  Float4 weights{};  ///< 0 where a particle is only repeated
  Float4 normal{};
  Float4 surfaceVelocity{};  ///< of an obstacle
  Float4 drag{};             ///< what friction adds to that motion in a substep
  float push = 0;            ///< and what the contact adds along the normal
  float gap = 0;             ///< beyond the reach, where the paths start; negative if the parts are too near
  float reach = 0;
  float friction = 0;
  float escapeSpeed = 0;  ///< the fastest that the parts are eased apart
  int collider = kNoCollider;

  static Contact ofPoint(int particle) {
    return {{particle, particle, particle, particle}, Float4{1, 0, 0, 0}};
  }
  bool isOfPoint() const {
    return particles[0] == particles[1] && particles[0] == particles[2] && particles[0] == particles[3];
  }

  /// Lets the parts come as near as that share of the reach.
  void keepOnly(float share) {
    gap += (1 - share) * reach;
    reach *= share;
  }

  Float4 weightedSum(const Paths& paths, Float4 Path::*part) const {
    const auto term = [&](int k) { return paths[particles[k]].*part * weights[k]; };
    return (term(0) + term(1)) + (term(2) + term(3));
  }
};

/// The inverse of the mass that a contact feels. Close to a pin the free particles would need a long lever;
/// they then do only part of the work.
inline float mobilityOf(Float4 weights, Float4 inverseMasses) {
  const Float4 shares = weights * inverseMasses;
  const float least = -leastOf4(-inverseMasses) / (kLongestLever * kLongestLever);
  return std::max(dot3(weights, shares) + weights[3] * shares[3], std::max(least, 1 / Bounds::kFar));
}

/// The share of a change in a contact's motion that each particle takes, so that momentum is kept.
inline Float4 sharesOf(Float4 weights, Float4 inverseMasses) {
  return weights * inverseMasses / mobilityOf(weights, inverseMasses);
}

/// How near the fail-safe lets two parts come that start `gap` apart. A gap that is nearly used up may not
/// shrink, or it would wear away step by step.
inline double leastAllowed(double gap, double lastGap) {
  return gap > lastGap / 4 ? std::min(0.8 * gap, lastGap) : 0.999 * gap;
}

}  // namespace cloth
