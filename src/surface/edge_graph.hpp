// Questions about paths through the cloth.
#pragma once

#include <vector>

#include "engine/topology.hpp"

namespace cloth {

/// By vertex: the first vertex of the piece that edges join it to.
std::vector<std::uint32_t> piecesOf(const Topology& topology);

/// From a particle to each vertex of its sheet, counted from the sheet's first: the length at rest of the
/// shortest path along edges and across quads. Infinite where there is none.
std::vector<float> distancesThroughCloth(const Topology& topology, int from);

}  // namespace cloth
