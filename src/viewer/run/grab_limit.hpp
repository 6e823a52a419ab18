#pragma once

#include <vector>

#include "engine/frame.hpp"

namespace cloth {

/// Keeps a grab within reach of the pins, as a hand that is too weak to stretch fabric would be. A pin is
/// infinitely strong, and would pull canvas out like rubber. Cloth that can tear, and classic springs, are
/// left to the user.
class GrabLimit {
 public:
  GrabLimit(const Frame& frame, int particle);

  /// The place nearest to the wish that the cloth allows.
  glm::dvec3 restrain(glm::dvec3 wish, const Frame& frame) const;

 private:
  struct Reach {
    int pin;
    double length;
  };

  std::vector<Reach> reaches_;
};

}  // namespace cloth
