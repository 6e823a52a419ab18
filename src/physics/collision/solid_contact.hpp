// Particles against the convex obstacles. Each particle is settled by itself, so tiles run in parallel.
#pragma once

#include <span>
#include <vector>

#include "physics/collision/collider.hpp"
#include "physics/collision/tiles.hpp"
#include "physics/collision/touch.hpp"

namespace cloth {

class SolidContact {
 public:
  /// Keeps the particles of all tiles out of the solids.
  void resolve(const ClothMotion& cloth, std::span<const Collider> colliders, Tiles& tiles);
  /// The same for the tiles that have been corrected since.
  void resolveCorrected(const ClothMotion& cloth, std::span<const Collider> colliders, Tiles& tiles);

  /// Takes the inward velocity from the particles that end the substep on a solid.
  void stopInwardMotion(const ClothMotion& cloth, const Tiles& tiles);

  /// The contacts of a tile's own particles, as they were settled.
  std::span<SolidTouch> touches(int tile) { return byTile_[tile].touches; }
  /// A solid that pushed one of those particles by more than `depth`, or null.
  const Collider* pusherOf(int tile, int particle, float depth) const;

 private:
  struct Turn {
    const Collider* collider;
    std::size_t touchesSoFar;
  };
  struct TileContacts {
    std::vector<const Collider*> colliders;
    std::vector<SolidTouch> touches;
    std::vector<Turn> turns;
    float correction = 0;
  };

  void findNear(std::span<const Collider> colliders, const Tiles& tiles);
  void settle(const ClothMotion& cloth, Tiles& tiles, std::span<const int> chosen);

  std::vector<TileContacts> byTile_;
  std::vector<int> near_;  ///< the tiles that have colliders
  std::vector<int> moved_;
};

}  // namespace cloth
