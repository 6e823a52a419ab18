#include "physics/dressing/dresser.hpp"

#include <cmath>

#include "physics/dressing/fitting.hpp"
#include "physics/dressing/letting_out.hpp"
#include "physics/dressing/schedule.hpp"

namespace cloth {
namespace {

/// 1/s. As a dresser's hands would, this lets a garment down slowly, so that it is not left swinging.
static const double kSettlingDrag = std::getenv("kSettlingDrag") ? std::atof(std::getenv("kSettlingDrag")) : 10;

/// Seconds after the fitting at which garments are let out again, as tension spreads and they slide into place.
constexpr std::array kLettingOutTimes{2 / 60.0, 5 / 60.0, 9 / 60.0, 15 / 60.0, 24 / 60.0, 36 / 60.0};
/// Strain. The toile is stretched this much by its weight and its margin, which says nothing of the fit.
static const float kStretchOfToile = std::getenv("kStretchOfToile") ? float(std::atof(std::getenv("kStretchOfToile"))) : 0.03F;

void slowGarments(State& state, double seconds) {
  const auto kept = static_cast<float>(std::exp(-kSettlingDrag * seconds));
  for (std::size_t sheet = 0; sheet < state.meshes.size(); ++sheet) {
    if (!state.meshes[sheet].startsFlat) continue;
    const Grid& grid = state.grids[sheet];
    for (int slot = grid.first; slot < grid.at(0, grid.sizeV); ++slot) state.velocity.set(slot, state.velocity[slot] * kept);
  }
}

}  // namespace

void Dresser::advance(const Scene& scene, Step& step, Integrator& integrator) {
  std::optional<double>& dressedFor = step.state.dressedFor;
  const double seconds = step.world.timeStep;
  if (!dressedFor || step.world.movement == Movement::Null) return integrator.advance(step);
  if (*dressedFor < kFilledAt - seconds / 2) {
    if (!fitting_) fitting_ = std::make_shared<Fitting>(scene, step.state);
    fitting_->advance(scene, figure_.now(scene, step.state), step);
  } else {
    settle(scene, step, integrator);
  }
  *dressedFor += seconds;
  if (*dressedFor < kSettledAt - seconds / 2) return;
  dressedFor.reset();
  *this = {};
}

void Dresser::settle(const Scene& scene, Step& step, Integrator& integrator) {
  State& state = step.state;
  const double seconds = step.world.timeStep;
  const double since = *state.dressedFor - kFilledAt;
  const auto isDue = [&](double time) { return std::abs(since - time + 1e-6) < seconds / 2; };
  if (isDue(0) || std::ranges::any_of(kLettingOutTimes, isDue)) {
    for (int sheet = 0; sheet < std::ssize(scene.sheets); ++sheet) {
      const bool wasFitted = state.meshes[sheet].startsFlat;
      if (scene.sheets[sheet].kind() != SheetKind::Pattern || !(wasFitted || isDue(0))) continue;
      letOut(sheet, *figure_.now(scene, state), step.model, wasFitted && isDue(0) ? kStretchOfToile : 0, state);
    }
    step.updateModel();
  }
  integrator.advance(step);
  slowGarments(state, seconds);
}

}  // namespace cloth
