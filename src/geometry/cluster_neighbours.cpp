// How the nodes of a ClusterTree lie beside each other.
#include <algorithm>
#include <numeric>
#include <utility>

#include "geometry/cluster_tree.hpp"

namespace cloth {
namespace {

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

/// For each node or vertex, a list of its neighbours, with the lanes that it shares with each. They are
/// linked through one array, since the heap would keep the room of a small vector for each.
template <typename Lanes>
class ClusterTree::NeighbourLists {
 public:
  explicit NeighbourLists(std::size_t owners) : first_(owners, -1) {}

  std::size_t entries() const { return entries_.size(); }
  bool isEmpty(int owner) const { return first_[owner] < 0; }
  /// The lanes that the two share, which are none if they are not neighbours.
  Lanes between(int owner, int neighbour) const {
    const int at = find(owner, neighbour);
    return at < 0 ? 0 : entries_[at].shared;
  }

  /// The same, to be changed. It lists the neighbour if that is new.
  Lanes& shared(int owner, int neighbour) {
    if (const int at = find(owner, neighbour); at >= 0) return entries_[at].shared;
    entries_.push_back({0, neighbour, std::exchange(first_[owner], static_cast<int>(entries_.size()))});
    return entries_.back().shared;
  }

  /// Calls visit(neighbour, shared), which may add to other owners' lists.
  template <typename Visit>
  void forEach(int owner, const Visit& visit) const {
    for (int at = first_[owner]; at >= 0; at = entries_[at].next)
      visit(entries_[at].neighbour, entries_[at].shared);
  }

 private:
  struct Entry {
    Lanes shared;
    int neighbour;
    int next;
  };

  int find(int owner, int neighbour) const {
    int at = first_[owner];
    while (at >= 0 && entries_[at].neighbour != neighbour) at = entries_[at].next;
    return at;
  }

  std::vector<int> first_;
  std::vector<Entry> entries_;
};

void ClusterTree::findNeighbours(std::span<const Cell> cells, std::size_t vertices) {
  CornerUses uses(vertices);
  NeighbourLists<std::uint64_t> lists(nodes_.size());
  for (int cluster = 0; cluster < std::ssize(clusters_); ++cluster) {
    const auto forEachCorner = [&](const auto& visit) {
      for (int lane = 0; lane < Cluster::kCells; ++lane) {
        const int at = cellAt_[cluster * Cluster::kCells + lane];
        if (at < 0) break;
        for (const int corner : cells[at].corners) visit(lane, corner);
      }
    };
    forEachCorner([&](int lane, int corner) { uses.shared(corner, cluster) |= 1U << lane; });
    forEachCorner([&](int lane, int corner) {
      uses.forEach(corner, [&](int earlier, unsigned lanes) {
        std::uint64_t& shared = lists.shared(leaves_[earlier], leaves_[cluster]);
        for (; lanes != 0; lanes &= lanes - 1)
          shared |= std::uint64_t{1} << (Cluster::kCells * std::countr_zero(lanes) + lane);
      });
    });
  }

  std::vector<int> parentOf(nodes_.size(), -1);
  for (int node = 0; node < std::ssize(nodes_); ++node) {
    if (nodes_[node].height > 0) parentOf[nodes_[node].child] = parentOf[nodes_[node].child + 1] = node;
  }
  findNotches(cells, uses, parentOf);

  for (auto node = static_cast<int>(nodes_.size()); node-- > 0;) {
    Node& own = nodes_[node];
    if (own.height == 0) {
      if (own.child >= 0) own.connected = hangTogether(lists.shared(node, node));
      continue;
    }
    own.connected = nodes_[own.child].connected && nodes_[own.child + 1].connected &&
                    (lists.isEmpty(own.child + 1) || lists.between(own.child, own.child + 1) != 0);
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
void ClusterTree::findNotches(std::span<const Cell> cells, const CornerUses& uses,
                              std::span<const int> parentOf) {
  // Another cluster than `own` that has a cell with both corners, or -1.
  const auto across = [&](int from, int to, int own) {
    int other = -1;
    uses.forEach(from, [&](int cluster, unsigned lanes) {
      if (cluster != own && (lanes & uses.between(to, cluster)) != 0) other = cluster;
    });
    return other;
  };
  std::vector<std::array<int, 3>> found;
  for (int place = 0; place < std::ssize(cellAt_); ++place) {
    if (cellAt_[place] < 0) continue;
    const int own = place / Cluster::kCells;
    const std::array<int, 4>& corners = cells[cellAt_[place]].corners;
    std::array<int, 4> beyond{};
    int sides = 0;
    for (int k = 0; k < 4; ++k) {
      const int next = corners[(k + 1) % 4];
      if (corners[k] != next) beyond[sides++] = across(corners[k], next, own);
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
