#include "geometry/cells.hpp"

#include <algorithm>
#include <bit>
#include <glm/geometric.hpp>
#include <tuple>
#include <utility>

namespace cloth {
namespace {

struct TriangleSide {
  std::uint32_t low, high;
  int side;
  bool operator<(const TriangleSide& other) const {
    return std::tie(low, high, side) < std::tie(other.low, other.high, other.side);
  }
};

std::vector<TriangleSide> sortedSides(std::span<const Triangle> triangles) {
  std::vector<TriangleSide> sides;
  sides.reserve(3 * triangles.size());
  for (const Triangle& triangle : triangles) {
    for (int k = 0; k < 3; ++k) {
      const auto [low, high] = std::minmax(triangle[k], triangle[(k + 1) % 3]);
      sides.push_back({low, high, static_cast<int>(sides.size())});
    }
  }
  std::sort(sides.begin(), sides.end());
  return sides;
}

/// The vertex at which a side starts, or one that is `further` on round its triangle.
int cornerOfSide(std::span<const Triangle> triangles, int side, int further) {
  return static_cast<int>(triangles[side / 3][(side + further) % 3]);
}

}  // namespace

void Cell::dropUnusedCorners() {
  unsigned used = parts & 0xFU;
  for (int edge = 0; edge < std::ssize(kEdges); ++edge) {
    if (has(kEdge + edge)) used |= 1U << kEdges[edge][0] | 1U << kEdges[edge][1];
  }
  used |= (has(kFace) ? 0b0111U : 0) | (has(kFace + 1) ? 0b1101U : 0);
  if (used == 0) return;
  for (int k = 0; k < 4; ++k) {
    if ((used >> k & 1U) == 0) corners[k] = corners[std::countr_zero(used)];
  }
}

std::vector<Diagonal> pairTriangles(std::size_t triangles, std::vector<SharedEdge> edges) {
  // Triangles that are joined along their longest sides make the roundest cells.
  std::ranges::sort(edges, {}, [](const SharedEdge& edge) { return std::pair(-edge.length, edge.sides); });
  std::vector<Diagonal> ofTriangle(triangles, {-1, -1});
  for (const SharedEdge& edge : edges) {
    Diagonal& one = ofTriangle[edge.sides[0] / 3];
    Diagonal& other = ofTriangle[edge.sides[1] / 3];
    if (&one != &other && one[0] < 0 && other[0] < 0) one = other = edge.sides;
  }
  std::vector<Diagonal> diagonals;
  for (int triangle = 0; triangle < std::ssize(ofTriangle); ++triangle) {
    const Diagonal diagonal = ofTriangle[triangle][0] < 0 ? Diagonal{3 * triangle, -1} : ofTriangle[triangle];
    if (diagonal[0] / 3 == triangle) diagonals.push_back(diagonal);
  }
  return diagonals;
}

std::vector<Cell> cellsOn(std::span<const Diagonal> diagonals, std::span<const Triangle> triangles,
                          const std::vector<bool>& ownsEdge, std::size_t vertices) {
  std::vector<Cell> cells;
  cells.reserve(diagonals.size());
  std::vector<bool> owned(vertices);
  for (const Diagonal& diagonal : diagonals) {
    const auto [one, other] = diagonal;
    Cell& cell = cells.emplace_back();
    cell.corners = {cornerOfSide(triangles, one, 1), cornerOfSide(triangles, one, 2),
                    cornerOfSide(triangles, one, 0),
                    other < 0 ? cornerOfSide(triangles, one, 0) : cornerOfSide(triangles, other, 2)};
    cell.add(Cell::kFace);
    cell.add(Cell::kFace + 1, other >= 0);
    for (int edge = 0; edge < std::ssize(Cell::kEdges); ++edge) {
      if (other >= 0 || edge / 2 != 1) cell.add(Cell::kEdge + edge, ownsEdge[sideOfEdge(diagonal, edge)]);
    }
    for (int k = 0; k < 4; ++k) {
      cell.add(Cell::kPoint + k, !owned[cell.corners[k]]);
      owned[cell.corners[k]] = true;
    }
  }
  return cells;
}

std::vector<Cell> cellsOf(const TriangleMesh& mesh) {
  const std::vector<TriangleSide> sides = sortedSides(mesh.triangles);
  std::vector<bool> ownsEdge(sides.size());
  std::vector<SharedEdge> shared;
  for (std::size_t k = 0; k < sides.size(); ++k) {
    const auto [low, high, side] = sides[k];
    ownsEdge[side] = k == 0 || low != sides[k - 1].low || high != sides[k - 1].high;
    if (!ownsEdge[side] &&
        cornerOfSide(mesh.triangles, side, 0) == cornerOfSide(mesh.triangles, sides[k - 1].side, 1))
      shared.push_back({glm::distance(mesh.vertices[low], mesh.vertices[high]), {sides[k - 1].side, side}});
  }
  return cellsOn(pairTriangles(mesh.triangles.size(), std::move(shared)), mesh.triangles, ownsEdge,
                 mesh.vertices.size());
}

}  // namespace cloth
