// The cells of a sheet that is a mesh. Its triangles are paired once, and a tear only takes parts away.
#pragma once

#include "geometry/cells.hpp"
#include "physics/model/state.hpp"

namespace cloth {

class MeshCells {
 public:
  MeshCells() = default;
  /// Particle i is in slot `firstSlot` + i.
  MeshCells(const ClothMesh& mesh, int firstSlot);

  /// With all of their parts.
  std::span<const Cell> whole() const { return whole_; }
  /// Appends the same cells, less what has torn.
  void appendPresent(const MeshState& state, std::vector<Cell>& cells) const;

 private:
  int firstSlot_ = 0;
  std::vector<Diagonal> diagonals_;
  std::vector<Cell> whole_;
};

}  // namespace cloth
