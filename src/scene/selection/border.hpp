#pragma once

#include "scene/sheet.hpp"

namespace cloth {

/// Two particles, in the order in which they follow each other round their face, anticlockwise from the
/// front.
using BorderEdge = std::array<int, 2>;

/// The edges that have one face only, before any hole or cut. A grid of one row is all border.
std::vector<BorderEdge> borderOf(const Sheet& sheet);

}  // namespace cloth
