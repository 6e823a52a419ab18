// From the faces of a file to triangles that can be simulated.
#pragma once

#include <span>

#include "geometry/pair_groups.hpp"
#include "geometry/polygon_mesh.hpp"

namespace cloth {

/// A triangle that is cut from a face.
struct Facet {
  Triangle points{};   ///< what its corners are once those at one place are joined
  Triangle corners{};  ///< indices of PolygonMesh::corners
  std::uint32_t face = 0;
  bool isReversed = false;  ///< it is wound against its face

  void reverse() {
    std::swap(points[1], points[2]);
    std::swap(corners[1], corners[2]);
    isReversed = !isReversed;
  }
};

/// How many there were of each. All but the last two count triangles.
struct MeshFlaws {
  int withoutArea = 0;
  int repeated = 0;
  int flipped = 0;
  int slivers = 0;
  int crowdedEdges = 0;  ///< with three faces or more
  int pieces = 1;
};

/// Those that have an area, each once. `pointOfVertex` leads to the vertex that stands for all at its place.
std::vector<Facet> soundFacets(const PolygonMesh& mesh, std::span<const glm::dvec3> places,
                               std::span<const std::uint32_t> pointOfVertex, MeshFlaws& flaws);

/// Those that have three points, each once, wherever those lie.
std::vector<Facet> distinctFacets(const PolygonMesh& mesh, std::span<const std::uint32_t> pointOfVertex);

/// The sides on each edge. Side k of facet f runs from its corner k to the next, and has the number 3 f + k.
PairGroups sidesByEdge(std::span<const Facet> facets, std::size_t points);

inline IndexPair endsOfSide(std::span<const Facet> facets, int side) {
  const Triangle& points = facets[side / 3].points;
  return {points[side % 3], points[(side + 1) % 3]};
}

/// Along its normal, and as long as twice its area.
glm::dvec3 areaVectorOf(const Triangle& points, std::span<const glm::dvec3> places);

}  // namespace cloth
