// Where the viewer puts a new obstacle.
#pragma once

#include "engine/frame.hpp"

namespace cloth {

/// Of the highest level plane.
std::optional<double> floorHeight(const Frame& frame);

/// Clear of the cloth, and of a size that suits it. On the floor if there is one, and beside the cloth if
/// that leaves no room below it.
Sphere roomBelowCloth(const Frame& frame);

/// Scaled and moved into the room, since a model's units are anyone's guess.
Obstacle fittedInto(const Sphere& room, const Mesh& mesh);

}  // namespace cloth
