// `Sew`: each stitch may stay open by a share of the gap that it started with, which shrinks to nothing.
#pragma once

#include <algorithm>
#include <cmath>

#include "geometry/bounds.hpp"
#include "physics/model/model.hpp"

namespace cloth {

/// That share, at a time since the start.
float seamOpening(double time);

/// Over their inverse masses, the move of the stitch's particle, and the opposite one that the two ends
/// share. `gap` leads from the particle to its place between them.
inline Float4 pullOfStitch(Float4 gap, float allowed, float longestPull, float mobility) {
  const float length = std::sqrt(dot3(gap, gap));
  return length > allowed && mobility > 0 ? gap * (std::min(length - allowed, longestPull) / (length * mobility))
                                          : splat(0.0F);
}

/// One pass over all stitches, for the substep from the time `begin` to `end`. It corrects the velocity too.
void closeSeams(const Model& model, glm::vec3 gravity, double begin, double end, State& state, Field3& displacement);

}  // namespace cloth
