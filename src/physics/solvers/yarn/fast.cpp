// Woven cloth is stiff only along its yarns, and a yarn is a chain. So where other real-time solvers fix one
// link at a time, this one solves each whole row and column directly. docs/physics.md has the equations.
#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "physics/solvers/integrator.hpp"
#include "physics/solvers/yarn/outliers.hpp"

namespace cloth {
namespace {

/// `Substeps auto`: a rate per 1/60 s that rises quickly with the solver's error, and sinks slowly.
class SubstepRate {
 public:
  SubstepRate(double& rate, const Step& step)
      : rate_(rate), lowest_(lowestRate(step.model)), sixtieths_(step.world.timeStep * 60) {
    rate_ = std::max(rate_, lowest_);
  }

  int substeps() const {
    return static_cast<int>(std::clamp(std::ceil(rate_ * sixtieths_ - 1e-6), 1.0, kMostSubsteps));
  }

  void adapt(double error) {
    if (error > 1) {
      rate_ = std::min(rate_ * std::min(2.0, std::sqrt(error)), kHighest);
    } else if (error < kComfortable) {
      rate_ = std::max(rate_ * 0.995, lowest_);
    }
  }

 private:
  static constexpr double kComfortable = 0.6;
  static constexpr double kHighest = 64;
  static constexpr double kMostSubsteps = 100'000;

  /// Small grids can afford more accuracy than they need. Tethers take over some of the substeps' work.
  static double lowestRate(const Model& model) {
    const bool tethered =
        std::ranges::all_of(model.sheets, [](const SheetModel& sheet) { return sheet.limit > 0; });
    return std::clamp(65536.0 / model.particles, 4.0, 32.0) - (tethered ? 1 : 0);
  }

  double& rate_;
  double lowest_;
  double sixtieths_;
};

/// Takes over the cloth as it is: links keep their length, and their tension is found in the first substep.
void startYarnMemory(const Model& model, State& state) {
  state.yarns.shear.assign(state.links.size(), 0.0F);
  state.yarns.shearShift.assign(state.links.size(), 0.0F);
  for (const int axis : {kAxisU, kAxisV}) {
    state.yarns.load[axis].assign(state.links.size(), 0.0F);
    Field& length = state.yarns.length[axis];
    length.assign(state.links.size(), 0.0F);
    for (const SheetModel& sheet : model.sheets) {
      Selection{}.forEach(sheet.grid.size(), [&](int u, int v) {
        const int slot = sheet.grid.at(u, v);
        const std::optional<int> other = sheet.grid.neighbour(state.links, slot, forwardSide(axis));
        if (other) length[slot] = glm::distance(state.position[slot], state.position[*other]);
      });
    }
  }
}

class Fast final : public Integrator {
  void advance(Step& step) override {
    State& state = step.state;
    if (state.yarns.empty()) startYarnMemory(step.model, state);
    displacement_.fit(state.slots());
    spare_.fit(state.slots());
    shearStress_.resize(state.links.size());

    SubstepRate rate(state.yarns.substepRate, step);
    const int substeps = step.world.substeps.value_or(rate.substeps());
    const double h = step.world.timeStep / substeps;
    plans_.clear();
    for (const SheetModel& sheet : step.model.sheets)
      plans_.push_back(planSheet(sheet, static_cast<float>(h)));

    const FastSubstep substep{step.model, step.surroundings, plans_, static_cast<float>(h),
                              state,      displacement_,     spare_, shearStress_,
                              relay_};
    for (int count = 0; count < substeps; ++count) {
      solve(substep, step);
      step.finishSubstep(displacement_, h);
    }
    if (!step.world.substeps) rate.adapt(solverError(step.model, state));
  }

  // Shear must come before the tension is carried, or cloth never comes to rest.
  void solve(const FastSubstep& substep, Step& step) {
    StageTimer timer(step.report, Stage::Forces);
    predict(substep);
    planLimits(step.limiter().findRatios(step.model, step.state, substep.displacement));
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
    step.limiter().limitAllButLinks(step.model, step.state, substep.displacement, substep.h);
    outliers_.mend(substep);
    timer.moveOnTo(Stage::Advance);
    deriveVelocity(substep);
    ++step.report.evaluations;
  }

  void planLimits(std::span<const float> ratios) {
    for (std::size_t sheet = 0; sheet < plans_.size(); ++sheet) plans_[sheet].allowedRatio = ratios[sheet];
  }

  std::vector<SheetPlan> plans_;
  OutlierMender outliers_;
  Field3 displacement_;
  Field3 spare_;
  Field shearStress_;
  Relay relay_;
};

}  // namespace

std::unique_ptr<Integrator> makeFast() { return std::make_unique<Fast>(); }

}  // namespace cloth
