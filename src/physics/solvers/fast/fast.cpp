// `Movement fast`: equal substeps, in each of which every kind of sheet has its own solver and contact then
// acts on them all. docs/fast-solver.md explains it.
#include "physics/solvers/fast/substep_rate.hpp"
#include "physics/solvers/integrator.hpp"
#include "physics/solvers/mesh/mesh_solver.hpp"
#include "physics/solvers/mesh/pass_rate.hpp"
#include "physics/solvers/yarn/yarn_solver.hpp"

namespace cloth {
namespace {

class Fast final : public Integrator {
  void advance(Step& step) override {
    const bool hasGrids = step.model.hasGrids();
    const bool hasMeshes = step.model.hasMeshes;
    const bool isAuto = !step.world.substeps;
    auto& gridRate = step.state.memory.get<SubstepRate>();
    auto& passRate = step.state.memory.get<PassRate>();
    gridRate.keepInRange(step.model);
    passRate.keepInRange(step);
    int substeps = step.world.substeps.value_or(hasGrids ? gridRate.substepsIn(step.world.timeStep) : 1);
    if (isAuto && hasMeshes) substeps = passRate.substepsFor(step, substeps);
    const double h = step.world.timeStep / substeps;

    displacement_.fit(step.state.slots());
    if (hasGrids) yarns_.beginStep(step, static_cast<float>(h));
    if (hasMeshes) meshes_.beginStep(step, h);
    for (int count = 0; count < substeps; ++count) {
      KnownStrain strain;
      if (hasGrids) {
        yarns_.solve(step, displacement_);
        ++step.report.evaluations;
        strain.ofLinks = &YarnSolver::strain(step);
      }
      if (hasMeshes) strain.overloaded = meshes_.solve(step, displacement_);

      step.finishSubstep(displacement_, h, &strain);
    }
    if (hasGrids && isAuto) gridRate.adapt(yarns_.error(step));
    if (hasMeshes) meshes_.endStep(step);
    if (ForceGauge* gauge = step.pinGauge(); gauge != nullptr && hasGrids) yarns_.reportPulls(step, *gauge);
  }

  YarnSolver yarns_;
  MeshSolver meshes_;
  Field3 displacement_;
};

}  // namespace

std::unique_ptr<Integrator> makeFast() { return std::make_unique<Fast>(); }

}  // namespace cloth
