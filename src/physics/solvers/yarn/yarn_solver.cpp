#include "physics/solvers/yarn/yarn_solver.hpp"

#include <algorithm>

namespace cloth {
namespace {

void reportTethers(const Step& step, float h, ForceGauge& gauge) {
  const Tethers& tethers = step.limiter().tethers();
  for (const SheetModel& sheet : step.model.sheets) {
    if (sheet.mesh || sheet.limit == 0 || tethers.drawn[0].empty()) continue;
    for (int k = 0; k < Tethers::kPerParticle; ++k) {
      Selection{}.forEach(sheet.grid.size(), [&](int u, int v) {
        const int slot = sheet.grid.at(u, v);
        const float drawn = tethers.drawn[k][slot];
        if (!(drawn > 0)) return;
        const int pin = tethers.pin[k][slot];
        gauge.addPull(pin, (step.state.position[slot] - step.state.position[pin]) *
                               (drawn * sheet.mass(u, v) / (h * h)));
      });
    }
  }
}

}  // namespace

void YarnSolver::beginStep(Step& step, float h) {
  h_ = h;
  scratch_.fit(step.state.slots());
  shearStress_.resize(step.state.links.size());
  plans_.clear();
  for (const SheetModel& sheet : step.model.sheets) plans_.push_back(planSheet(sheet, h));
}

// The carried tension lags behind the motion. A stage that saw its effect would be stiffer at rest than in
// motion, which feeds vibration; so shear and bending come before it.
void YarnSolver::solve(Step& step, Field3& displacement) {
  StageTimer timer(step.report, Stage::Forces);
  auto& memory = step.state.memory.get<YarnMemory>();
  memory.follow(step.model, step.state);
  const YarnSubstep substep{step.model,   step.surroundings, plans_,       h_,           step.state, memory,
                            displacement, scratch_,          shearStress_, twistMoment_, schedule_};
  predict(substep);
  const std::span<const float> ratios = step.limiter().findRatios(step.model, step.state, displacement);
  for (std::size_t sheet = 0; sheet < plans_.size(); ++sheet) plans_[sheet].allowedRatio = ratios[sheet];
  timer.moveOnTo(Stage::Shear);
  solveShear(substep);
  applyExplicitForces(substep);
  timer.moveOnTo(Stage::Bending);
  solveTwist(substep);
  solveBending(substep, kAxisU);
  solveBending(substep, kAxisV);
  timer.moveOnTo(Stage::Yarns);
  carryTension(substep);
  solveYarns(substep, kAxisU);
  solveYarns(substep, kAxisV);
  timer.moveOnTo(Stage::Limit);
  step.limiter().limitAllButLinks(step.model, step.state, displacement, h_);
  outliers_.project(substep);
  timer.moveOnTo(Stage::Advance);
  deriveVelocity(substep);
}

void YarnSolver::reportPulls(const Step& step, ForceGauge& gauge) const {
  reportTethers(step, h_, gauge);
  const YarnMemory& memory = step.state.memory.get<YarnMemory>();
  for (const auto& pin : step.state.pins) {
    const int slot = pin.first;
    const SheetModel& sheet = step.model.sheetAt(slot);
    if (sheet.mesh) continue;
    const auto pull = [&](int offset, float density) {
      gauge.addPull(slot, (step.state.position[slot + offset] - step.state.position[slot]) * density);
    };
    for (const int axis : {kAxisU, kAxisV}) {
      const int next = sheet.grid.offset(forwardSide(axis));
      pull(next, memory.forceDensity[axis][slot] / kCarriedTension);
      pull(-next, memory.forceDensity[axis][slot - next] / kCarriedTension);
    }
    // Shear pulls along a cell's rising diagonal, and pushes along the other.
    for (const int u : {-1, 1}) {
      for (const int v : {-1, 1}) {
        const int cell = slot + std::min(u, 0) + std::min(v, 0) * sheet.grid.stride;
        if (sheet.elasticity.shear > 0 && (step.model.elements[cell] & bitOf(kCell)) != 0)
          pull(u + v * sheet.grid.stride, shearStress_[cell] * static_cast<float>(u * v) / 2);
      }
    }
  }
}

SubstepError YarnSolver::error(const Step& step) const {
  const glm::vec3 gravity = step.surroundings.gravity;
  const std::vector<SheetErrors> sheets = measureErrors(step.model, step.state, strain(step), gravity);
  const double pull = glm::length(gravity);
  const bool pinned = !step.state.pins.empty();
  SubstepError worst;
  for (std::size_t index = 0; index < sheets.size(); ++index) {
    const SheetModel& sheet = step.model.sheets[index];
    if (sheet.mesh) continue;
    worst.strain = std::max(worst.strain, strainError(sheets[index], sheet, pinned, pull));
    worst.drape = std::max(worst.drape, drapeError(sheets[index], sheet, plans_[index], h_, pull));
  }
  return worst;
}

}  // namespace cloth
