#pragma once

#include "scene/shape/facets.hpp"

namespace cloth {

/// Winds neighbours alike wherever that can be done. An open patch follows most of its facets, and a closed
/// one faces outwards. Returns how many were wound against the rest of their patch. `edges` is stale
/// afterwards.
int windAlike(std::span<Facet> facets, const PairGroups& edges, std::span<const glm::dvec3> places);

/// ClothMesh::twinOfSide. Of three sides or more on an edge, the flattest pairs are hinged.
std::vector<int> twinsOfSides(std::span<const Facet> facets, const PairGroups& edges,
                              std::span<const glm::dvec3> places);

}  // namespace cloth
