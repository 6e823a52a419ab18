#include "physics/solvers/blow_up.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "physics/constants.hpp"
#include "physics/forces/energy.hpp"

namespace cloth {
namespace {

/// The factor by which the energy has grown beyond its supply, since the cloth became suspect.
struct EnergyGrowth {
  double factor = 1;
  std::size_t bytes() const { return sizeof(*this); }
};

/// The diameter of the largest sheet at rest.
double sheetSize(const Model& model) {
  float size = 0;
  for (const SheetModel& sheet : model.sheets) size = std::max(size, sheet.diameter);
  return size;
}

double energyPerMass(const Model& model, const State& state) {
  const ClothSums sums = sumOverCloth(model, state, glm::dvec3(0), nullptr);
  return (sums.kinetic + sums.elastic + sums.membrane) / sums.mass;
}

}  // namespace

BlowUpCheck::BlowUpCheck(const Scene& scene, const Model& model, const State& state)
    : scene_(scene), model_(model), start_(linkExtremesOf(model, state)) {
  // Cloth that is stretched but calm is spared the cost of the sums.
  if (start_.stretch > kSuspectStretch && start_.strainRate * scene.world.timeStep > 1)
    startEnergy_ = energyPerMass(model, state);
}

bool BlowUpCheck::blewUp(const Extent& extent, State& state) const {
  if (!extent.finite || hasBurst(extent, state)) return true;
  double& growth = state.memory.get<EnergyGrowth>().factor;
  const double ofStep = startEnergy_ ? unexplainedGrowth(state) : 0;
  growth = std::max(growth * std::min(ofStep, kMostGrowthOfStep), 1.0);
  return growth > kBlowUpGrowth || ofStep > kViolentGrowth;
}

BlowUpCheck::Drive BlowUpCheck::drive(const State& state) const {
  const World& world = scene_.world;
  Drive drive{0, glm::length(world.gravity)};
  const double wind =
      glm::length(world.windDirection) * std::abs(world.windPower) + std::abs(world.gustPower);
  if (world.air > 0) {
    drive.speed = wind;
  } else {
    drive.acceleration += wind * std::ranges::max(model_.inverseMass);
  }
  for (const auto& [slot, pin] : state.pins)
    drive.speed = std::max(drive.speed, double(glm::length(state.velocity[slot])));
  for (std::size_t index = 0; index < state.obstacles.size(); ++index) {
    if (scene_.obstacles[index].removed) continue;
    const ObstaclePose& from = state.obstacles[index];
    const ObstaclePose to = poseAt(scene_.obstacles[index], from.age + world.timeStep);
    const double radius =
        glm::distance(from.centre, state.origin) + (kFarFromOrigin + 1) * (sheetSize(model_) + start_.length);
    const double travel =
        glm::distance(from.centre, to.centre) + 2 * glm::length(to.rotation - from.rotation) * radius;
    drive.speed = std::max(drive.speed, travel / world.timeStep);
  }
  return drive;
}

/// Whether a link has become far longer, in this one step, than anything could have pulled it.
bool BlowUpCheck::hasBurst(const Extent& extent, const State& state) const {
  const double seconds = scene_.world.timeStep;
  const double unaided = sheetSize(model_) + start_.length + start_.speed * seconds;
  if (extent.diagonal() <= kBurstLength * unaided) return false;
  const double longest = linkExtremesOf(model_, state).length;
  if (longest <= kBurstLength * unaided) return false;
  const auto [speed, acceleration] = drive(state);
  return longest > kBurstLength * (unaided + (speed + acceleration * seconds) * seconds);
}

/// The energy after this step, over the most that it could soundly be. As a speed, √(2 E / m), it rises no
/// faster than the acceleration; and what pushes the cloth gives it its own speed, and winds up its springs.
double BlowUpCheck::unexplainedGrowth(const State& state) const {
  const double seconds = scene_.world.timeStep;
  double frequency = 0;
  for (const SheetModel& sheet : model_.sheets)
    frequency = std::max(frequency, std::sqrt(fastestVibrationOf(sheet).squaredFrequency));
  const auto [speed, acceleration] = drive(state);
  const double most =
      std::sqrt(2 * *startEnergy_) + acceleration * seconds + speed * (1 + frequency * seconds);
  return 2 * energyPerMass(model_, state) / (most * most);
}

}  // namespace cloth
