#include "physics/dressing/dresser.hpp"

#include <cmath>

#include "physics/dressing/fitting.hpp"
#include "physics/dressing/schedule.hpp"

namespace cloth {
namespace {

/// 1/s. As a dresser's hands would, this lets a garment down slowly, so that it is not left swinging.
static const double kSettlingDrag = std::getenv("kSettlingDrag") ? std::atof(std::getenv("kSettlingDrag")) : 10;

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
    fitting_->advance(scene, step);
  } else {
    fitting_.reset();
    integrator.advance(step);
    slowGarments(step.state, seconds);
  }
  *dressedFor += seconds;
  if (*dressedFor > kSettledAt - seconds / 2) dressedFor.reset();
}

}  // namespace cloth
