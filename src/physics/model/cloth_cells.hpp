// The cloth as collision sees it: cells of triangles, with no rows or columns.
#pragma once

#include <algorithm>

#include "physics/model/mesh_cells.hpp"

namespace cloth {

/// What stays the same of a sheet while it runs.
struct SheetOutline {
  int firstSlot = 0;
  int endSlot = 0;
  float spacing = 1;  ///< the typical distance between neighbours, where they are nearest
  float longestEdge = 1;
  float leastAltitude = 1;            ///< how near its parts lie to each other at rest, or a bound on that
  float size = 1;                     ///< the longest side of the whole
  std::vector<int> pieceStarts = {};  ///< of a mesh: the first particle of each piece

  bool areInOnePiece(int slot, int other) const {
    return std::ranges::upper_bound(pieceStarts, slot - firstSlot) ==
           std::ranges::upper_bound(pieceStarts, other - firstSlot);
  }
};

/// It serves one layout of sheets.
class ClothCells {
 public:
  ClothCells() = default;
  ClothCells(const Scene& scene, const State& state);

  std::span<const SheetOutline> outlines() const { return outlines_; }
  /// Their corners alone, whatever has torn.
  std::vector<Cell> atRest(const State& state) const;
  /// The same cells, with the parts that they have now.
  std::vector<Cell> present(const State& state) const;

 private:
  std::vector<SheetOutline> outlines_;
  std::vector<MeshCells> meshes_;  ///< by sheet; empty for a grid
};

/// By slot; each sheet in a frame of its own.
std::vector<glm::vec3> restPlaces(const Scene& scene, const State& state);

}  // namespace cloth
