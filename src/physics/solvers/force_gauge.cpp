#include "physics/solvers/force_gauge.hpp"

#include <glm/geometric.hpp>
#include <limits>

#include "geometry/disjoint_sets.hpp"
#include "physics/collision/response/contact_impulses.hpp"
#include "physics/forces/forces.hpp"

namespace cloth {
namespace {

using ForceMap = std::map<int, glm::dvec3>;

/// Means over a step, in newtons.
struct GaugeReadings {
  struct OfPin {
    int slot = 0;
    glm::dvec3 pull{0};     ///< of the stresses, less what accelerates its own particle
    glm::dvec3 contact{0};  ///< of what touches it
  };
  std::vector<OfPin> pins;
  std::vector<glm::dvec3> unspent;  ///< by sheet: the force of contact, less the rate of change of momentum
  ForceMap obstacles;

  std::size_t bytes() const { return (pins.size() + unspent.size() + obstacles.size()) * sizeof(OfPin); }
  void archive(Archive& archive) { archive(pins, unspent, obstacles); }
};

float massOfSlot(const Model& model, int slot) {
  const SheetModel& sheet = model.sheetAt(slot);
  const glm::ivec2 at = sheet.grid.coordinates(slot);
  return sheet.mass(at.x, at.y);
}

/// The sum of mass times valueAt(slot), over the particles of a sheet that are free to move.
template <typename ValueAt>
glm::dvec3 sumByMass(const Model& model, const SheetModel& sheet, const ValueAt& valueAt) {
  glm::dvec3 sum(0);
  for (int v = 0; v < sheet.grid.sizeV; ++v) {
    for (int slot = sheet.grid.at(0, v); slot < sheet.grid.at(sheet.grid.sizeU, v); ++slot) {
      if (model.inverseMass[slot] > 0) sum += valueAt(slot) * (1 / model.inverseMass[slot]);
    }
  }
  return sum;
}

glm::dvec3 valueIn(const ForceMap& forces, int key) {
  const auto found = forces.find(key);
  return found == forces.end() ? glm::dvec3(0) : found->second;
}

/// Makes the forces add up to `total`. The larger ones take more of the difference.
void balanceForces(ForceMap& forces, glm::dvec3 total) {
  const auto weightOf = [](glm::dvec3 force) { return glm::length(force) + 1e-30; };
  double weights = 0;
  for (const auto& [key, force] : forces) {
    weights += weightOf(force);
    total -= force;
  }
  for (auto& [key, force] : forces) force += total * (weightOf(force) / weights);
}

Field3 accelerationsIn(const World& world, const Model& model, const State& state) {
  Surroundings surroundings;
  surroundings.update(world, model, state);
  MeshLoads loads;
  Field3 accelerations;
  accelerations.fit(state.slots());
  const Update update{&accelerations, nullptr, 1, Update::kAcceleration};
  evaluateForces({model, surroundings, state.links, loads}, {state.position, state.velocity},
                 std::numeric_limits<float>::max(), {&update, 1});
  return accelerations;
}

}  // namespace

ForceGauge::ForceGauge() : contact_(std::make_unique<ContactImpulses>()) {}
ForceGauge::~ForceGauge() = default;

void ForceGauge::beginStep(const State& state) {
  startVelocity_ = state.velocity;
  contact_->clear(state.slots());
  pulls_.clear();
}

void ForceGauge::endStep(const Model& model, double seconds, State& state) const {
  GaugeReadings readings{{}, {}, contact_->onObstacles};
  const auto change = [&](int slot) { return state.velocity[slot] - startVelocity_[slot]; };
  glm::dvec3 onCloth(0);
  for (const SheetModel& sheet : model.sheets) {
    const glm::dvec3 ofContact = sumByMass(model, sheet, [&](int slot) { return contact_->gained[slot]; });
    onCloth += ofContact;
    readings.unspent.push_back((ofContact - sumByMass(model, sheet, change)) / seconds);
  }
  for (const auto& [slot, pin] : state.pins) {
    const glm::dvec3 inertia = glm::dvec3(change(slot) * massOfSlot(model, slot)) / seconds;
    const glm::dvec3 ofContact = valueIn(contact_->onPins, slot);
    onCloth += ofContact;
    readings.unspent[model.sheetOf(slot)] -= inertia;
    readings.pins.push_back({slot, valueIn(pulls_, slot) - inertia, ofContact / seconds});
  }
  balanceForces(readings.obstacles, -onCloth);
  for (auto& [number, force] : readings.obstacles) force /= seconds;
  state.memory.get<GaugeReadings>() = std::move(readings);
}

std::map<int, glm::dvec3> forcesOnPins(const World& world, const Model& model, const State& state) {
  const auto* readings = state.memory.find<GaugeReadings>();
  if (readings == nullptr || readings->pins.empty()) return {};
  // With no pins, the cloth's own forces cancel, and what is left is gravity, the air and pressure.
  Model loose = model;
  for (const auto& [slot, pin] : state.pins) loose.inverseMass[slot] = 1 / massOfSlot(model, slot);
  const Field3 accelerations = accelerationsIn(world, loose, state);

  DisjointSets sewn(model.sheets.size());
  for (const Stitch& stitch : state.stitches ? std::span(*state.stitches) : std::span<const Stitch>())
    sewn.join(model.sheetOf(stitch.particle), model.sheetOf(stitch.from));
  std::vector<glm::dvec3> totals(model.sheets.size(), glm::dvec3(0));
  for (int sheet = 0; sheet < std::ssize(model.sheets); ++sheet) {
    totals[sewn.find(sheet)] +=
        readings->unspent[sheet] +
        sumByMass(loose, model.sheets[sheet], [&](int slot) { return accelerations[slot]; });
  }

  std::vector<ForceMap> ofPieces(model.sheets.size());
  for (const GaugeReadings::OfPin& pin : readings->pins) {
    const glm::dvec3 perMass =
        world.movement == Movement::Fast ? world.gravity : glm::dvec3(accelerations[pin.slot]);
    ofPieces[sewn.find(model.sheetOf(pin.slot))][pin.slot] =
        pin.pull + perMass * double{massOfSlot(model, pin.slot)};
  }
  ForceMap forces;
  for (std::size_t piece = 0; piece < ofPieces.size(); ++piece) {
    balanceForces(ofPieces[piece], totals[piece]);
    forces.merge(ofPieces[piece]);
  }
  for (const GaugeReadings::OfPin& pin : readings->pins) forces[pin.slot] += pin.contact;
  return forces;
}

std::vector<glm::dvec3> forcesOnObstacles(const State& state) {
  std::vector<glm::dvec3> forces(state.obstacles.size(), glm::dvec3(0));
  if (const auto* readings = state.memory.find<GaugeReadings>()) {
    for (const auto& [number, force] : readings->obstacles) forces[number] = force;
  }
  return forces;
}

}  // namespace cloth
