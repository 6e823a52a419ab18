// A surface as cells: pairs of triangles, which halve the number of things that a search has to compare.
#pragma once

#include <array>
#include <span>

#include "geometry/triangle_mesh.hpp"

namespace cloth {

/// Up to two triangles on four corners, and the points and edges that belong to it. Each point and edge of a
/// surface belongs to one cell, so a search meets none twice. A cell may have lost its triangles to a tear.
struct Cell {
  static constexpr std::array<std::array<int, 2>, 5> kEdges{{{0, 1}, {1, 2}, {2, 3}, {3, 0}, {0, 2}}};
  static constexpr std::array<std::array<int, 3>, 2> kFaces{{{0, 1, 2}, {0, 2, 3}}};
  /// Bits of `parts`: the first of the four points, of the five edges and of the two faces.
  static constexpr int kPoint = 0;
  static constexpr int kEdge = 4;
  static constexpr int kFace = 9;
  /// A corner lies on a concave border, across which the surface can overlap itself without folding.
  static constexpr int kBay = 11;
  static constexpr int kParts = 12;

  std::array<int, 4> corners{};
  unsigned parts = 0;

  bool has(int part) const { return (parts >> part & 1U) != 0; }
  void add(int part, bool present = true) { parts |= unsigned{present} << part; }
  void remove(int part) { parts &= ~(1U << part); }
  /// Makes the corners that no part uses repeat one that some part does, so that they take up no room.
  void dropUnusedCorners();
};

/// The sides of a cell's two faces that lie on its diagonal. The second is -1 if it has only one face.
using Diagonal = std::array<int, 2>;

/// The side on which one of Cell::kEdges lies.
inline int sideOfEdge(Diagonal diagonal, int edge) {
  if (edge == 4) return diagonal[0];
  const int side = sideAfter(diagonal[edge / 2]);
  return edge % 2 == 0 ? side : sideAfter(side);
}

/// Two sides that run opposite ways along one edge, the lower first.
struct SharedEdge {
  float length;
  Diagonal sides;
};

/// Gives each triangle one cell, which it shares across one of these edges if it can.
std::vector<Diagonal> pairTriangles(std::size_t triangles, std::vector<SharedEdge> edges);
/// The cells on those diagonals. `ownsEdge` flags one side of each edge.
std::vector<Cell> cellsOn(std::span<const Diagonal> diagonals, std::span<const Triangle> triangles,
                          const std::vector<bool>& ownsEdge, std::size_t vertices);

/// Pairs up the triangles that share an edge, and shares out the points and edges. It marks no bays.
std::vector<Cell> cellsOf(const TriangleMesh& mesh);

}  // namespace cloth
