// The forces of steady contacts go on from one search to the next, and from step to step. So a single pass
// holds a stack, and friction does not creep.
#pragma once

#include "physics/collision/narrowphase/contact.hpp"

namespace cloth {

class CarriedContacts {
 public:
  /// Keeps the contacts that pushed in a substep of `seconds`.
  void keep(std::span<const Contact> contacts, float seconds);
  void clear() { carried_.clear(); }
  bool empty() const { return carried_.empty(); }

  /// Gives each new contact the push and drag of the old one that is most like it.
  void handOver(std::span<Contact> contacts, int slots, float seconds) const;

  std::size_t bytes() const { return carried_.size() * sizeof(Carried); }
  void archive(Archive& archive) { archive(carried_); }

 private:
  /// With its push and drag as accelerations.
  struct Carried {
    std::array<int, 4> particles;

    glm::vec3 normal;
    float push;
    glm::vec3 drag;
    int collider;
    bool isLedByPoint;  ///< its first particle is a point on a face
  };

  std::vector<Carried> carried_;
};

}  // namespace cloth
