#include "physics/solvers/step.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "physics/constants.hpp"
#include "physics/constraints/seams.hpp"
#include "physics/forces/pressure.hpp"
#include "physics/model/field_math.hpp"
#include "physics/model/particle_actions.hpp"
#include "physics/model/riding_pins.hpp"
#include "physics/solvers/sleep.hpp"
#include "scene/obstacle_motion.hpp"

namespace cloth {
namespace {

/// Gives each pin the velocity that takes it to its target in one step.
void aimPins(State& state, double seconds) {
  for (const auto& [slot, pin] : state.pins) {
    const glm::vec3 target = pin.target() - state.origin;
    state.velocity.set(slot, (target - state.position[slot]) / static_cast<float>(seconds));
  }
}

void moveOriginTo(const Extent& extent, const Model& model, State& state) {
  const glm::dvec3 centre = extent.centre();
  const double size = extent.diagonal() + model.sheets[0].finestSpacing;
  if (!extent.finite || glm::length(centre) <= kFarFromOrigin * size) return;
  for (const Grid& grid : state.grids) {
    Selection{}.forEach(grid.size(), [&](int u, int v) {
      state.setWorldPosition(grid.at(u, v), state.worldPosition(grid.at(u, v)) - centre);
    });
  }
  state.origin += centre;
}

}  // namespace

Step::Step(const Scene& scene, State& state, Workspace& workspace, StepReport& report)
    : world(scene.world),
      model(workspace.model),
      surroundings(workspace.surroundings),
      state(state),
      report(report),
      scene_(scene),
      workspace_(workspace) {
  {
    const StageTimer timer(report, Stage::Prepare);
    if (workspace.gauge) workspace.gauge->beginStep(state);
    if (world.blowAway > 0 && std::abs(world.windPower) > world.blowAway) releaseAllPins(state);
    if (world.movement != Movement::Null) {
      carryPins(scene, state);
      aimPins(state, world.timeStep);
    }
    breakBareEdges(state);
    workspace.model.update(scene, state);
    workspace.surroundings.update(world, model, state);
    blowUpCheck_.emplace(scene, model, state);
  }
  const StageTimer timer(report, Stage::Contact);
  canTouch_ = workspace.collision.beginStep(scene, model, state,
                                            workspace.gauge ? &workspace.gauge->contact() : nullptr);
  state.frays = canTouch_;
  report.slept = sleepsOn(scene, workspace.collision, state);
}

void Step::evaluate(Phase at, float explicitStep, std::span<const Update> updates) {
  const StageTimer timer(report, Stage::Forces);
  ++report.evaluations;
  const float maxAirRate = explicitStep > 0 ? 1 / explicitStep : std::numeric_limits<float>::max();
  evaluateForces(forceContext(), at, maxAirRate, updates);
}

void Step::commit(Motion& motion, double seconds) {
  {
    const StageTimer timer(report, Stage::Limit);
    workspace_.limiter.limit(model, state, motion.displacement, motion.velocity, static_cast<float>(seconds));
  }
  std::swap(state.velocity, motion.velocity);
  finishSubstep(motion.displacement, seconds);
}

void Step::finishSubstep(Field3& displacement, double seconds, const KnownStrain* strain) {
  if (state.stitches) {
    const StageTimer timer(report, Stage::Limit);
    closeSeams(model, surroundings.gravity, time(), time() + seconds, state, displacement);
  }
  const double begin = elapsed_ / world.timeStep;
  elapsed_ += seconds;
  if (canTouch_) {
    const StageTimer timer(report, Stage::Contact);
    const double end = std::min(elapsed_ / world.timeStep, 1.0);
    workspace_.collision.resolve({static_cast<float>(seconds), begin, end, displacement});
  }
  const StageTimer timer(report, Stage::Advance);
  addDisplacement(model, displacement, state);
  const std::uint64_t whole = state.topology;
  tear(strain);
  if (state.topology != whole) breakBareEdges(state);
  workspace_.model.updateElements(state);
  ++report.substeps;
}

void Step::tear(const KnownStrain* strain) {
  tearLinks(model, strain != nullptr ? strain->ofLinks : nullptr, state);
  if (strain != nullptr) {
    for (const TriangleId id : strain->overloaded)
      tearIfOverstretched(*model.sheets[id.sheet].mesh, id, state);
    return;
  }
  for (int sheet = 0; sheet < std::ssize(model.sheets); ++sheet) {
    const MeshModel* mesh = model.sheets[sheet].mesh.get();
    if (mesh == nullptr || mesh->membrane.breakingRatio == 0) continue;
    for (int triangle = 0; triangle < std::ssize(mesh->triangles); ++triangle)
      tearIfOverstretched(*mesh, {sheet, triangle}, state);
  }
}

bool Step::finish() {
  const StageTimer timer(report, Stage::Advance);
  if (report.substeps > 0) {
    for (const auto& [slot, pin] : state.pins) state.setWorldPosition(slot, pin.target());
  }
  report.overcrowded = workspace_.collision.isOvercrowded();
  if (report.overcrowded) return false;
  const Extent extent = extentOf(model, state);
  if (blowUpCheck_->blewUp(extent, state)) return false;
  if (report.substeps > 0) {
    if (workspace_.gauge) workspace_.gauge->endStep(model, world.timeStep, state);
    report.limitGaveWay = workspace_.limiter.review(model, workspace_.collision.hasContacts(), state);
    leakAir(model, world.timeStep, state);
    // A garment is held back while it is put on, so it must keep still by itself afterwards.
    if (!state.dressedFor) watchForRest(scene_, model, workspace_.collision, state);
  }
  if (report.substeps > 0 || report.slept) {
    for (std::size_t index = 0; index < state.obstacles.size(); ++index) {
      state.obstacles[index] = poseAt(scene_.obstacles[index], state.obstacles[index].age + world.timeStep);
    }
  }
  state.gustDrift += gustVelocity(world) * world.timeStep;
  state.time += world.timeStep;
  ++state.step;
  moveOriginTo(extent, model, state);
  return true;
}

bool anyObstacleMoves(const Scene& scene, const State& state) {
  for (std::size_t number = 0; number < scene.obstacles.size(); ++number) {
    const Obstacle& obstacle = scene.obstacles[number];
    if (!obstacle.removed && movesByItself(obstacle, state.obstacles[number].age, scene.world.timeStep))
      return true;
  }
  return false;
}

void followCloth(const Model& model, State& state) { moveOriginTo(extentOf(model, state), model, state); }

}  // namespace cloth
