#include "physics/solvers/sleep.hpp"

#include <algorithm>

#include "physics/constants.hpp"
#include "physics/model/field_math.hpp"
#include "scene/obstacle_motion.hpp"

namespace cloth {
namespace {

/// All that an edit can change of an obstacle, but for removing it.
struct ObstaclePlace {
  int number = 0;
  glm::dvec3 place{0};
  glm::dvec3 turnDegrees{0};
  bool operator==(const ObstaclePlace&) const = default;
};

/// All that decides where cloth rests.
struct Conditions {
  World world;
  std::vector<Mechanics> sheets;
  std::vector<ObstaclePlace> obstacles;  ///< those that are near
  std::uint64_t topology = 0;
  std::uint64_t pinning = 0;
  glm::dvec3 origin{0};
  bool operator==(const Conditions&) const = default;
  void archive(Archive& archive) { archive(world, sheets, obstacles, topology, pinning, origin); }
};

/// Where the cloth was when it began to keep still.
struct Stillness {
  Conditions conditions;
  Bounds region;
  Field3 position;

  void archive(Archive& archive) { archive(conditions, region, position); }
};

struct SleepMemory {
  std::shared_ptr<const Stillness> since;
  double seconds = 0;

  bool isAsleep() const { return seconds >= kStillSeconds; }
  std::size_t bytes() const {
    return sizeof(*this) + (since ? since->position.size() * sizeof(glm::vec3) : 0);
  }
  void archive(Archive& archive) { archive(since, seconds); }
};

World physicsOf(const World& world) {
  World physics;
  physics.timeStep = world.timeStep;
  physics.gravity = world.gravity;
  physics.substeps = world.substeps;
  physics.friction = world.friction;
  physics.selfCollision = world.selfCollision;
  physics.drag = world.drag;
  physics.viscosity = world.viscosity;
  physics.air = world.air;
  return physics;
}

/// None if wind, a pin or an obstacle in the region stirs the cloth.
std::optional<Conditions> calmConditions(const Scene& scene, Collision& collision, const State& state,
                                         const Bounds& region) {
  const World& world = scene.world;
  if (world.movement != Movement::Fast || world.windPower != 0 || world.gustPower != 0) return std::nullopt;
  for (const auto& [slot, pin] : state.pins) {
    if (state.velocity[slot] != glm::vec3(0)) return std::nullopt;
  }
  Conditions conditions{physicsOf(world), {}, {}, state.topology, state.pinning, state.origin};
  for (const Sheet& sheet : scene.sheets) conditions.sheets.push_back(sheet.mechanics);
  for (const int number : collision.obstaclesIn(region)) {
    const Obstacle& obstacle = scene.obstacles[number];
    if (movesByItself(obstacle, state.obstacles[number].age, world.timeStep)) return std::nullopt;
    conditions.obstacles.push_back({number, obstacle.place, obstacle.turnDegrees});
  }
  return conditions;
}

/// How far particles may stray, and still count as keeping still.
float restTolerance(const Scene& scene, const Model& model, bool isInContact) {
  // Without weight, nothing tells rest from a slow drift.
  double length = glm::length(scene.world.gravity) * kStillSeconds * kStillSeconds / 2;
  for (const SheetModel& sheet : model.sheets)
    length = std::min<double>(
        length, sheet.mesh ? sheet.diameter : glm::length(sheet.spacing * glm::vec2(sheet.grid.size())));
  return static_cast<float>(length) * (isInContact ? kRestInContact : kRestInAir);
}

/// Whether vectorOf(slot) is within `length` for the particles as a root mean square, and not far beyond for
/// any.
template <typename VectorOf>
bool areWithin(const State& state, float length, const VectorOf& vectorOf) {
  double excess = 0;
  for (int slot = 0; slot < std::ssize(state.links); ++slot) {
    if (!state.links[slot].exists()) continue;
    const glm::vec3 vector = vectorOf(slot);
    if (!(glm::length(vector) <= kRestOfOne * length)) return false;
    excess += glm::dot(vector, vector) - length * length;
  }
  return excess <= 0;
}

Bounds regionAround(const Scene& scene, const Model& model, const State& state) {
  double margin = 0;
  for (const Sheet& sheet : scene.sheets)
    margin = std::max(margin, sheet.thickness() + sheet.finestSpacing());
  const Extent extent = extentOf(model, state);
  return Bounds{toFloat4(extent.low), toFloat4(extent.high)}.grown(static_cast<float>(margin));
}

}  // namespace

bool sleepsOn(const Scene& scene, Collision& collision, State& state) {
  auto& memory = state.memory.get<SleepMemory>();
  if (memory.since &&
      calmConditions(scene, collision, state, memory.since->region) != memory.since->conditions)
    memory = {};
  return memory.isAsleep();
}

void watchForRest(const Scene& scene, const Model& model, Collision& collision, State& state) {
  auto& memory = state.memory.get<SleepMemory>();
  const float tolerance = restTolerance(scene, model, collision.hasContacts());
  const auto strayed = [&](int slot) { return state.position[slot] - memory.since->position[slot]; };
  if (memory.since && areWithin(state, tolerance, strayed)) {
    memory.seconds += scene.world.timeStep;
    if (memory.isAsleep()) combine(model, state.velocity, {{0, &state.velocity}});
    return;
  }
  memory = {};
  const auto perStep = [&](int slot) {
    return state.velocity[slot] * static_cast<float>(scene.world.timeStep);
  };
  if (!areWithin(state, tolerance, perStep)) return;
  const Bounds region = regionAround(scene, model, state);
  if (auto conditions = calmConditions(scene, collision, state, region))
    memory.since = std::make_shared<Stillness>(Stillness{std::move(*conditions), region, state.position});
}

}  // namespace cloth
