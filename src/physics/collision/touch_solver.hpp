#pragma once

#include <span>
#include <vector>

#include "physics/collision/solid_contact.hpp"

namespace cloth {

/// Touches between the particles that one or two tiles read.
struct TouchGroup {
  int tile;
  int otherTile;
  std::span<Touch> touches;
};

/// Settles the touches that join several particles, one after another, along with those that hold the same
/// particles out of solids. The tiles' paths must be up to date.
class TouchSolver {
 public:
  void solve(const ClothMotion& cloth, std::span<const TouchGroup> groups, SolidContact& solids,
             Tiles& tiles);

 private:
  std::vector<int> involved_;  ///< the tiles that own the particles
};

}  // namespace cloth
