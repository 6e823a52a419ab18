#include "geometry/cell_bisector.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "geometry/bounds.hpp"

namespace cloth {
namespace {

constexpr float kUnreached = Bounds::kFar;
constexpr float kFlatCosine = 0.5F;

}  // namespace

void bisectByPlane(std::span<PlacedCell> cells, std::ptrdiff_t count) {
  Bounds centres;
  for (const PlacedCell& cell : cells) centres.add(toFloat4(cell.centre));
  const int axis = centres.longestAxis();
  std::ranges::nth_element(cells, cells.begin() + count, {},
                           [=](const PlacedCell& cell) { return std::pair(cell.centre[axis], cell.cell); });
}

glm::vec3 CellBisector::areaOf(const PlacedCell& cell) const {
  const auto [a, b, c, d] = cells_[cell.cell].corners;
  return glm::cross(rest_[c] - rest_[a], rest_[d] - rest_[b]);
}

bool CellBisector::areFlat(std::span<const PlacedCell> cells) const {
  glm::dvec3 sum(0);
  for (const PlacedCell& cell : cells) sum += areaOf(cell);
  const double least = kFlatCosine * glm::length(sum);
  return std::ranges::all_of(cells, [&](const PlacedCell& cell) {
    const glm::dvec3 area = areaOf(cell);
    return area == glm::dvec3(0) || glm::dot(area, sum) > least * glm::length(area);
  });
}

void CellBisector::listCellsAtVertices() {
  firstAtVertex_.assign(rest_.size() + 1, 0);
  for (const Cell& cell : cells_) {
    for (const int corner : cell.corners) ++firstAtVertex_[corner];
  }
  std::partial_sum(firstAtVertex_.begin(), firstAtVertex_.end(), firstAtVertex_.begin());
  cellsAtVertices_.resize(firstAtVertex_.back());
  for (int cell = 0; cell < std::ssize(cells_); ++cell) {
    for (const int corner : cells_[cell].corners) cellsAtVertices_[--firstAtVertex_[corner]] = cell;
  }
  setOfCell_.resize(cells_.size());
  leads_.resize(cells_.size());
  for (std::vector<float>& distances : distances_) distances.resize(rest_.size());
}

void CellBisector::forget(std::span<const PlacedCell> cells, std::vector<float>& distances) const {
  for (const PlacedCell& cell : cells) {
    for (const int corner : cells_[cell.cell].corners) distances[corner] = kUnreached;
  }
}

// Breadth first, so the distances are a little long. That does no harm, and saves Dijkstra's heap.
void CellBisector::spread(int from, std::vector<float>& distances) {
  distances[from] = 0;
  reached_.assign(1, from);
  for (std::size_t next = 0; next < reached_.size(); ++next) {
    const int vertex = reached_[next];
    for (int at = firstAtVertex_[vertex]; at < firstAtVertex_[vertex + 1]; ++at) {
      if (setOfCell_[cellsAtVertices_[at]] != set_) continue;
      for (const int corner : cells_[cellsAtVertices_[at]].corners) {
        if (distances[corner] == kUnreached) reached_.push_back(corner);
        const float distance = distances[vertex] + glm::distance(rest_[vertex], rest_[corner]);
        distances[corner] = std::min({distances[corner], kUnreached / 2, distance});
      }
    }
  }
}

int CellBisector::farthest(const std::vector<float>& distances) const {
  return std::ranges::max(reached_, {}, [&](int vertex) { return distances[vertex]; });
}

void CellBisector::bisectAlongSurface(std::span<PlacedCell> cells, std::ptrdiff_t count) {
  if (firstAtVertex_.empty()) listCellsAtVertices();
  ++set_;
  for (const PlacedCell& cell : cells) setOfCell_[cell.cell] = set_;

  // An earlier division may have left stray cells. The ends are those of the largest patch.
  std::array<int, 2> ends{};
  std::size_t largest = 0;
  forget(cells, distances_[0]);
  for (const PlacedCell& cell : cells) {
    const int corner = cells_[cell.cell].corners[0];
    if (distances_[0][corner] != kUnreached) continue;
    spread(corner, distances_[0]);
    if (reached_.size() > largest) ends[0] = farthest(distances_[0]);
    largest = std::max(largest, reached_.size());
  }
  for (int end = 0; end < 2; ++end) {
    forget(cells, distances_[end]);
    spread(ends[end], distances_[end]);
    if (end == 0) ends[1] = farthest(distances_[0]);
  }

  const auto distanceTo = [&](int end, int vertex) {
    const float along = distances_[end][vertex];
    return along != kUnreached ? along : glm::distance(rest_[vertex], rest_[ends[end]]);
  };
  for (const PlacedCell& cell : cells) {
    float& lead = leads_[cell.cell] = 0;
    for (const int corner : cells_[cell.cell].corners) lead += distanceTo(0, corner) - distanceTo(1, corner);
  }
  std::ranges::nth_element(cells, cells.begin() + count, {},
                           [&](const PlacedCell& cell) { return std::pair(leads_[cell.cell], cell.cell); });
}

}  // namespace cloth
