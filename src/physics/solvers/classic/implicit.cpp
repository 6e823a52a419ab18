#include <cmath>
#include <utility>

#include "physics/constants.hpp"
#include "physics/model/field_math.hpp"
#include "physics/solvers/classic/one_step_method.hpp"

namespace cloth {
namespace {

/// Backward Euler. Newton's method finds the velocity v that makes v - v0 - h a(x0 + h v, v) vanish, with
/// conjugate gradients for each direction and a line search along it.
class Implicit final : public OneStepMethod {
 public:
  Implicit() : OneStepMethod(1) {}

 private:
  struct Problem {
    Step& step;
    Phase start;
    float h;
  };

  void propose(Step& step, Phase start, float h, Motion& motion) override {
    for (Field3* field : {&position_, &trial_, &descent_, &direction_, &remainder_, &search_, &response_}) {
      field->fit(step.state.slots());
    }
    const Problem problem{step, start, h};
    Field3& velocity = motion.velocity;
    velocity = start.velocity;
    findDescent(problem, velocity);
    for (int iteration = 0; iteration < kMostNewtonSteps; ++iteration) {
      findDirection(problem, velocity);
      // Measured over the whole step, so that many short substeps are no less exact than one long one.
      const float correction =
          largestInSpacings(step.model, {{static_cast<float>(step.world.timeStep), &direction_}});
      if (!searchLine(problem, velocity) || correction < kNewtonTolerance) break;
    }
    combine(step.model, motion.displacement, {{h, &velocity}});
  }

  /// Sets descent_ to minus the residual at `velocity`, and position_ to where that velocity leads.
  void findDescent(const Problem& problem, const Field3& velocity) {
    combine(problem.step.model, position_, {{1, &problem.start.position}, {problem.h, &velocity}});
    problem.step.evaluate({position_, velocity}, 0,
                          {{&descent_, &problem.start.velocity, -1, Update::kVelocity},
                           {&descent_, &descent_, problem.h, Update::kAcceleration}});
  }

  /// Solves response(direction_) = descent_. The response is symmetric under the mass-weighted product.
  void findDirection(const Problem& problem, const Field3& velocity) {
    Step& step = problem.step;
    const Model& model = step.model;
    const StageTimer timer(step.report, Stage::Forces);
    combine(model, direction_, {});
    remainder_ = search_ = descent_;
    double size = massDot(model, remainder_, remainder_);
    const double goal = size * kGradientTolerance * kGradientTolerance;
    for (int iteration = 0; iteration < kMostGradientSteps && size > goal; ++iteration) {
      evaluateResponse(step.forceContext(), {position_, velocity}, problem.h, search_, response_);
      const auto stride = static_cast<float>(size / massDot(model, search_, response_));
      if (!(stride > 0 && std::isfinite(stride))) break;
      combine(model, direction_, {{1, &direction_}, {stride, &search_}});
      combine(model, remainder_, {{1, &remainder_}, {-stride, &response_}});
      const double previous = std::exchange(size, massDot(model, remainder_, remainder_));
      combine(model, search_, {{1, &remainder_}, {static_cast<float>(size / previous), &search_}});
    }
  }

  /// Moves `velocity` along direction_, not far beyond where the descent turns uphill. False if it cannot.
  bool searchLine(const Problem& problem, Field3& velocity) {
    const Model& model = problem.step.model;
    const double slope = massDot(model, direction_, descent_);
    if (!(slope > 0)) return false;
    float stepLength = 1;
    for (int attempt = 0; attempt < kMostSearchSteps; ++attempt, stepLength /= 2) {
      combine(model, trial_, {{1, &velocity}, {stepLength, &direction_}});
      findDescent(problem, trial_);
      if (massDot(model, direction_, descent_) > -slope) {
        std::swap(velocity, trial_);
        return true;
      }
    }
    return false;
  }

  Field3 position_;
  Field3 trial_;
  Field3 descent_;
  Field3 direction_;
  Field3 remainder_;
  Field3 search_;
  Field3 response_;
};

}  // namespace

std::unique_ptr<Integrator> makeImplicit() { return std::make_unique<Implicit>(); }

}  // namespace cloth
