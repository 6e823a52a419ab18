// Cells in clusters of eight, one to a vector lane, and a tree over the clusters of each connected piece. It
// follows the surface's shape at rest, so it is built once, however the surface moves or tears.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "geometry/cell_bisector.hpp"

namespace cloth {

struct Cluster {
  static constexpr int kCells = 8;

  /// By corner and lane. A lane with no parts repeats another.
  std::array<std::array<int, kCells>, 4> corners{};
  /// For each of Cell's parts, a bit for each lane that has it.
  std::array<std::uint8_t, Cell::kParts> lanes{};
  std::uint8_t occupied = 0;  ///< the lanes that have any part

  Cell cell(int lane) const;

  template <typename Visit>
  void forEachLaneWith(int part, const Visit& visit) const {
    for (unsigned left = lanes[part]; left != 0; left &= left - 1) visit(std::countr_zero(left));
  }
  /// Calls visit(point, lane) for the points that its cells own.
  template <typename Visit>
  void forEachPoint(const Visit& visit) const {
    for (int k = 0; k < 4; ++k)
      forEachLaneWith(Cell::kPoint + k, [&](int lane) { visit(corners[k][lane], lane); });
  }
};

class ClusterTree {
 public:
  /// All leaves of a piece lie equally deep, so a few hold no cluster. Children come after their parent.
  struct Node {
    int height = 0;
    int child = -1;         ///< the first of two; in a leaf, its cluster, or -1
    bool connected = true;  ///< its cells hang together by their corners
  };

  /// A concave corner in the outline of a node and `other` together, which may be the node itself. The cell
  /// in that corner belongs to `filler`. All three are of one height.
  struct Notch {
    int other;
    int filler;
  };

  /// An obstacle has one tree for all its pieces. Only for self collision does any node adjoin another.
  enum class Purpose { Obstacle, Cloth, SelfCollision };

  ClusterTree() = default;
  /// `rest` has a place for each corner.
  ClusterTree(std::span<const Cell> cells, std::span<const glm::vec3> rest, Purpose purpose);

  /// Takes the same cells with other parts, or with their corners turned.
  void setCells(std::span<const Cell> cells);

  std::span<const Cluster> clusters() const { return clusters_; }
  std::span<const Node> nodes() const { return nodes_; }
  std::span<const int> roots() const { return roots_; }
  int leafOf(int cluster) const { return leaves_[cluster]; }

  /// Not zero if two nodes of one height, a <= b, share a corner. For leaves, bit 8 i + j says that lane i of
  /// a does so with lane j of b.
  std::uint64_t adjoining(int a, int b) const {
    for (int at = firstNeighbour_[a]; at < firstNeighbour_[a + 1]; ++at) {
      if (neighbours_[at] == b) return sharedLanes_[at];
    }
    return 0;
  }
  /// Those that it forms with itself and with later nodes.
  std::span<const Notch> notchesOf(int node) const {
    return {notches_.data() + firstNotch_[node], notches_.data() + firstNotch_[node + 1]};
  }

 private:
  /// Without a bisector, planes divide the cells.
  void split(int node, std::span<PlacedCell> cells, CellBisector* bisector);

  // In cluster_neighbours.cpp.
  template <typename Lanes>
  class NeighbourLists;
  using CornerUses = NeighbourLists<unsigned>;  ///< the clusters that use each vertex
  void findNeighbours(std::span<const Cell> cells, std::size_t vertices);
  void findNotches(std::span<const Cell> cells, const CornerUses& uses, std::span<const int> parentOf);

  std::vector<Cluster> clusters_;
  std::vector<int> cellAt_;  ///< by cluster and lane; -1 for none
  std::vector<int> leaves_;
  std::vector<Node> nodes_;
  std::vector<int> roots_;
  std::vector<int> firstNeighbour_;
  std::vector<int> neighbours_;
  std::vector<std::uint64_t> sharedLanes_;
  std::vector<int> firstNotch_;
  std::vector<Notch> notches_;
};

}  // namespace cloth
