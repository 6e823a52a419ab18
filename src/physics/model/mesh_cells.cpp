#include "physics/model/mesh_cells.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

namespace cloth {
namespace {

/// Radians. A file's rounding bends a straight border by less.
constexpr double kStraightSlack = 2e-3;

glm::dvec3 sideVector(const ClothMesh& mesh, int side) {
  const Triangle& triangle = mesh.triangles[side / 3];
  return mesh.places[triangle[(side + 1) % 3]] - mesh.places[triangle[side % 3]];
}

/// A cell that is folded would be as thick as it is wide, so triangles on a sharp crease stay alone.
std::vector<SharedEdge> flatHinges(const ClothMesh& mesh) {
  const auto areaAt = [&](int side) {
    return glm::cross(sideVector(mesh, side), sideVector(mesh, nextSide(side)));
  };
  std::vector<SharedEdge> hinges;
  for (int side = 0; side < std::ssize(mesh.twinOfSide); ++side) {
    const int twin = mesh.twinOfSide[side];
    if (twin > side && glm::dot(areaAt(side), areaAt(twin)) > 0)
      hinges.push_back({static_cast<float>(glm::length(sideVector(mesh, side))), {side, twin}});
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
    const glm::dvec3 back = -sideVector(mesh, side);
    const glm::dvec3 on = sideVector(mesh, nextSide(side));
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
  const ClothMesh& mesh = *state.mesh;
  std::vector<std::uint8_t> isAtTear(mesh.places.size());
  for (int triangle = 0; triangle < std::ssize(mesh.triangles); ++triangle) {
    if (state.hasTriangle(triangle)) continue;
    for (const std::uint32_t corner : mesh.triangles[triangle]) isAtTear[corner] = 1;
  }
  for (std::size_t index = 0; index < whole_.size(); ++index) {
    Cell& cell = cells.emplace_back(whole_[index]);
    if (std::ranges::none_of(cell.corners, [&](int slot) { return isAtTear[slot - firstSlot_] != 0; }))
      continue;
    cell.add(Cell::kBay);
    const Diagonal diagonal = diagonals_[index];
    for (int face = 0; face < 2; ++face) {
      if (cell.has(Cell::kFace + face) && !state.hasTriangle(diagonal[face] / 3))
        cell.remove(Cell::kFace + face);
    }
    for (int edge = 0; edge < std::ssize(Cell::kEdges); ++edge) {
      if (cell.has(Cell::kEdge + edge) && state.isBroken[mesh.edgeOfSide[sideOfEdge(diagonal, edge)]] != 0)
        cell.remove(Cell::kEdge + edge);
    }
    cell.dropUnusedCorners();
  }
}

}  // namespace cloth
