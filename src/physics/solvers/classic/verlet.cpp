#include <algorithm>
#include <cmath>

#include "physics/constants.hpp"
#include "physics/model/field_math.hpp"
#include "physics/solvers/classic/one_step_method.hpp"

namespace cloth {
namespace {

/// The longest substep that is stable for the fastest vibration that a sheet can have.
double longestStableSubstep(const SheetModel& sheet, const Surroundings& surroundings) {
  const auto [squaredFrequency, ownDamping] = fastestVibrationOf(sheet);
  const double dampingRate = ownDamping + surroundings.viscosity + surroundings.dragRate;
  // The root of h² ω² + 2 h c = 4.
  return 4 / (dampingRate + std::sqrt(dampingRate * dampingRate + 4 * squaredFrequency));
}

/// Verlet as drift, kick, drift, which keeps positions and velocities at the same instant.
class Verlet final : public OneStepMethod {
 public:
  Verlet() : OneStepMethod(2) {}

 private:
  void propose(Step& step, Phase start, float h, Motion& motion) override {
    halfway_.fit(step.state.slots());
    combine(step.model, halfway_, {{1, &start.position}, {h / 2, &start.velocity}});
    step.evaluate({halfway_, start.velocity}, h,
                  {{&motion.velocity, &start.velocity, h, Update::kAcceleration},
                   {&motion.displacement, nullptr, h, Update::kVelocity},
                   {&motion.displacement, &motion.displacement, h * h / 2, Update::kAcceleration}});
  }

  int autoSubsteps(const Step& step) const override {
    double needed = 1;
    for (const SheetModel& sheet : step.model.sheets) {
      needed = std::max(
          needed, step.world.timeStep / (kVerletSafety * longestStableSubstep(sheet, step.surroundings)));
    }
    return static_cast<int>(std::ceil(std::min(needed, kMostSubsteps)));
  }

  Field3 halfway_;
};

}  // namespace

std::unique_ptr<Integrator> makeVerlet() { return std::make_unique<Verlet>(); }

}  // namespace cloth
