#include "physics/solvers/yarn/yarn_solver.hpp"

namespace cloth {

void YarnSolver::beginStep(Step& step, float h) {
  h_ = h;
  scratch_.fit(step.state.slots());
  shearStress_.resize(step.state.links.size());
  plans_.clear();
  for (const SheetModel& sheet : step.model.sheets) plans_.push_back(planSheet(sheet, h));
}

// Shear must come before the tension is carried, or cloth never comes to rest.
void YarnSolver::solve(Step& step, Field3& displacement) {
  StageTimer timer(step.report, Stage::Forces);
  auto& memory = step.state.memory.get<YarnMemory>();
  memory.follow(step.model, step.state);
  const YarnSubstep substep{step.model, step.surroundings, plans_,   h_,           step.state,
                            memory,     displacement,      scratch_, shearStress_, schedule_};
  predict(substep);
  const std::span<const float> ratios = step.limiter().findRatios(step.model, step.state, displacement);
  for (std::size_t sheet = 0; sheet < plans_.size(); ++sheet) plans_[sheet].allowedRatio = ratios[sheet];
  timer.moveOnTo(Stage::Bending);
  solveBending(substep, kAxisU);
  solveBending(substep, kAxisV);
  timer.moveOnTo(Stage::Shear);
  solveShear(substep);
  applyCellForces(substep);
  timer.moveOnTo(Stage::Yarns);
  carryTension(substep);
  solveYarns(substep, kAxisU);
  solveYarns(substep, kAxisV);
  timer.moveOnTo(Stage::Limit);
  step.limiter().limitAllButLinks(step.model, step.state, displacement, h_);
  outliers_.mend(substep);
  timer.moveOnTo(Stage::Advance);
  deriveVelocity(substep);
}

double YarnSolver::error(const Step& step) { return solverError(step.model, step.state, strain(step)); }

}  // namespace cloth
