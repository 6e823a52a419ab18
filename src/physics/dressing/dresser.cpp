#include "physics/dressing/dresser.hpp"

#include <cmath>

#include "physics/dressing/fitting.hpp"
#include "physics/dressing/letting_out.hpp"
#include "physics/dressing/misfits.hpp"
#include "physics/model/dressing_schedule.hpp"

namespace cloth {
namespace {

/// 1/s. As a dresser's hands would, this lets a garment down slowly, so that it is not left swinging. More
/// would hold back the folds that have yet to fall.
constexpr double kSettlingDrag = 3.5;
/// Steps that a garment may settle by, besides each that the clock counts. Most need few, so the number rises
/// to this only at the end.
constexpr double kMostHurriedSteps = 8;
/// m/s, and a share of the particles. It has settled when no more than those are faster.
constexpr double kSettledSpeed = 1.5e-3;
constexpr double kRestlessShare = 0.01;
/// Seconds after the fitting at which garments are let out again, as tension spreads and they slide into
/// place.
constexpr std::array kLettingOutTimes{1 / 60.0,  3 / 60.0,  6 / 60.0,  12 / 60.0, 20 / 60.0,
                                      32 / 60.0, 50 / 60.0, 64 / 60.0, 76 / 60.0};
/// Strain. The toile is stretched this much by its weight and its margin, which says nothing of the fit.
constexpr float kStretchOfToile = 0.03F;

/// True of the one step whose clock is nearest to `time`.
bool hasJustCome(double time, double clock, const World& world) {
  return clock - time >= -world.timeStep / 2 && clock - time < world.timeStep / 2;
}

/// Whether steps that the clock does not count would hurry nothing but garments that are still settling.
bool mayHurry(const Scene& scene, const State& state) {
  const World& world = scene.world;
  // The other integrators take far too long over a step as it is.
  if (world.movement != Movement::Fast || world.windPower != 0 || world.gustPower != 0 ||
      !std::ranges::all_of(state.meshes, &MeshState::startsFlat))
    return false;
  if (anyObstacleMoves(scene, state)) return false;
  int restless = 0;
  for (int slot = 0; slot < state.slots(); ++slot)
    restless += int{glm::length(state.velocity[slot]) > kSettledSpeed};
  return restless > kRestlessShare * double(state.particles());
}

bool settle(const Scene& scene, State& state, Workspace& workspace, Integrator& integrator,
            StepReport& report) {
  Step step(scene, state, workspace, report);
  integrator.advance(step);
  const auto kept = static_cast<float>(std::exp(-kSettlingDrag * scene.world.timeStep));
  for (std::size_t sheet = 0; sheet < state.meshes.size(); ++sheet) {
    if (!state.meshes[sheet].startsFlat) continue;
    const Grid& grid = state.grids[sheet];
    for (int slot = grid.first; slot < grid.endSlot(); ++slot)
      state.velocity.set(slot, state.velocity[slot] * kept);
  }
  return step.finish();
}

}  // namespace

bool Dresser::advance(const Scene& scene, State& state, Workspace& workspace, Integrator& integrator,
                      StepReport& report) {
  const double seconds = scene.world.timeStep;
  if (*state.dressedFor < kFilledAt - seconds / 2) {
    if (!fitting_) fitting_ = std::make_shared<Fitting>(scene, state);
    Step step(scene, state, workspace, report);
    fitting_->advance(scene, figure_.now(scene, state), step);
    if (!step.finish()) return false;
  } else {
    letOutIfDue(scene, state, workspace);
    const double progress = (*state.dressedFor - kFilledAt) / (kSettledAt - kFilledAt);
    for (int count = 0; count < kMostHurriedSteps * progress * progress && mayHurry(scene, state); ++count) {
      const auto clock = std::tuple(state.step, state.time, state.obstacles);
      if (!settle(scene, state, workspace, integrator, report)) return false;
      std::tie(state.step, state.time, state.obstacles) = clock;
    }
    if (!settle(scene, state, workspace, integrator, report)) return false;
  }
  *state.dressedFor += seconds;
  if (*state.dressedFor < kSettledAt - seconds / 2) return true;
  state.dressedFor.reset();
  fitting_.reset();
  report.warnings = misfitsOf(scene, state, *figure_.now(scene, state), workspace.collision.tangledSlots());
  return true;
}

void Dresser::lookOver(const Scene& scene, const State& state, const Workspace& workspace,
                       StepReport& report) {
  if (!hasJustCome(kLookedOverAt, state.time, scene.world) ||
      std::ranges::none_of(state.meshes, &MeshState::startsFlat) || state.dressedFor)
    return;
  report.warnings = misfitsOf(scene, state, *figure_.now(scene, state), workspace.collision.tangledSlots());
  figure_ = {};
}

// A saved pose has settled already, and is let out just once.
void Dresser::letOutIfDue(const Scene& scene, State& state, Workspace& workspace) {
  const double since = *state.dressedFor - kFilledAt;
  const auto isDue = [&](double time) { return hasJustCome(time, since, scene.world); };
  if (!isDue(0) && std::ranges::none_of(kLettingOutTimes, isDue)) return;
  workspace.model.update(scene, state);
  for (int sheet = 0; sheet < std::ssize(scene.sheets); ++sheet) {
    const bool wasFitted = state.meshes[sheet].startsFlat;
    if (scene.sheets[sheet].kind() == SheetKind::Pattern && (wasFitted || isDue(0)))
      letOut(sheet, *figure_.now(scene, state), workspace.model, wasFitted && isDue(0) ? kStretchOfToile : 0,
             state);
  }
}

}  // namespace cloth
