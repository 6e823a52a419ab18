// What contact does over a step, for those who measure forces. It never affects the motion.
#pragma once

#include <map>

#include "physics/collision/narrowphase/contact.hpp"

namespace cloth {

struct ContactImpulses {
  /// By slot, the velocity that contact has added. This is exact.
  Field3 gained;
  /// In N·s, by number and by slot. These go by the last substep of each interval.
  std::map<int, glm::dvec3> onObstacles;
  std::map<int, glm::dvec3> onPins;

  void clear(int slots);
  /// Counts the contacts of a substep as if they had pushed so for `seconds`.
  void add(std::span<const Contact> contacts, const ClothMotion& substep, float seconds);
};

}  // namespace cloth
