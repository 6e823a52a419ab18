#include "scene/shape/facets.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <map>

namespace cloth {
namespace {

/// A triangle has no area if its height is below this share of its longest side. A file's six or seven digits
/// leave about that much of three points in a line.
constexpr double kLeastHeight = 1e-4;
/// The sine of the angle, 5°, below which a triangle counts as a sliver.
constexpr double kSliverSine = 0.087;

std::array<double, 3> sideLengths(const Triangle& points, std::span<const glm::dvec3> places) {
  const auto side = [&](int k) { return glm::distance(places[points[k]], places[points[(k + 1) % 3]]); };
  return {side(0), side(1), side(2)};
}

bool hasArea(const Facet& facet, std::span<const glm::dvec3> places) {
  const double longest = std::ranges::max(sideLengths(facet.points, places));
  return glm::length(areaVectorOf(facet.points, places)) > kLeastHeight * longest * longest;
}

bool isSliver(const Facet& facet, std::span<const glm::dvec3> places) {
  const std::array<double, 3> sides = sideLengths(facet.points, places);
  const double longerTwo = sides[0] * sides[1] * sides[2] / std::ranges::min(sides);
  return glm::length(areaVectorOf(facet.points, places)) < kSliverSine * longerTwo;
}

std::vector<Facet> allFacets(const PolygonMesh& mesh, std::span<const std::uint32_t> pointOfVertex) {
  std::vector<Facet> facets;
  facets.reserve(mesh.triangleCount());
  std::vector<Triangle> pieces;
  for (std::uint32_t face = 0; face < mesh.faceEnds.size(); ++face) {
    triangulateCorners(mesh, face, pieces);
    const auto point = [&](std::uint32_t corner) { return pointOfVertex[mesh.corners[corner]]; };
    for (const Triangle& corners : pieces)
      facets.push_back({{point(corners[0]), point(corners[1]), point(corners[2])}, corners, face});
  }
  return facets;
}

/// Keeps the first of those that have the same points, and returns how many others there were.
int dropRepeats(std::vector<Facet>& facets, std::size_t points) {
  std::vector<IndexPair> outer;
  outer.reserve(facets.size());
  for (const Facet& facet : facets)
    outer.push_back({std::ranges::min(facet.points), std::ranges::max(facet.points)});
  const PairGroups groups(outer, points);
  std::vector<bool> isRepeat(facets.size());
  std::vector<std::pair<std::uint32_t, int>> middles;
  for (int group = 0; group < groups.size(); ++group) {
    if (groups[group].size() == 1) continue;
    middles.clear();
    for (const int index : groups[group]) {
      const auto [a, b, c] = facets[index].points;
      middles.emplace_back(a + b + c, index);  // the other two are the same throughout the group
    }
    std::ranges::sort(middles);
    for (std::size_t i = 1; i < middles.size(); ++i)
      isRepeat[middles[i].second] = middles[i].first == middles[i - 1].first;
  }
  std::size_t kept = 0;
  for (std::size_t index = 0; index < facets.size(); ++index) {
    if (!isRepeat[index]) facets[kept++] = facets[index];
  }
  facets.resize(kept);
  return static_cast<int>(isRepeat.size() - kept);
}

/// A triangle without area whose middle corner lies on its longest side may be all that joins the cloth on
/// both sides of that line. To drop it would leave a slit, so its neighbour is split at that corner.
class SlitCloser {
 public:
  explicit SlitCloser(std::span<const glm::dvec3> places) : places_(places) {}

  void add(const Facet& flat) {
    const auto [a, b, c] = flat.points;
    if (a == b || b == c || c == a) return;
    const std::array<double, 3> sides = sideLengths(flat.points, places_);
    const auto longest = static_cast<int>(std::ranges::max_element(sides) - sides.begin());
    const int middle = (longest + 2) % 3;
    middles_[edgeOf(flat, longest)] = {flat.points[middle], flat.corners[middle]};
  }

  /// Returns whether it split any.
  bool close(std::vector<Facet>& facets) {
    const std::size_t before = facets.size();
    for (std::size_t index = 0; index < facets.size() && !middles_.empty();) {
      if (!splitOnce(facets, index)) ++index;
    }
    return facets.size() > before;
  }

 private:
  struct Middle {
    std::uint32_t point;
    std::uint32_t corner;
  };

  static IndexPair edgeOf(const Facet& facet, int side) {
    const auto [low, high] = std::minmax(facet.points[side], facet.points[(side + 1) % 3]);
    return {low, high};
  }

  bool splitOnce(std::vector<Facet>& facets, std::size_t index) {
    for (int side = 0; side < 3; ++side) {
      const auto found = middles_.find(edgeOf(facets[index], side));
      if (found == middles_.end()) continue;
      std::array<Facet, 2> halves{facets[index], facets[index]};
      for (int half = 0; half < 2; ++half) {
        halves[half].points[(side + half) % 3] = found->second.point;
        halves[half].corners[(side + half) % 3] = found->second.corner;
      }
      middles_.erase(found);
      if (!hasArea(halves[0], places_) || !hasArea(halves[1], places_)) continue;
      facets[index] = halves[0];
      facets.push_back(halves[1]);
      return true;
    }
    return false;
  }

  std::span<const glm::dvec3> places_;
  std::map<IndexPair, Middle> middles_;
};

}  // namespace

glm::dvec3 areaVectorOf(const Triangle& points, std::span<const glm::dvec3> places) {
  return glm::cross(places[points[1]] - places[points[0]], places[points[2]] - places[points[0]]);
}

std::vector<Facet> soundFacets(const PolygonMesh& mesh, std::span<const glm::dvec3> places,
                               std::span<const std::uint32_t> pointOfVertex, MeshFlaws& flaws) {
  std::vector<Facet> facets = allFacets(mesh, pointOfVertex);
  SlitCloser slits(places);
  flaws.withoutArea = static_cast<int>(std::erase_if(facets, [&](const Facet& facet) {
    if (hasArea(facet, places)) return false;
    slits.add(facet);
    return true;
  }));
  flaws.repeated = dropRepeats(facets, places.size());
  if (slits.close(facets)) flaws.repeated += dropRepeats(facets, places.size());
  flaws.slivers = static_cast<int>(
      std::ranges::count_if(facets, [&](const Facet& facet) { return isSliver(facet, places); }));
  return facets;
}

std::vector<Facet> distinctFacets(const PolygonMesh& mesh, std::span<const std::uint32_t> pointOfVertex) {
  std::vector<Facet> facets = allFacets(mesh, pointOfVertex);
  std::erase_if(facets, [](const Facet& facet) {
    const auto [a, b, c] = facet.points;
    return a == b || b == c || c == a;
  });
  dropRepeats(facets, pointOfVertex.size());
  return facets;
}

PairGroups sidesByEdge(std::span<const Facet> facets, std::size_t points) {
  std::vector<IndexPair> ends(3 * facets.size());
  for (int side = 0; side < std::ssize(ends); ++side) ends[side] = endsOfSide(facets, side);
  return {ends, points};
}

}  // namespace cloth
