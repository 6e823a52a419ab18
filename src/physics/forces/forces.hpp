// All forces of the model, for the integrators that evaluate them.
#pragma once

#include <span>

#include "physics/forces/mesh_forces.hpp"
#include "physics/forces/surroundings.hpp"

namespace cloth {

/// `to = base + scale * rate`, done while the rate is still in cache. A null base is zero.
struct Update {
  enum Rate { kAcceleration, kVelocity };
  Field3* to;
  const Field3* base;
  float scale;
  Rate rate;
};

struct Phase {
  const Field3& position;
  const Field3& velocity;
};

/// What the forces depend on, beside the phase.
struct ForceContext {
  const Model& model;
  const Surroundings& surroundings;
  std::span<const Links> links;
  MeshLoads& meshLoads;  ///< scratch
};

/// Evaluates the accelerations at `phase`, and makes the updates in order. None may write to `phase`.
/// The air never takes away more than `maxAirRate` per second, which keeps explicit methods stable in it.
void evaluateForces(const ForceContext& context, Phase phase, float maxAirRate,
                    std::span<const Update> updates);

/// How backward Euler's residual, v - v0 - h a(x0 + h v, v), responds to a change of v at `phase`.
/// Terms that could make it indefinite are left out.
void evaluateResponse(const ForceContext& context, Phase phase, float h, const Field3& change,
                      Field3& response);

}  // namespace cloth
