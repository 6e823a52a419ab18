#include "physics/solvers/classic/one_step_method.hpp"

#include "physics/model/field_math.hpp"
#include "physics/solvers/classic/error_control.hpp"

namespace cloth {

void OneStepMethod::advance(Step& step) {
  motion_.fit(step.state.slots());
  if (step.world.adaptive) {
    advanceWithinTolerance(step, order_, motion_, [&](float h) { return proposeByHalves(step, h); });
    return;
  }
  const int substeps = step.world.substeps ? *step.world.substeps : autoSubsteps(step);
  const double h = step.world.timeStep / substeps;
  for (int substep = 0; substep < substeps; ++substep) {
    propose(step, step.phase(), static_cast<float>(h), motion_);
    step.commit(motion_, h);
  }
}

/// Takes two half steps, and returns how far they end from one whole step.
float OneStepMethod::proposeByHalves(Step& step, float h) {
  const Model& model = step.model;
  whole_.fit(step.state.slots());
  firstHalf_.fit(step.state.slots());
  halfway_.fit(step.state.slots());

  propose(step, step.phase(), h, whole_);
  propose(step, step.phase(), h / 2, firstHalf_);
  combine(model, halfway_, {{1, &step.state.position}, {1, &firstHalf_.displacement}});
  propose(step, {halfway_, firstHalf_.velocity}, h / 2, motion_);
  combine(model, motion_.displacement, {{1, &motion_.displacement}, {1, &firstHalf_.displacement}});

  // A wrong velocity counts by how far it would carry a particle in one step.
  const auto time = static_cast<float>(step.world.timeStep);
  return std::max(largestInSpacings(model, {{1, &motion_.displacement}, {-1, &whole_.displacement}}),
                  largestInSpacings(model, {{1, &motion_.velocity}, {-1, &whole_.velocity}}) * time);
}

}  // namespace cloth
