// `Limit`: keeps a substep from stretching the cloth by more than a fraction.
#pragma once

#include "tethers.hpp"

namespace cloth {

class Limiter {
 public:
  /// Holds each particle within reach of its nearest pins.
  void tether(const Model& model, const State& state, Field3& displacement, float h);
  /// Also shortens each link that is too long, and takes away the velocity that stretched it.
  void limit(const Model& model, const State& state, Field3& displacement, Field3& velocity, float h);

 private:
  Tethers tethers_;
  Field3 proposed_;
};

}  // namespace cloth
