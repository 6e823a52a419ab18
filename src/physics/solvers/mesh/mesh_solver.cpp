#include "physics/solvers/mesh/mesh_solver.hpp"

#include <algorithm>
#include <cmath>

#include "physics/constants.hpp"
#include "physics/constraints/seams.hpp"
#include "physics/solvers/mesh/pass_rate.hpp"
#include "physics/solvers/mesh/spin.hpp"

namespace cloth {
namespace {

// A kick with `Damping` γ h is stable while (1 + 2γ) h² ω² < 4. Acting at the base makes γ up to a half.
MeshPlan planMesh(const MeshModel& mesh, double seconds, float limitRatio) {
  const double room = 2 / std::max(mesh.squaredFrequency.sound * seconds * seconds, 1e-30) - 1;
  const double damping = std::max(std::min(mesh.membrane.dampingTime / seconds - 0.5, room), 0.0);
  const float jam = mesh.membrane.breakingRatio > 0 ? 0 : kJamRatio;
  return {.foldDamping = static_cast<float>(damping),
          .stableFrequency = static_cast<float>(2 / ((1 + damping) * seconds * seconds)),
          .allowedRatio = mesh.membrane.limit > 0 ? limitRatio : jam};
}

/// Returns the factor by which the stresses, as they are kept, have changed.
float setPassSeconds(MeshMemory& memory, float passSeconds) {
  const float before = std::exchange(memory.passSeconds, passSeconds);
  if (before == passSeconds) return 1;
  const float scale = (passSeconds / before) * (passSeconds / before);
  for (StressBatch& batch : memory.stresses) {
    for (auto& component : batch.stress) {
      for (float& stress : component) stress *= scale;
    }
  }
  return scale;
}

double stretchTolerance(const Membrane& membrane) {
  if (membrane.limit == 0) return kMeshStretchTolerance;
  return std::clamp(kToleranceOfLimit * membrane.limit, kLeastStretchTolerance, kMeshStretchTolerance);
}

}  // namespace

void MeshSolver::beginStep(Step& step, double seconds) {
  const Model& model = step.model;
  seconds_ = static_cast<float>(seconds);
  batches_.update(model);
  auto& memory = step.state.memory.get<MeshMemory>();
  memory.stresses.resize(batches_.stretch.size());
  memory.turns.resize(batches_.stretch.size());
  memory.extraSweeps.resize(batches_.stretch.size());
  memory.pull.fit(step.state.slots());
  memory.lead.fit(step.state.slots());
  for (Records* records : {&particles_.base, &particles_.offset, &particles_.previous, &particles_.coasting,
                           &particles_.load, &particles_.normal})
    records->resize(step.state.links.size());
  faceNormals_.resize(batches_.ofTriangles.places());
  moments_.resize(batches_.ofTriangles.places());

  const std::vector<float> ratios = Limiter::ownRatios(model, step.state);
  plans_.assign(model.sheets.size(), {});
  for (std::size_t index = 0; index < plans_.size(); ++index) {
    const SheetModel& sheet = model.sheets[index];
    if (sheet.mesh) plans_[index] = planMesh(*sheet.mesh, seconds, ratios[index]);
  }
  balloons_ = looseBalloons(model, step.state);
  stitches_.clear();
  if (!step.state.stitches) return;
  std::ranges::copy_if(*step.state.stitches, std::back_inserter(stitches_), [&](const Stitch& stitch) {
    return model.sheetAt(stitch.particle).mesh && model.sheetAt(stitch.from).mesh;
  });
}

MeshSubstep MeshSolver::substepOf(Step& step) {
  auto& memory = step.state.memory.get<MeshMemory>();
  return {step.model, step.surroundings, plans_,       seconds_, memory.passSeconds, step.state, memory,
          batches_,   particles_,        faceNormals_, moments_};
}

int MeshSolver::choosePasses(Step& step) {
  const MeshSubstep last = substepOf(step);
  const std::vector<double> ofSlabs = findErrors(last, errors_);
  int passes = kFixedPasses;
  if (!step.world.substeps) {
    std::vector<double> ofSheets(plans_.size());
    double worst = std::ranges::max(errors_) / kHottestError;
    for (std::size_t index = 0; index < ofSlabs.size(); ++index) {
      const Slab& slab = batches_.ofTriangles.slabs[index];
      const MeshModel& mesh = last.meshOf(slab);
      ofSheets[slab.sheet] += ofSlabs[index] / mesh.mesh->area;
      worst = std::max(worst, std::sqrt(ofSheets[slab.sheet]) / stretchTolerance(mesh.membrane));
    }
    auto& rate = step.state.memory.get<PassRate>();
    rate.adapt(worst, last.passSeconds, seconds_);
    passes = rate.passesIn(seconds_);
  }
  const float scale = setPassSeconds(last.memory, seconds_ / static_cast<float>(passes));
  for (float& error : errors_) error *= scale;
  hotSpots_.choose(batches_, errors_, last.memory.extraSweeps);
  return passes;
}

// Every pass takes the same order, so that loaded cloth can stand quite still.
std::vector<TriangleId> MeshSolver::solve(Step& step, Field3& displacement) {
  StageTimer timer(step.report, Stage::Bending);
  batches_.update(step.model);
  const int passes = choosePasses(step);
  step.report.evaluations += passes;
  const MeshSubstep substep = substepOf(step);
  placeBase(substep);
  bendAtBase(substep);
  timer.moveOnTo(Stage::Forces);
  addOuterLoads(substep);
  timer.moveOnTo(Stage::Triangles);
  measureChords(substep);
  gaps_.clear();
  for (const Stitch& stitch : stitches_) {
    const float allowed = allowedGap(step.model, step.state, stitch, step.time(), step.time() + seconds_);
    gaps_.emplace_back(std::max(glm::length(gapOf(stitch, step.state.position)), allowed), allowed);
  }
  for (int pass = 0; pass < passes; ++pass) {
    coast(substep);
    pullChords(substep);
    relaxTriangles(substep);
    hotSpots_.relax(substep);
    pullStitches(step.model, static_cast<float>(pass + 1) / static_cast<float>(passes));
  }
  timer.moveOnTo(Stage::Advance);
  for (const std::vector<int>& sheets : balloons_) cancelSpin(substep, sheets);
  collectMotion(substep, displacement);
  return findOverloaded(substep);
}

void MeshSolver::pullStitches(const Model& model, float elapsed) {
  const Records& base = particles_.base;
  Records& offset = particles_.offset;
  for (std::size_t index = 0; index < stitches_.size(); ++index) {
    const auto [particle, from, to, share, startGap] = stitches_[index];
    const auto towards = [&, own = particle](int other) {
      return (base[other] - base[own]) + (offset[other] - offset[own]);
    };
    const float own = model.inverseMass[particle];
    const float first = model.inverseMass[from] * (1 - share);
    const float second = model.inverseMass[to] * share;
    const Float4 gap = (towards(from) * (1 - share) + towards(to) * share) * Float4{1, 1, 1, 0};
    const Float4 pull = pullOfStitch(gap, glm::mix(gaps_[index].x, gaps_[index].y, elapsed),
                                     own + first * (1 - share) + second * share);
    offset[particle] += pull * own;
    offset[from] -= pull * first;
    offset[to] -= pull * second;
  }
}

void MeshSolver::endStep(Step& step) {
  const MeshSubstep substep = substepOf(step);
  substep.memory.membraneEnergy = membraneEnergy(substep);
  if (ForceGauge* gauge = step.pinGauge()) reportPinPulls(substep, *gauge);
}

}  // namespace cloth
