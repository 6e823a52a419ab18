#pragma once

#include <vector>

#include "engine/frame.hpp"

namespace cloth {

/// Keeps a grab no farther from the pins than a firm pull would stretch the fabric. A pin is infinitely
/// strong, and would pull canvas out like rubber. Cloth that can tear, and classic springs, are left to the
/// user.
class GrabLimit {
 public:
  GrabLimit(const Frame& frame, int particle);

  /// The place nearest to the wish that the cloth allows.
  glm::dvec3 restrain(glm::dvec3 wish, const Frame& frame) const;

 private:
  struct Tether {
    int pin;
    double length;
  };

  std::vector<Tether> tethers_;
};

}  // namespace cloth
