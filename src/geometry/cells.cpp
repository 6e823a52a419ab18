#include "geometry/cells.hpp"

#include <algorithm>
#include <bit>
#include <glm/geometric.hpp>
#include <tuple>

namespace cloth {
namespace {

/// Side k of triangle t, from its corner k to the next, is number 3 t + k.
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

std::vector<Cell> cellsOf(const TriangleMesh& mesh) {
  const auto corner = [&](int side, int further) {
    return static_cast<int>(mesh.triangles[side / 3][(side + further) % 3]);
  };
  const std::vector<TriangleSide> sides = sortedSides(mesh.triangles);
  std::vector<bool> ownsEdge(sides.size());
  std::vector<std::tuple<float, int, int>> twins;
  for (std::size_t k = 0; k < sides.size(); ++k) {
    const auto [low, high, side] = sides[k];
    ownsEdge[side] = k == 0 || low != sides[k - 1].low || high != sides[k - 1].high;
    if (!ownsEdge[side] && corner(side, 0) == corner(sides[k - 1].side, 1))
      twins.emplace_back(-glm::distance(mesh.vertices[low], mesh.vertices[high]), sides[k - 1].side, side);
  }
  // Triangles that are joined along their longest sides make the roundest cells.
  std::sort(twins.begin(), twins.end());
  std::vector<std::array<int, 2>> diagonals(mesh.triangles.size(), {-1, -1});
  for (const auto& [length, one, other] : twins) {
    if (one / 3 == other / 3 || diagonals[one / 3][0] >= 0 || diagonals[other / 3][0] >= 0) continue;
    diagonals[one / 3] = diagonals[other / 3] = {one, other};
  }

  std::vector<Cell> cells;
  std::vector<bool> owned(mesh.vertices.size());
  for (int triangle = 0; triangle < std::ssize(diagonals); ++triangle) {
    auto [one, other] = diagonals[triangle];
    if (one < 0) one = 3 * triangle;
    if (one / 3 != triangle) continue;
    const auto owns = [&](int side, int further) -> bool {
      return ownsEdge[side / 3 * 3 + (side + further) % 3];
    };
    Cell& cell = cells.emplace_back();
    cell.corners = {corner(one, 1), corner(one, 2), corner(one, 0),
                    other < 0 ? corner(one, 0) : corner(other, 2)};
    cell.add(Cell::kFace);
    cell.add(Cell::kEdge, owns(one, 1));
    cell.add(Cell::kEdge + 1, owns(one, 2));
    cell.add(Cell::kEdge + 4, owns(one, 0));
    if (other >= 0) {
      cell.add(Cell::kFace + 1);
      cell.add(Cell::kEdge + 2, owns(other, 1));
      cell.add(Cell::kEdge + 3, owns(other, 2));
    }
    for (int k = 0; k < 4; ++k) {
      cell.add(Cell::kPoint + k, !owned[cell.corners[k]]);
      owned[cell.corners[k]] = true;
    }
  }
  return cells;
}

}  // namespace cloth
