// Whether garments are worn, judged from a frame and the patterns alone, with none of the solver's geometry.
#pragma once

#include <string>

#include "engine/engine.hpp"

namespace cloth {

struct Wearing {
  double widestSeam = 0;  ///< the furthest that two sewn vertices lie apart
  double areaRatio = 1;   ///< to that of the flat panels
  int selfCrossings = 0;
  int bodyCrossings = 0;
  double slide = 0;         ///< how far a garment has sunk below where its panels were placed
  double restingShare = 1;  ///< of the particles, those that move under 1 cm/s
  /// Panels that start beside a limb or the trunk, and do not go round it with those that they are sewn to.
  std::vector<std::string> strayPanels;

  /// Empty if they are worn.
  std::string faults() const;
};

/// The first obstacle is the body, which stands along y, and every sheet is a garment.
Wearing wearingOf(const Engine& engine);

}  // namespace cloth
