#include "physics/solvers/classic/one_step_method.hpp"

namespace cloth {
namespace {

/// The classic fourth-order method. Each stage adds its share to the result and sets up the next stage,
/// so no slope is ever stored.
class RungeKutta final : public OneStepMethod {
 public:
  RungeKutta() : OneStepMethod(4) {}

 private:
  void propose(Step& step, Phase start, float h, Motion& motion) override {
    constexpr std::array<float, 4> kWeight{1 / 6.0F, 1 / 3.0F, 1 / 3.0F, 1 / 6.0F};
    constexpr std::array<float, 4> kTimeOfNext{0.5F, 0.5F, 1, 0};
    for (int stage = 0; stage < 4; ++stage) {
      const bool first = stage == 0;
      Field3& position = positions_[stage % 2];
      Field3& velocity = velocities_[stage % 2];
      position.fit(step.state.slots());
      velocity.fit(step.state.slots());
      const std::array<Update, 4> updates{{
          {&motion.displacement, first ? nullptr : &motion.displacement, h * kWeight[stage],
           Update::kVelocity},
          {&motion.velocity, first ? &start.velocity : &motion.velocity, h * kWeight[stage],
           Update::kAcceleration},
          {&position, &start.position, h * kTimeOfNext[stage], Update::kVelocity},
          {&velocity, &start.velocity, h * kTimeOfNext[stage], Update::kAcceleration},
      }};
      const Phase at = first ? start : Phase{positions_[1 - stage % 2], velocities_[1 - stage % 2]};
      step.evaluate(at, h, std::span(updates).first(stage < 3 ? 4 : 2));
    }
  }

  std::array<Field3, 2> positions_;
  std::array<Field3, 2> velocities_;
};

}  // namespace

std::unique_ptr<Integrator> makeRungeKutta() { return std::make_unique<RungeKutta>(); }

}  // namespace cloth
