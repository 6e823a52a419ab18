#include "physics/collision/response/contact_impulses.hpp"

namespace cloth {

void ContactImpulses::clear(int slots) {
  gained.reset(slots);
  onObstacles.clear();
  onPins.clear();
}

void ContactImpulses::add(std::span<const Contact> contacts, const ClothMotion& substep, float seconds) {
  const float perSquare = seconds / (substep.seconds * substep.seconds);
  auto obstacle = onObstacles.end();  // contacts come in runs of one collider
  for (const Contact& contact : contacts) {
    const bool isWithObstacle = contact.collider != kNoCollider;
    if (isWithObstacle && (obstacle == onObstacles.end() || obstacle->first != contact.collider))
      obstacle = onObstacles.try_emplace(contact.collider, 0.0).first;
    if (!(contact.push > 0)) continue;

    const auto yield = [&](int k) { return substep.inverseMass[contact.particles[k]]; };
    const Float4 yields{yield(0), yield(1), yield(2), yield(3)};
    if (!(leastOf4(-yields * contact.weights * contact.weights) < 0)) continue;  // pins alone
    const glm::dvec3 impulse = toVec3((contact.normal * contact.push + contact.drag) *
                                      (perSquare / mobilityOf(contact.weights, yields)));
    double weight = 0;
    for (int k = 0; k < 4; ++k) {
      weight += contact.weights[k];
      if (yields[k] == 0 && contact.weights[k] != 0)
        onPins.try_emplace(contact.particles[k], 0.0).first->second += impulse * double{contact.weights[k]};
    }
    if (isWithObstacle) obstacle->second -= impulse * weight;
  }
}

}  // namespace cloth
