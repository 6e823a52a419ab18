#include "physics/solvers/mesh/pass_rate.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "physics/constants.hpp"

namespace cloth {
namespace {

/// The rate from which passes give the membrane all of its stiffness, so that more would change nothing at
/// rest.
double exactRate(const MeshModel& mesh) {
  const Membrane& membrane = mesh.membrane;
  return std::sqrt(std::max(membrane.stretch.x, membrane.stretch.y) * mesh.sharpness.sound /
                   membrane.density) /
         60;
}

/// The rate of substeps that a sheet's explicit forces need, as far as that is worth paying for.
double explicitRate(const Step& step, int index) {
  const SheetModel& sheet = step.model.sheets[index];
  const Membrane& membrane = sheet.mesh->membrane;
  const double weight = membrane.density * glm::length(step.surroundings.gravity);
  const double drapeWidth =
      kWidestDrape * std::cbrt(std::max(membrane.bend.x, membrane.bend.y) / std::max(weight, 1e-30));
  const double forDrape = std::min(kHighestDrapeWork / step.model.particles, kHighestMeshDrapeRate) *
                          std::min(std::pow(drapeWidth / sheet.diameter, 8), 1.0);
  const double ofBending = std::sqrt(sheet.mesh->squaredFrequency.sound / 2) / 60;
  const double ofPressure =
      std::sqrt(std::abs(step.surroundings.pressures[index]) / (membrane.density * sheet.finestSpacing)) / 60;
  return std::max(std::min(ofBending, std::max(forDrape, kHighestBendingRate)),
                  std::min(ofPressure, kHighestRate));
}

/// A garment's whole weight hangs on a little cloth that is in contact, which trembles at less than the full
/// rate. That keeps it from coming to rest, but does not show on a figure that moves.
double rateInContact(const Step& step) {
  constexpr double kShareOnMovingFigure = 0.5;
  double affordable = kContactRateWork / step.model.particles;
  const auto isGarment = [](const SheetModel& sheet) { return sheet.mesh && sheet.mesh->mesh->isSewn(); };
  if (std::ranges::any_of(step.model.sheets, isGarment))
    affordable =
        anyObstacleMoves(step.scene(), step.state) ? kShareOnMovingFigure * affordable : kMostRateInContact;
  return std::clamp(affordable, kLeastRateInContact, kMostRateInContact);
}

int countIn(double seconds, double rate) {
  return static_cast<int>(std::clamp(std::ceil(rate * (seconds * 60) - 1e-4), 1.0, kMostSubsteps));
}

}  // namespace

void PassRate::keepInRange(const Step& step) {
  const Model& model = step.model;
  double exact = 0;
  double least = kLeastLowestPasses;
  if (step.expectsContact()) least = kPassesInContact * rateInContact(step);
  for (const SheetModel& sheet : model.sheets) {
    if (!sheet.mesh) continue;
    exact = std::max(exact, exactRate(*sheet.mesh));
    least = std::max(least, kPassesOfSpacing * std::sqrt(2 * sheet.mesh->mesh->area) / sheet.finestSpacing);
  }
  lowest_ = std::min(std::max(std::min(kLowestPassWork / model.particles, exact), least), kHighestPasses);
  rate_ = std::max(rate_, lowest_);
}

int PassRate::substepsFor(const Step& step, int least) const {
  double rate = std::max(kLowestMeshRate, rate_ / kMostPassesOfSubstep);
  if (step.canTouch()) rate = std::max(rate, std::min(rate_ / kPassesInContact, kMostRateInContact));
  for (int sheet = 0; sheet < std::ssize(step.model.sheets); ++sheet) {
    if (step.model.sheets[sheet].mesh) rate = std::max(rate, explicitRate(step, sheet));
  }
  return std::max(least, countIn(step.world.timeStep, rate));
}

int PassRate::passesIn(double seconds) const { return countIn(seconds, rate_); }

void PassRate::adapt(double error, double passSeconds, double seconds) {
  // Errors go with the square of the pass.
  const double needed = std::min(std::sqrt(error), kRateRise) / (60 * passSeconds);
  const double sunk = std::max(rate_ * std::pow(kPassDecay, 60 * seconds), kPassSlack * needed);
  rate_ = std::clamp(std::max(needed, std::min(rate_, sunk)), lowest_, kHighestPasses);
}

}  // namespace cloth
