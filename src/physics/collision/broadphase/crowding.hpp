// Cloth that is crushed into a ball has each part near every other. A search through it would take memory as
// the square of the particles, so it gives up instead.
#pragma once

#include <exception>

#include "physics/constants.hpp"

namespace cloth {

/// Thrown by a search that finds more than its bound. Collision catches it.
struct Overcrowded : std::exception {};

/// These bounds are for a search among so many clusters.
inline std::size_t mostClusterPairs(std::size_t clusters) {
  return kSpareClusterPairs + kMostPairsOfCluster * clusters;
}
inline std::size_t mostNearPairs(std::size_t clusters) {
  return kSpareNearPairs + kMostNearPairsOfCluster * clusters;
}

}  // namespace cloth
