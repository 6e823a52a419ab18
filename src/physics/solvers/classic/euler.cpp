#include "physics/solvers/classic/one_step_method.hpp"

namespace cloth {
namespace {

/// Forward Euler: both position and velocity move at their old rates.
class Euler final : public OneStepMethod {
 public:
  Euler() : OneStepMethod(1) {}

 private:
  void propose(Step& step, Phase start, float h, Motion& motion) override {
    step.evaluate(start, h,
                  {{&motion.displacement, nullptr, h, Update::kVelocity},
                   {&motion.velocity, &start.velocity, h, Update::kAcceleration}});
  }
};

}  // namespace

std::unique_ptr<Integrator> makeEuler() { return std::make_unique<Euler>(); }

}  // namespace cloth
