// The fail-safe. Particles whose contacts could not be settled move as one for the substep, and what moves as
// one cannot pass through itself (Bridson, Fedkiw and Anderson 2002).
#pragma once

#include <map>
#include <span>
#include <vector>

#include "physics/collision/touch_solver.hpp"

namespace cloth {

class ImpactZones {
 public:
  void clear();
  bool empty() const { return members_.empty(); }

  /// Joins the particles of each touch, and ties them to its obstacle. Returns whether that is anything new.
  bool absorb(std::span<const TouchGroup> groups);
  /// Ties the zones that solids have had to push hard to those solids.
  void tieToSolids(const SolidContact& solids, const Tiles& tiles);
  /// Gives each zone's particles their shared motion.
  void apply(const ClothMotion& cloth, Tiles& tiles);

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
