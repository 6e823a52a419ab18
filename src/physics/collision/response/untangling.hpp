// Which way to move cloth that passes through cloth, or through an obstacle that has no inside.
#pragma once

#include "physics/collision/narrowphase/contact.hpp"
#include "physics/collision/narrowphase/narrowphase.hpp"

namespace cloth {

/// Calls visit(cluster, lane, from, to) for each edge of some clusters.
template <typename Visit>
void forEachEdge(std::span<const Cluster> clusters, const Visit& visit) {
  for (const Cluster& cluster : clusters) {
    for (int edge = 0; edge < std::ssize(Cell::kEdges); ++edge) {
      cluster.forEachLaneWith(Cell::kEdge + edge, [&](int lane) {
        visit(cluster, lane, cluster.corners[Cell::kEdges[edge][0]][lane],
              cluster.corners[Cell::kEdges[edge][1]][lane]);
      });
    }
  }
}

/// By slot, the least slot that is joined to it by edges that cross nothing.
std::vector<int> regionsBetween(const Search& search, std::span<const Crossing> crossings);

/// Contacts that move the crossings towards where they end.
std::vector<Contact> untanglingContacts(const Search& search, std::span<const Crossing> crossings,
                                        std::span<const int> regions);

}  // namespace cloth
