#include "geometry/cluster_tree.hpp"

#include <algorithm>
#include <bit>

#include "core/field.hpp"
#include "geometry/disjoint_sets.hpp"

namespace cloth {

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
  firstNotch_.assign(nodes_.size() + 1, 0);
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

}  // namespace cloth
