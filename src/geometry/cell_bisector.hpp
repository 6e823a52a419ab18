// Divides a set of cells into two compact patches. A plane does that for a flat set, but would put a shirt's
// front and back, which lie close and move apart, in one patch. So a curved set is divided along its surface.
#pragma once

#include <span>
#include <vector>

#include "geometry/cells.hpp"

namespace cloth {

struct PlacedCell {
  glm::vec3 centre;  ///< the sum of its corners
  int cell;
};

/// Moves to the front the `count` cells that come first along the longest side of their box.
void bisectByPlane(std::span<PlacedCell> cells, std::ptrdiff_t count);

class CellBisector {
 public:
  /// Both outlive it. `rest` has a place for each corner.
  CellBisector(std::span<const Cell> cells, std::span<const glm::vec3> rest) : cells_(cells), rest_(rest) {}

  /// Whether they all face roughly one way.
  bool areFlat(std::span<const PlacedCell> cells) const;
  /// Moves to the front the `count` cells that lie most towards one of the two ends of the surface.
  void bisectAlongSurface(std::span<PlacedCell> cells, std::ptrdiff_t count);

 private:
  glm::vec3 areaOf(const PlacedCell& cell) const;
  void listCellsAtVertices();
  void forget(std::span<const PlacedCell> cells, std::vector<float>& distances) const;
  /// Spreads from a vertex through the present set, and leaves what it reached in `reached_`.
  void spread(int from, std::vector<float>& distances);
  int farthest(const std::vector<float>& distances) const;

  std::span<const Cell> cells_;
  std::span<const glm::vec3> rest_;

  std::vector<int> firstAtVertex_;
  std::vector<int> cellsAtVertices_;
  std::vector<int> setOfCell_;
  int set_ = 0;                                  ///< the number of the set that is being divided
  std::array<std::vector<float>, 2> distances_;  ///< by vertex, from each end
  std::vector<float> leads_;                     ///< by cell: how much nearer it is to the second end
  std::vector<int> reached_;
};

}  // namespace cloth
