// `Sew`: each stitch may stay open by a share of the gap that it started with, which shrinks to nothing.
#pragma once

#include <cmath>

#include "geometry/bounds.hpp"
#include "physics/model/model.hpp"

namespace cloth {

/// How far a stitch may be open at the end of a substep from the time `begin` to `end`.
float allowedGap(const Model& model, const State& state, const Stitch& stitch, double begin, double end);

/// From the stitch's particle to its place on the other side.
inline glm::vec3 gapOf(const Stitch& stitch, const Field3& field) {
  const glm::vec3 own = field[stitch.particle];
  return (field[stitch.from] - own) * (1 - stitch.share) + (field[stitch.to] - own) * stitch.share;
}

/// Over their inverse masses, the move of the stitch's particle, and the opposite one that the two ends
/// share.
inline Float4 pullOfStitch(Float4 gap, float allowed, float mobility) {
  const float length = std::sqrt(dot3(gap, gap));
  return length > allowed && mobility > 0 ? gap * ((length - allowed) / (length * mobility)) : splat(0.0F);
}

/// One pass over all stitches, for the substep from the time `begin` to `end`. It corrects the velocity too.
void closeSeams(const Model& model, glm::vec3 gravity, double begin, double end, State& state,
                Field3& displacement);

}  // namespace cloth
