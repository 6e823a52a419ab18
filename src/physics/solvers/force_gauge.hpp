// The forces that cloth exerts on its pins and on obstacles. A solver that corrects positions never works
// them out, so they come from two sources. The stresses and the contacts say roughly what acts on each pin
// and obstacle. The cloth's momentum says exactly what they add up to, and the difference is shared out in
// proportion.
#pragma once

#include "physics/model/model.hpp"

namespace cloth {

struct ContactImpulses;

/// Holds scratch alone. Its readings go into the State's memory, where no solver looks.
class ForceGauge {
 public:
  ForceGauge();
  ~ForceGauge();

  /// Before the pins get their velocities.
  void beginStep(const State& state);
  /// For contact to fill in.
  ContactImpulses& contact() { return *contact_; }
  /// For `fast`, whose stresses do not follow from the positions: what one of them exerts on a pin.
  void addPull(int slot, glm::dvec3 newtons) { pulls_.try_emplace(slot, 0.0).first->second += newtons; }
  /// After a step in which the cloth was moved. Cloth that sleeps keeps its last readings.
  void endStep(const Model& model, double seconds, State& state) const;

 private:
  Field3 startVelocity_;
  std::unique_ptr<ContactImpulses> contact_;
  std::map<int, glm::dvec3> pulls_;
};

/// Over the last step that a gauge watched, in newtons, by the slots that were pinned then.
std::map<int, glm::dvec3> forcesOnPins(const World& world, const Model& model, const State& state);
/// Likewise for each obstacle.
std::vector<glm::dvec3> forcesOnObstacles(const State& state);

}  // namespace cloth
