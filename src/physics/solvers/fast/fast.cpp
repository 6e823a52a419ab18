// `Movement fast`: equal substeps, in each of which every kind of sheet has its own solver and contact then
// acts on them all. docs/fast-solver.md explains it.
#include "physics/solvers/fast/substep_rate.hpp"
#include "physics/solvers/integrator.hpp"
#include "physics/solvers/yarn/yarn_solver.hpp"

namespace cloth {
namespace {

class Fast final : public Integrator {
  void advance(Step& step) override {
    auto& rate = step.state.memory.get<SubstepRate>();
    rate.keepInRange(step.model);
    const int substeps = step.world.substeps.value_or(rate.substepsIn(step.world.timeStep));
    const double h = step.world.timeStep / substeps;

    displacement_.fit(step.state.slots());
    yarns_.beginStep(step, static_cast<float>(h));
    for (int count = 0; count < substeps; ++count) {
      yarns_.solve(step, displacement_);
      ++step.report.evaluations;
      step.finishSubstep(displacement_, h, &YarnSolver::strain(step));
    }
    if (!step.world.substeps) rate.adapt(yarns_.error(step));
  }

  YarnSolver yarns_;
  Field3 displacement_;
};

}  // namespace

std::unique_ptr<Integrator> makeFast() { return std::make_unique<Fast>(); }

}  // namespace cloth
