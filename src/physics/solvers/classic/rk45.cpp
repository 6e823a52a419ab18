#include "physics/model/field_math.hpp"
#include "physics/solvers/classic/error_control.hpp"
#include "physics/solvers/integrator.hpp"

namespace cloth {
namespace {

/// Dormand and Prince's embedded pair of orders 5 and 4 (1980).
class Rk45 final : public Integrator {
  static constexpr int kStages = 7;
  using Weights = std::array<double, kStages>;
  using Slopes = std::array<Field3, kStages>;

  // The last stage lies at the fifth-order result.
  static constexpr std::array<Weights, kStages> kTableau{{
      {},
      {1.0 / 5},
      {3.0 / 40, 9.0 / 40},
      {44.0 / 45, -56.0 / 15, 32.0 / 9},
      {19372.0 / 6561, -25360.0 / 2187, 64448.0 / 6561, -212.0 / 729},
      {9017.0 / 3168, -355.0 / 33, 46732.0 / 5247, 49.0 / 176, -5103.0 / 18656},
      {35.0 / 384, 0, 500.0 / 1113, 125.0 / 192, -2187.0 / 6784, 11.0 / 84},
  }};
  static constexpr Weights kError{71.0 / 57600,      0,          -71.0 / 16695, 71.0 / 1920,
                                  -17253.0 / 339200, 22.0 / 525, -1.0 / 40};

  static std::vector<Term> weighted(const Weights& weights, const Slopes& slopes, float h,
                                    const Field3* base = nullptr) {
    std::vector<Term> terms;
    for (int stage = 0; stage < kStages; ++stage) {
      if (weights[stage] != 0) terms.push_back({static_cast<float>(weights[stage] * h), &slopes[stage]});
    }
    if (base != nullptr) terms.push_back({1, base});
    return terms;
  }

  void advance(Step& step) override {
    const int slots = step.state.slots();
    motion_.fit(slots);
    position_.fit(slots);
    for (int stage = 0; stage < kStages; ++stage) {
      velocities_[stage].fit(slots);
      accelerations_[stage].fit(slots);
    }
    advanceWithinTolerance(step, 4, motion_, [&](float h) { return attempt(step, h); });
  }

  float attempt(Step& step, float h) {
    const Model& model = step.model;
    for (int stage = 0; stage < kStages; ++stage) {
      combine(model, position_, weighted(kTableau[stage], velocities_, h, &step.state.position));
      combine(model, velocities_[stage], weighted(kTableau[stage], accelerations_, h, &step.state.velocity));
      step.evaluate({position_, velocities_[stage]}, 0,
                    {{&accelerations_[stage], nullptr, 1, Update::kAcceleration}});
    }
    combine(model, motion_.displacement, weighted(kTableau.back(), velocities_, h));
    motion_.velocity = velocities_.back();
    const auto time = static_cast<float>(step.world.timeStep);
    return std::max(largestInSpacings(model, weighted(kError, velocities_, h)),
                    largestInSpacings(model, weighted(kError, accelerations_, h)) * time);
  }

  Motion motion_;
  Field3 position_;
  Slopes velocities_;
  Slopes accelerations_;
};

}  // namespace

std::unique_ptr<Integrator> makeRk45() { return std::make_unique<Rk45>(); }

}  // namespace cloth
