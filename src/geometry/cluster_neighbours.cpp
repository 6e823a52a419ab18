// How the nodes of a ClusterTree lie beside each other.
#include <algorithm>
#include <numeric>
#include <utility>

#include "geometry/cluster_tree.hpp"

namespace cloth {
namespace {

/// A list of neighbours for each node. They are linked through one array, since the heap would keep the room
/// of a small vector for each.
class NeighbourLists {
 public:
  explicit NeighbourLists(std::size_t nodes) : first_(nodes, -1) {}

  std::size_t entries() const { return entries_.size(); }
  bool isEmpty(int node) const { return first_[node] < 0; }
  bool has(int node, int neighbour) const { return find(node, neighbour) >= 0; }

  /// The lanes that the two share. A new entry has none.
  std::uint64_t& shared(int node, int neighbour) {
    if (const int at = find(node, neighbour); at >= 0) return entries_[at].shared;
    entries_.push_back({0, neighbour, std::exchange(first_[node], static_cast<int>(entries_.size()))});
    return entries_.back().shared;
  }

  /// Calls visit(neighbour, shared), which may add to other nodes' lists.
  template <typename Visit>
  void forEach(int node, const Visit& visit) const {
    for (int at = first_[node]; at >= 0; at = entries_[at].next)
      visit(entries_[at].neighbour, entries_[at].shared);
  }

 private:
  struct Entry {
    std::uint64_t shared;
    int neighbour;
    int next;
  };

  int find(int node, int neighbour) const {
    int at = first_[node];
    while (at >= 0 && entries_[at].neighbour != neighbour) at = entries_[at].next;
    return at;
  }

  std::vector<int> first_;
  std::vector<Entry> entries_;
};

/// Whether the lanes that share corners, as ClusterTree::adjoining has them, are all of one piece.
bool hangTogether(std::uint64_t shared) {
  unsigned all = 0;
  unsigned reached = 1;
  for (int turn = 0; turn < Cluster::kCells * Cluster::kCells; ++turn) {
    const int lane = turn % Cluster::kCells;
    const auto row = static_cast<unsigned>(shared >> (Cluster::kCells * lane) & 0xFFU);
    all |= row;
    if ((reached >> lane & 1U) != 0) reached |= row;
  }
  return reached == all;
}

}  // namespace

/// For each vertex, a list of the clusters that use it, with their lanes.
class ClusterTree::CornerUses {
 public:
  explicit CornerUses(std::size_t vertices) : first_(vertices, -1) {}

  /// The clusters come in order.
  void add(int vertex, int cluster, int lane) {
    int& first = first_[vertex];
    if (first < 0 || uses_[first].cluster != cluster) {
      uses_.push_back({cluster, 0, first});
      first = static_cast<int>(uses_.size()) - 1;
    }
    uses_[first].lanes |= 1U << lane;
  }

  /// Calls visit(cluster, lanes).
  template <typename Visit>
  void forEach(int vertex, const Visit& visit) const {
    for (int at = first_[vertex]; at >= 0; at = uses_[at].next) visit(uses_[at].cluster, uses_[at].lanes);
  }

  /// Another cluster than `own` that has a cell with both corners, or -1.
  int across(int from, int to, int own) const {
    int found = -1;
    forEach(from, [&](int cluster, unsigned lanes) {
      if (cluster == own) return;
      forEach(to, [&](int other, unsigned otherLanes) {
        if (other == cluster && (lanes & otherLanes) != 0) found = cluster;
      });
    });
    return found;
  }

 private:
  struct Use {
    int cluster;
    unsigned lanes;
    int next;
  };

  std::vector<int> first_;
  std::vector<Use> uses_;
};

std::vector<int> ClusterTree::parents() const {
  std::vector<int> parentOf(nodes_.size(), -1);
  for (int node = 0; node < std::ssize(nodes_); ++node) {
    if (nodes_[node].height > 0) parentOf[nodes_[node].child] = parentOf[nodes_[node].child + 1] = node;
  }
  return parentOf;
}

void ClusterTree::findNeighbours(std::span<const Cell> cells, std::size_t vertices) {
  CornerUses uses(vertices);
  NeighbourLists lists(nodes_.size());
  for (int cluster = 0; cluster < std::ssize(clusters_); ++cluster) {
    const auto forEachCorner = [&](const auto& visit) {
      for (int lane = 0; lane < Cluster::kCells; ++lane) {
        const int at = cellAt_[cluster * Cluster::kCells + lane];
        if (at < 0) break;
        for (const int corner : cells[at].corners) visit(lane, corner);
      }
    };
    forEachCorner([&](int lane, int corner) { uses.add(corner, cluster, lane); });
    forEachCorner([&](int lane, int corner) {
      uses.forEach(corner, [&](int earlier, unsigned lanes) {
        std::uint64_t& shared = lists.shared(leaves_[earlier], leaves_[cluster]);
        for (; lanes != 0; lanes &= lanes - 1)
          shared |= std::uint64_t{1} << (Cluster::kCells * std::countr_zero(lanes) + lane);
      });
    });
  }
  findNotches(cells, uses);

  const std::vector<int> parentOf = parents();
  for (auto node = static_cast<int>(nodes_.size()); node-- > 0;) {
    Node& own = nodes_[node];
    if (own.height == 0) {
      if (own.child >= 0) own.connected = hangTogether(lists.shared(node, node));
      continue;
    }
    own.connected = nodes_[own.child].connected && nodes_[own.child + 1].connected &&
                    (lists.isEmpty(own.child + 1) || lists.has(own.child, own.child + 1));
    for (const int child : {own.child, own.child + 1}) {
      lists.forEach(child, [&](int other, std::uint64_t) { lists.shared(node, parentOf[other]) = 1; });
    }
  }
  neighbours_.reserve(lists.entries());
  sharedLanes_.reserve(lists.entries());
  for (int node = 0; node < std::ssize(nodes_); ++node) {
    lists.forEach(node, [&](int other, std::uint64_t shared) {
      neighbours_.push_back(other);
      sharedLanes_.push_back(shared);
    });
    firstNeighbour_[node + 1] = static_cast<int>(neighbours_.size());
  }
}

// A cell fills a notch if the two sides at one of its corners both lie on other nodes than its own.
void ClusterTree::findNotches(std::span<const Cell> cells, const CornerUses& uses) {
  const std::vector<int> parentOf = parents();
  std::vector<std::array<int, 3>> found;
  for (int place = 0; place < std::ssize(cellAt_); ++place) {
    if (cellAt_[place] < 0) continue;
    const int own = place / Cluster::kCells;
    const std::array<int, 4>& corners = cells[cellAt_[place]].corners;
    std::array<int, 4> beyond{};
    int sides = 0;
    for (int k = 0; k < 4; ++k) {
      const int next = corners[(k + 1) % 4];
      if (corners[k] != next) beyond[sides++] = uses.across(corners[k], next, own);
    }
    for (int side = 0; side < sides; ++side) {
      const auto [one, other] = std::minmax(beyond[side], beyond[(side + 1) % sides]);
      if (one < 0) continue;
      for (std::array three{leaves_[one], leaves_[other], leaves_[own]};
           three[2] != three[0] && three[2] != three[1];) {
        found.push_back(three);
        for (int& node : three) node = parentOf[node];
      }
    }
  }
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  notches_.reserve(found.size());
  for (const auto& [node, other, filler] : found) {
    notches_.push_back({other, filler});
    ++firstNotch_[node + 1];
  }
  std::partial_sum(firstNotch_.begin(), firstNotch_.end(), firstNotch_.begin());
}

}  // namespace cloth
