#include "scene/shape/winding.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <tuple>

#include "scene/shape/cloth_mesh.hpp"

namespace cloth {
namespace {

/// No cloth has more on one edge, and the search for pairs takes the square of the number.
constexpr std::size_t kMostHingedSides = 8;

bool runAlike(std::span<const Facet> facets, int side, int other) {
  return endsOfSide(facets, side) == endsOfSide(facets, other);
}

/// Facets that can be reached from each other across edges that only two share.
struct Patch {
  std::vector<int> facets;
  bool isClosed = true;
};

enum class Winding : std::uint8_t { Unknown, AsFirst, Against };

Patch patchFrom(int first, std::span<const Facet> facets, const PairGroups& edges,
                std::span<Winding> windings) {
  Patch patch{{first}};
  windings[first] = Winding::AsFirst;
  for (std::size_t next = 0; next < patch.facets.size(); ++next) {
    const int facet = patch.facets[next];
    for (int side = 3 * facet; side < 3 * facet + 3; ++side) {
      const std::span<const int> sides = edges[edges.groupOf(side)];
      patch.isClosed = patch.isClosed && sides.size() > 1;
      if (sides.size() != 2) continue;
      const int other = sides[0] + sides[1] - side;
      if (windings[other / 3] != Winding::Unknown) continue;
      const bool against = (windings[facet] == Winding::Against) != runAlike(facets, side, other);
      windings[other / 3] = against ? Winding::Against : Winding::AsFirst;
      patch.facets.push_back(other / 3);
    }
  }
  return patch;
}

/// Six times what it would enclose if all of it were wound as its first facet.
double volumeOfPatch(const Patch& patch, std::span<const Facet> facets, std::span<const Winding> windings,
                     std::span<const glm::dvec3> places) {
  const glm::dvec3 apex = places[facets[patch.facets.front()].points[0]];
  double volume = 0;
  for (const int facet : patch.facets) {
    const Triangle& points = facets[facet].points;
    const double cone = glm::dot(places[points[0]] - apex, areaVectorOf(points, places));
    volume += windings[facet] == Winding::Against ? -cone : cone;
  }
  return volume;
}

}  // namespace

int windAlike(std::span<Facet> facets, const PairGroups& edges, std::span<const glm::dvec3> places) {
  std::vector<Winding> windings(facets.size(), Winding::Unknown);
  int flipped = 0;
  for (int first = 0; first < std::ssize(facets); ++first) {
    if (windings[first] != Winding::Unknown) continue;
    const Patch patch = patchFrom(first, facets, edges, windings);
    const auto against =
        std::ranges::count_if(patch.facets, [&](int facet) { return windings[facet] == Winding::Against; });
    const auto asFirst = std::ssize(patch.facets) - against;
    flipped += static_cast<int>(std::min(against, asFirst));
    const double volume = patch.isClosed ? volumeOfPatch(patch, facets, windings, places) : 0;
    const bool firstIsRight = volume != 0 ? volume > 0 : asFirst >= against;
    for (const int facet : patch.facets) {
      if ((windings[facet] == Winding::Against) == firstIsRight) facets[facet].reverse();
    }
  }
  return flipped;
}

std::vector<int> twinsOfSides(std::span<const Facet> facets, const PairGroups& edges,
                              std::span<const glm::dvec3> places) {
  std::vector<int> twins(3 * facets.size(), ClothMesh::kNoSide);
  const auto normalAt = [&](int side) {
    return glm::normalize(areaVectorOf(facets[side / 3].points, places));
  };
  std::vector<std::tuple<double, int, int>> hinges;
  for (int edge = 0; edge < edges.size(); ++edge) {
    const std::span<const int> sides = edges[edge].first(std::min(edges[edge].size(), kMostHingedSides));
    hinges.clear();
    for (const int side : sides) {
      for (const int other : sides) {
        if (other <= side || runAlike(facets, side, other)) continue;
        hinges.emplace_back(sides.size() == 2 ? 0 : -glm::dot(normalAt(side), normalAt(other)), side, other);
      }
    }
    std::ranges::sort(hinges);
    for (const auto& [bend, side, other] : hinges) {
      if (twins[side] != ClothMesh::kNoSide || twins[other] != ClothMesh::kNoSide) continue;
      twins[side] = other;
      twins[other] = side;
    }
  }
  return twins;
}

}  // namespace cloth
