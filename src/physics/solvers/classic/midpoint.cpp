#include "physics/solvers/classic/one_step_method.hpp"

namespace cloth {
namespace {

/// The explicit midpoint method: the whole step moves at the rates found half way along.
class Midpoint final : public OneStepMethod {
 public:
  Midpoint() : OneStepMethod(2) {}

 private:
  void propose(Step& step, Phase start, float h, Motion& motion) override {
    position_.fit(step.state.slots());
    velocity_.fit(step.state.slots());
    step.evaluate(start, h,
                  {{&position_, &start.position, h / 2, Update::kVelocity},
                   {&velocity_, &start.velocity, h / 2, Update::kAcceleration}});
    step.evaluate({position_, velocity_}, h,
                  {{&motion.displacement, nullptr, h, Update::kVelocity},
                   {&motion.velocity, &start.velocity, h, Update::kAcceleration}});
  }

  Field3 position_;
  Field3 velocity_;
};

}  // namespace

std::unique_ptr<Integrator> makeMidpoint() { return std::make_unique<Midpoint>(); }

}  // namespace cloth
