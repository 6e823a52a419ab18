// Particles against the convex obstacles. Each particle is settled by itself, so tiles run in parallel.
#pragma once

#include <span>
#include <vector>

#include "collider.hpp"
#include "tiles.hpp"
#include "touch.hpp"

namespace cloth {

class SolidContact {
 public:
  /// Keeps the particles of all tiles out of the solids, and measures again the tiles that this changes.
  void resolve(const ClothMotion& cloth, std::span<const Collider> colliders, Tiles& tiles);
  /// The same for some of the tiles, after their displacements have changed.
  void resolveAgain(const ClothMotion& cloth, std::span<const Collider> colliders, Tiles& tiles,
                    std::span<const int> changed);

  /// The contacts of a tile's own particles, as they were settled.
  std::span<const Touch> touches(int tile) const { return byTile_[tile].touches; }

 private:
  struct TileContacts {
    std::vector<int> colliders;
    std::vector<Touch> touches;
  };

  void findNear(std::span<const Collider> colliders, const Tiles& tiles);
  void settle(const ClothMotion& cloth, std::span<const Collider> colliders, Tiles& tiles,
              std::span<const int> chosen);

  std::vector<TileContacts> byTile_;
  std::vector<int> near_;  ///< the tiles that have colliders
  std::vector<int> moved_;
};

}  // namespace cloth
