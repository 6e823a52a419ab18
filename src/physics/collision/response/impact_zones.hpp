// Particles whose crossings could not be pushed apart move as one, and what moves as one cannot pass through
// itself (Bridson, Fedkiw and Anderson 2002).
#pragma once

#include <map>

#include "physics/collision/narrowphase/contact.hpp"

namespace cloth {

class ImpactZones {
 public:
  /// Joins the particles of each contact, and ties them to its obstacle. Returns whether that is anything
  /// new.
  bool absorb(std::span<const Contact> contacts, const ColliderSet& obstacles);
  /// Gives each zone's particles their shared motion.
  void apply(Paths& paths);

 private:
  struct Member {
    int particle;
    int parent;
    const Collider* tie = nullptr;  ///< of a zone's root
  };

  int memberOf(int particle);
  int rootOf(int member);
  bool tie(int root, const Collider* collider);

  std::map<int, int> byParticle_;
  std::vector<Member> members_;
};

}  // namespace cloth
