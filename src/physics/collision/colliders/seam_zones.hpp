// The cloth beside seams. A seam makes one surface of its two sides, so their parts are neighbours, and must
// keep no further apart than neighbours within a sheet do.
#pragma once

#include "geometry/bounds.hpp"
#include "physics/model/cloth_cells.hpp"

namespace cloth {

class SeamZones {
 public:
  /// How far a sheet's zones reach into the cloth, and along a seam.
  struct Extent {
    int endSlot = 0;  ///< of the sheet
    float depth = 0;
    float length = 0;
    bool operator==(const Extent&) const = default;
  };

  SeamZones() = default;
  /// `cells` and `rest` are the cloth at rest, and `extents` go by sheet.
  SeamZones(std::span<const Stitch> stitches, std::span<const Cell> cells, std::span<const glm::vec3> rest,
            std::span<const Extent> extents);

  /// The least distance between two parts, given by their slots, by way of a seam. It is 0 if both touch the
  /// same stretch of it, and Bounds::kFar if they are not both beside one.
  float distanceAcross(std::span<const int> one, std::span<const int> other) const {
    return nearest_.empty() ? Bounds::kFar : measureAcross(one, other);
  }

 private:
  class SlotGraph;
  class Survey;
  struct NearestSeam {
    int particle = -1;  ///< on the seam, and on the same side of it
    float depth = Bounds::kFar;
  };

  float measureAcross(std::span<const int> one, std::span<const int> other) const;

  std::vector<NearestSeam> nearest_;  ///< by slot
  /// Sorted pairs of particles on one stretch of a seam, the lower first.
  std::vector<std::pair<int, int>> together_;
};

}  // namespace cloth
