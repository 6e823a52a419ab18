// How far apart two parts of the cloth are kept. Neighbours keep less than the thickness, whether they are
// neighbours in the rest shape or across a seam.
#pragma once

#include "geometry/proximity.hpp"
#include "physics/collision/colliders/cloth_collider.hpp"

namespace cloth {

/// `points` are slots, and `clear` is that between their sheets. It is 0 for parts that do not collide at
/// all, because a seam joins them or one piece was modelled with them touching.
float reachWithinCloth(const ClothCollider& cloth, PairKind kind, const std::array<int, 4>& points,
                       const Clearances& clear);

/// Whether such parts let the edge pass through the face, which is then no tangle.
bool mayPassThrough(const ClothCollider& cloth, const std::array<int, 2>& edge,
                    const std::array<int, 3>& face);

}  // namespace cloth
