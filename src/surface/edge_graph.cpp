#include "surface/edge_graph.hpp"

#include <cmath>
#include <limits>
#include <numeric>
#include <optional>
#include <queue>
#include <span>

namespace cloth {
namespace {

/// Each vertex's neighbours within one sheet.
class Adjacency {
 public:
  struct Neighbour {
    std::uint32_t vertex;
    float distance;
  };

  Adjacency(std::span<const ClothEdge> edges, VertexRange range)
      : first_(range.first), starts_(range.count + 1), neighbours_(2 * edges.size()) {
    for (const ClothEdge& edge : edges) {
      ++starts_[edge.from - first_];
      ++starts_[edge.to - first_];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (const auto& [from, to, length] : edges) {
      neighbours_[--starts_[from - first_]] = {to, length};
      neighbours_[--starts_[to - first_]] = {from, length};
    }
  }

  std::span<const Neighbour> of(std::uint32_t vertex) const {
    return {neighbours_.data() + starts_[vertex - first_], neighbours_.data() + starts_[vertex - first_ + 1]};
  }
  std::optional<float> distance(std::uint32_t from, std::uint32_t to) const {
    const std::span<const Neighbour> all = of(from);
    const auto found = std::ranges::find(all, to, &Neighbour::vertex);
    return found != all.end() ? std::optional(found->distance) : std::nullopt;
  }

 private:
  std::uint32_t first_;
  std::vector<std::uint32_t> starts_;
  std::vector<Neighbour> neighbours_;
};

/// The edges, and the diagonals of quads, which are taken for rectangles. A diagonal needs both sides of one
/// of the corners that it cuts off.
std::vector<ClothEdge> edgesAndDiagonals(const Topology& topology, int index) {
  const SheetLayout& sheet = topology.layout->sheets[index];
  std::vector<ClothEdge> edges = (*topology.edges)[index];
  const Adjacency sides(edges, sheet.vertices);
  const auto cutOff = [&](std::uint32_t from, std::uint32_t corner, std::uint32_t to) {
    const std::optional<float> before = sides.distance(corner, from);
    const std::optional<float> after = sides.distance(corner, to);
    if (before && after) edges.push_back({from, to, std::hypot(*before, *after)});
    return before && after;
  };
  const Polygons& polygons = *sheet.polygons;
  for (std::size_t face = 0; face < polygons.size(); ++face) {
    if (polygons[face].size() != 4) continue;
    const auto corner = [&](int i) { return topology.particleOf(polygons[face][i % 4]); };
    for (const int i : {0, 1}) {
      if (!cutOff(corner(i), corner(i + 1), corner(i + 2))) cutOff(corner(i), corner(i + 3), corner(i + 2));
    }
  }
  return edges;
}

}  // namespace

// Union-find, with the lower index as the root.
std::vector<std::uint32_t> piecesOf(const Topology& topology) {
  std::vector<std::uint32_t> parents(topology.roles.size());
  std::iota(parents.begin(), parents.end(), 0U);
  const auto rootOf = [&](std::uint32_t vertex) {
    while (parents[vertex] != vertex) vertex = parents[vertex] = parents[parents[vertex]];
    return vertex;
  };
  const auto join = [&](std::uint32_t a, std::uint32_t b) {
    const auto [low, high] = std::minmax({rootOf(a), rootOf(b)});
    parents[high] = low;
  };
  for (const std::vector<ClothEdge>& edges : *topology.edges) {
    for (const ClothEdge& edge : edges) join(edge.from, edge.to);
  }
  for (const Weld& weld : topology.welds) join(weld.vertex, weld.particle);
  for (std::uint32_t& parent : parents) parent = parents[parent];
  return parents;
}

// Dijkstra's algorithm.
std::vector<float> distancesThroughCloth(const Topology& topology, int from) {
  const int sheet = topology.layout->sheetOf(from);
  const VertexRange range = topology.layout->sheets[sheet].vertices;
  const Adjacency adjacency(edgesAndDiagonals(topology, sheet), range);
  std::vector<float> distances(range.count, std::numeric_limits<float>::infinity());
  using Arrival = std::pair<float, std::uint32_t>;
  std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> open;
  const auto relax = [&](std::uint32_t vertex, float distance) {
    if (distance >= distances[vertex - range.first]) return;
    distances[vertex - range.first] = distance;
    open.emplace(distance, vertex);
  };
  for (relax(from, 0); !open.empty();) {
    const auto [distance, vertex] = open.top();
    open.pop();
    if (distance > distances[vertex - range.first]) continue;
    for (const Adjacency::Neighbour& next : adjacency.of(vertex))
      relax(next.vertex, distance + next.distance);
  }
  return distances;
}

}  // namespace cloth
