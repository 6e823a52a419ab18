#include "physics/model/mesh_cells.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>
#include <utility>

namespace cloth {
namespace {

/// Radians. A file's rounding bends a straight border by less.
constexpr double kStraightSlack = 2e-3;

/// A cell that is folded would be as thick as it is wide, so triangles on a sharp crease stay alone.
std::vector<SharedEdge> flatHinges(const ClothMesh& mesh) {
  std::vector<SharedEdge> hinges;
  for (int side = 0; side < std::ssize(mesh.twinOfSide); ++side) {
    const int twin = mesh.twinOfSide[side];
    if (twin > side && glm::dot(mesh.restArea(side / 3), mesh.restArea(twin / 3)) > 0)
      hinges.push_back({static_cast<float>(glm::length(mesh.restSide(side))), {side, twin}});
  }
  return hinges;
}

/// By particle: whether it lies on a concave border, or its triangles are not one simple fan.
std::vector<std::uint8_t> baysOf(const ClothMesh& mesh) {
  std::vector<double> angles(mesh.places.size());
  std::vector<int> openSides(mesh.places.size());
  for (int side = 0; side < std::ssize(mesh.twinOfSide); ++side) {
    const Triangle& triangle = mesh.triangles[side / 3];
    const std::uint32_t end = triangle[(side + 1) % 3];
    const glm::dvec3 back = -mesh.restSide(side);
    const glm::dvec3 on = mesh.restSide(sideAfter(side));
    angles[end] += std::atan2(glm::length(glm::cross(back, on)), glm::dot(back, on));
    if (mesh.twinOfSide[side] != ClothMesh::kNoSide) continue;
    ++openSides[triangle[side % 3]];
    ++openSides[end];
  }
  std::vector<std::uint8_t> isBay(mesh.places.size());
  for (std::size_t particle = 0; particle < isBay.size(); ++particle) {
    const double widest = openSides[particle] == 0 ? 3 * std::numbers::pi : std::numbers::pi + kStraightSlack;
    isBay[particle] = openSides[particle] > 2 || angles[particle] > widest;
  }
  return isBay;
}

/// Shares out the points and edges at tears anew. A cell that kept what its lost faces owned would reach from
/// one side of a tear to the other, however far those part.
class TornParts {
 public:
  TornParts(const MeshState& state, int firstSlot)
      : state_(state),
        firstSlot_(firstSlot),
        isAtTear_(state.mesh->places.size()),
        isPointTaken_(isAtTear_.size()),
        isEdgeTaken_(state.isBroken) {
    for (int triangle = 0; triangle < std::ssize(state.mesh->triangles); ++triangle) {
      if (state.hasTriangle(triangle)) continue;
      for (const std::uint32_t corner : state.mesh->triangles[triangle]) isAtTear_[corner] = 1;
    }
  }

  bool isAtTear(int slot) const { return isAtTear_[slot - firstSlot_] != 0; }

  /// Takes from a whole cell its lost faces, and its points and edges that are at a tear.
  void strip(Diagonal diagonal, Cell& cell) const {
    cell.add(Cell::kBay);
    for (int face = 0; face < 2; ++face) {
      if (cell.has(Cell::kFace + face) && !state_.hasTriangle(diagonal[face] / 3))
        cell.remove(Cell::kFace + face);
    }
    for (int k = 0; k < 4; ++k) {
      if (isAtTear(cell.corners[k])) cell.remove(Cell::kPoint + k);
    }
    for (int edge = 0; edge < std::ssize(Cell::kEdges); ++edge) {
      if (isEdgeAtTear(cell, edge)) cell.remove(Cell::kEdge + edge);
    }
  }

  /// Gives a stripped cell those of the wanted parts that no other has taken.
  void claim(Diagonal diagonal, const Cell& wanted, Cell& cell) {
    for (int k = 0; k < 4; ++k) {
      if (wanted.has(Cell::kPoint + k) && isAtTear(cell.corners[k]))
        cell.add(Cell::kPoint + k, std::exchange(isPointTaken_[cell.corners[k] - firstSlot_], 1) == 0);
    }
    for (int edge = 0; edge < std::ssize(Cell::kEdges); ++edge) {
      if (wanted.has(Cell::kEdge + edge) && isEdgeAtTear(cell, edge))
        cell.add(Cell::kEdge + edge,
                 std::exchange(isEdgeTaken_[state_.mesh->edgeOfSide[sideOfEdge(diagonal, edge)]], 1) == 0);
    }
  }

 private:
  bool isEdgeAtTear(const Cell& cell, int edge) const {
    return isAtTear(cell.corners[Cell::kEdges[edge][0]]) && isAtTear(cell.corners[Cell::kEdges[edge][1]]);
  }

  const MeshState& state_;
  int firstSlot_;
  std::vector<std::uint8_t> isAtTear_;
  std::vector<std::uint8_t> isPointTaken_;
  std::vector<std::uint8_t> isEdgeTaken_;  ///< or broken
};

/// The cell with all the points and edges of its faces, and no others.
Cell withPartsOfFaces(Cell cell) {
  const std::array has{cell.has(Cell::kFace), cell.has(Cell::kFace + 1)};
  cell.parts = 0;
  for (int face = 0; face < 2; ++face) {
    for (const int corner : Cell::kFaces[face]) cell.add(Cell::kPoint + corner, has[face]);
    for (const int edge : {2 * face, 2 * face + 1, 4}) cell.add(Cell::kEdge + edge, has[face]);
  }
  return cell;
}

}  // namespace

MeshCells::MeshCells(const ClothMesh& mesh, int firstSlot)
    : firstSlot_(firstSlot), diagonals_(pairTriangles(mesh.triangles.size(), flatHinges(mesh))) {
  std::vector<bool> ownsEdge(mesh.edgeOfSide.size());
  std::vector<bool> isOwned(mesh.edges.size());
  for (std::size_t side = 0; side < ownsEdge.size(); ++side) {
    ownsEdge[side] = !isOwned[mesh.edgeOfSide[side]];
    isOwned[mesh.edgeOfSide[side]] = true;
  }
  whole_ = cellsOn(diagonals_, mesh.triangles, ownsEdge, mesh.places.size());
  const std::vector<std::uint8_t> isBay = baysOf(mesh);
  for (Cell& cell : whole_) {
    for (int& corner : cell.corners) {
      cell.add(Cell::kBay, isBay[corner] != 0);
      corner += firstSlot;
    }
  }
}

void MeshCells::appendPresent(const MeshState& state, std::vector<Cell>& cells) const {
  cells.insert(cells.end(), whole_.begin(), whole_.end());
  const std::span<Cell> own = std::span(cells).last(whole_.size());
  TornParts parts(state, firstSlot_);
  std::vector<std::size_t> atTears;
  for (std::size_t index = 0; index < own.size(); ++index) {
    if (std::ranges::none_of(own[index].corners, [&](int slot) { return parts.isAtTear(slot); })) continue;
    atTears.push_back(index);
    parts.strip(diagonals_[index], own[index]);
    parts.claim(diagonals_[index], withPartsOfFaces(own[index]), own[index]);
  }
  // What no face has left stays with its first cell.
  for (const std::size_t index : atTears) {
    parts.claim(diagonals_[index], whole_[index], own[index]);
    own[index].dropUnusedCorners();
  }
}

}  // namespace cloth
