#include "physics/solvers/mesh/mesh_solver.hpp"

#include <algorithm>
#include <cmath>

#include "physics/constraints/seams.hpp"
#include "physics/solvers/mesh/pass_rate.hpp"
#include "physics/tuning.hpp"

namespace cloth {
namespace {

MeshPlan planMesh(const MeshModel& mesh, double seconds, float limitRatio) {
  const double share = bendingLookAhead(mesh, seconds);
  const float jam = mesh.membrane.breakingRatio > 0 ? 0 : kJamRatio;
  return {.lookAhead = static_cast<float>(share * seconds),
          .stableFrequency = static_cast<float>(2 / (share * seconds * seconds)),
          .allowedRatio = mesh.membrane.limit > 0 ? limitRatio : jam};
}

void fitMemory(MeshMemory& memory, std::size_t batches, int slots, float passSeconds) {
  memory.stresses.resize(batches);
  memory.turns.resize(batches);
  memory.pull.fit(slots);
  memory.lead.fit(slots);
  const float before = std::exchange(memory.passSeconds, passSeconds);
  if (before == passSeconds || before == 0) return;
  const float scale = (passSeconds / before) * (passSeconds / before);
  for (StressBatch& batch : memory.stresses) {
    for (auto& component : batch.stress) {
      for (float& stress : component) stress *= scale;
    }
  }
}

double stretchTolerance(const Membrane& membrane) {
  if (membrane.limit == 0) return kMeshStretchTolerance;
  return std::clamp(kToleranceOfLimit * membrane.limit, kLeastStretchTolerance, kMeshStretchTolerance);
}

}  // namespace

void MeshSolver::beginStep(Step& step, double seconds, int passes) {
  const Model& model = step.model;
  seconds_ = static_cast<float>(seconds);
  passes_ = passes;
  batches_.update(model);
  fitMemory(step.state.memory.get<MeshMemory>(), batches_.stretch.size(), step.state.slots(), static_cast<float>(seconds / passes));
  for (Records* records : {&particles_.base, &particles_.offset, &particles_.previous, &particles_.coasting, &particles_.load, &particles_.normal})
    records->resize(step.state.links.size());
  faceNormals_.resize(batches_.triangleCount());
  moments_.resize(batches_.triangleCount());

  const std::vector<float> ratios = Limiter::ownRatios(model, step.state);
  plans_.assign(model.sheets.size(), {});
  longestPull_ = 0;
  for (std::size_t index = 0; index < plans_.size(); ++index) {
    const SheetModel& sheet = model.sheets[index];
    if (!sheet.mesh) continue;
    plans_[index] = planMesh(*sheet.mesh, seconds, ratios[index]);
    longestPull_ = std::max(longestPull_, kLongestPull * sheet.finestSpacing / float(passes));
  }
  stitches_.clear();
  if (!step.state.stitches) return;
  std::ranges::copy_if(*step.state.stitches, std::back_inserter(stitches_), [&](const Stitch& stitch) {
    return model.sheetAt(stitch.particle).mesh && model.sheetAt(stitch.from).mesh;
  });
}

MeshSubstep MeshSolver::substepOf(Step& step) {
  auto& memory = step.state.memory.get<MeshMemory>();
  return {step.model, step.surroundings, plans_, seconds_, memory.passSeconds, step.state, memory, batches_, particles_, faceNormals_, moments_};
}

// A pass in one direction alone would make the cloth's stiffness lopsided, which feeds vibration.
std::vector<TriangleId> MeshSolver::solve(Step& step, Field3& displacement) {
  StageTimer timer(step.report, Stage::Bending);
  batches_.update(step.model);
  const MeshSubstep substep = substepOf(step);
  placeBase(substep);
  bendAtBase(substep);
  timer.moveOnTo(Stage::Forces);
  addOuterLoads(substep);
  timer.moveOnTo(Stage::Triangles);
  for (int pass = 0; pass < passes_; ++pass) {
    const bool backwards = pass % 2 == 1;
    const float opening = seamOpening(step.time() + (pass + 1) * double(substep.passSeconds));
    coast(substep);
    if (!backwards) pullStitches(step.model, opening);
    relaxTriangles(substep, backwards);
    if (backwards) pullStitches(step.model, opening);
  }
  timer.moveOnTo(Stage::Advance);
  collectMotion(substep, displacement);
  return findOverloaded(substep);
}

void MeshSolver::pullStitches(const Model& model, float opening) {
  const Records& base = particles_.base;
  Records& offset = particles_.offset;
  for (const auto [particle, from, to, share, startGap] : stitches_) {
    const auto towards = [&, own = particle](int other) { return (base[other] - base[own]) + (offset[other] - offset[own]); };
    const float own = model.inverseMass[particle];
    const float first = model.inverseMass[from] * (1 - share);
    const float second = model.inverseMass[to] * share;
    const Float4 gap = (towards(from) * (1 - share) + towards(to) * share) * Float4{1, 1, 1, 0};
    const Float4 pull = pullOfStitch(gap, opening * startGap, longestPull_, own + first * (1 - share) + second * share);
    offset[particle] += pull * own;
    offset[from] -= pull * first;
    offset[to] -= pull * second;
  }
}

double MeshSolver::endStep(Step& step) {
  const MeshSubstep substep = substepOf(step);
  const std::vector<StressSums> sums = sumStresses(substep);
  std::vector<double> squaredErrors(plans_.size());
  substep.memory.membraneEnergy = 0;
  for (std::size_t slab = 0; slab < sums.size(); ++slab) {
    squaredErrors[batches_.slabs[slab].sheet] += sums[slab].squaredError;
    substep.memory.membraneEnergy += sums[slab].energy;
  }
  double worst = 0;
  for (std::size_t sheet = 0; sheet < plans_.size(); ++sheet) {
    if (const MeshModel* mesh = step.model.sheets[sheet].mesh.get())
      worst = std::max(worst, std::sqrt(squaredErrors[sheet] / mesh->mesh->area) / stretchTolerance(mesh->membrane));
  }
  return worst;
}

}  // namespace cloth
