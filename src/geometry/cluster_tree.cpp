#include "geometry/cluster_tree.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/field.hpp"
#include "geometry/disjoint_sets.hpp"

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

Cell Cluster::cell(int lane) const {
  Cell cell{{corners[0][lane], corners[1][lane], corners[2][lane], corners[3][lane]}};
  for (int part = 0; part < Cell::kParts; ++part) cell.add(part, (lanes[part] >> lane & 1U) != 0);
  return cell;
}

ClusterTree::ClusterTree(std::span<const Cell> cells, std::span<const glm::vec3> rest, Purpose purpose) {
  DisjointSets pieces(rest.size());
  std::vector<PlacedCell> placed;
  placed.reserve(cells.size());
  cellAt_.reserve(roundUp(cells.size(), Cluster::kCells));
  for (const Cell& cell : cells) {
    glm::vec3 centre(0);
    for (const int corner : cell.corners) {
      pieces.join(purpose == Purpose::Obstacle ? 0 : cell.corners[0], corner);
      centre += rest[corner];
    }
    placed.push_back({centre, static_cast<int>(placed.size())});
  }
  const auto pieceOf = [&](const PlacedCell& cell) { return pieces.find(cells[cell.cell].corners[0]); };
  if (!std::ranges::is_sorted(placed, {}, pieceOf)) std::ranges::stable_sort(placed, {}, pieceOf);

  // An obstacle keeps its shape, so what is near stays near.
  CellBisector bisector(cells, rest);
  for (auto first = placed.begin(); first != placed.end();) {
    const auto last = std::ranges::upper_bound(first, placed.end(), pieceOf(*first), {}, pieceOf);
    const auto clusters = static_cast<unsigned>(divideUp(last - first, Cluster::kCells));
    roots_.push_back(static_cast<int>(nodes_.size()));
    nodes_.push_back({static_cast<int>(std::bit_width(clusters - 1))});
    split(roots_.back(), {first, last}, purpose == Purpose::Obstacle ? nullptr : &bisector);
    first = last;
  }
  placed = std::vector<PlacedCell>();
  clusters_.resize(leaves_.size());
  setCells(cells);
  firstNeighbour_.assign(nodes_.size() + 1, 0);
  if (purpose == Purpose::SelfCollision) findNeighbours(cells, rest.size());
}

void ClusterTree::split(int node, std::span<PlacedCell> cells, CellBisector* bisector) {
  if (nodes_[node].height == 0) {
    if (cells.empty()) return;
    // In their own order, neighbouring lanes read neighbouring memory.
    std::ranges::sort(cells, {}, &PlacedCell::cell);
    nodes_[node].child = static_cast<int>(leaves_.size());
    leaves_.push_back(node);
    for (const PlacedCell& cell : cells) cellAt_.push_back(cell.cell);
    cellAt_.resize(leaves_.size() * Cluster::kCells, -1);
    return;
  }
  const auto left = std::min(roundUp(divideUp(std::ssize(cells), 2), Cluster::kCells), std::ssize(cells));
  if (bisector != nullptr && bisector->areFlat(cells)) bisector = nullptr;
  bisector != nullptr ? bisector->bisectAlongSurface(cells, left) : bisectByPlane(cells, left);
  const int child = nodes_[node].child = static_cast<int>(nodes_.size());
  nodes_.insert(nodes_.end(), 2, {nodes_[node].height - 1});
  split(child, cells.first(left), bisector);
  split(child + 1, cells.subspan(left), bisector);
}

void ClusterTree::setCells(std::span<const Cell> cells) {
  for (std::size_t index = 0; index < clusters_.size(); ++index) {
    Cluster cluster;
    const auto setCorners = [&](int lane, const Cell& cell) {
      for (int k = 0; k < 4; ++k) cluster.corners[k][lane] = cell.corners[k];
    };
    Cell filler = cells[cellAt_[index * Cluster::kCells]];
    for (int lane = 0; lane < Cluster::kCells; ++lane) {
      const int at = cellAt_[index * Cluster::kCells + lane];
      if (at < 0) break;
      const auto bit = static_cast<std::uint8_t>(1U << lane);
      for (unsigned parts = cells[at].parts; parts != 0; parts &= parts - 1)
        cluster.lanes[std::countr_zero(parts)] |= bit;
      if (cells[at].parts % (1U << Cell::kBay) == 0) continue;
      cluster.occupied |= bit;
      setCorners(lane, filler = cells[at]);
    }
    for (int lane = 0; lane < Cluster::kCells; ++lane) {
      if ((cluster.occupied >> lane & 1U) == 0) setCorners(lane, filler);
    }
    clusters_[index] = cluster;
  }
}

void ClusterTree::findNeighbours(std::span<const Cell> cells, std::size_t vertices) {
  // Each vertex has a list of the clusters so far that use it, with their lanes.
  struct Use {
    int cluster;
    unsigned lanes;
    int next;
  };
  std::vector<Use> uses;
  std::vector<int> firstUse(vertices, -1);
  NeighbourLists lists(nodes_.size());
  for (int cluster = 0; cluster < std::ssize(clusters_); ++cluster) {
    const auto forEachCorner = [&](const auto& visit) {
      for (int lane = 0; lane < Cluster::kCells; ++lane) {
        const int at = cellAt_[cluster * Cluster::kCells + lane];
        if (at < 0) break;
        for (const int corner : cells[at].corners) visit(lane, firstUse[corner]);
      }
    };
    forEachCorner([&](int lane, int& first) {
      if (first < 0 || uses[first].cluster != cluster) {
        uses.push_back({cluster, 0, first});
        first = static_cast<int>(uses.size()) - 1;
      }
      uses[first].lanes |= 1U << lane;
    });
    forEachCorner([&](int lane, int first) {
      for (int use = first; use >= 0; use = uses[use].next) {
        std::uint64_t& shared = lists.shared(leaves_[uses[use].cluster], leaves_[cluster]);
        for (unsigned lanes = uses[use].lanes; lanes != 0; lanes &= lanes - 1)
          shared |= std::uint64_t{1} << (Cluster::kCells * std::countr_zero(lanes) + lane);
      }
    });
  }

  std::vector<int> parents(nodes_.size(), -1);
  for (int node = 0; node < std::ssize(nodes_); ++node) {
    if (nodes_[node].height > 0) parents[nodes_[node].child] = parents[nodes_[node].child + 1] = node;
  }
  for (auto node = static_cast<int>(nodes_.size()); node-- > 0;) {
    Node& own = nodes_[node];
    if (own.height == 0) {
      if (own.child >= 0) own.connected = hangTogether(lists.shared(node, node));
      continue;
    }
    own.connected = nodes_[own.child].connected && nodes_[own.child + 1].connected &&
                    (lists.isEmpty(own.child + 1) || lists.has(own.child, own.child + 1));
    for (const int child : {own.child, own.child + 1}) {
      lists.forEach(child, [&](int other, std::uint64_t) { lists.shared(node, parents[other]) = 1; });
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

}  // namespace cloth
