#pragma once

#include <vector>

#include "engine/frame.hpp"
#include "surface/point_array.hpp"

namespace cloth {

/// Keep one, since it reuses its memory.
class StrainMeter {
 public:
  /// By vertex: the greatest stretch of its edges, as a fraction of their rest length, and not below 0.
  void measure(const Frame& frame, std::vector<float>& strain);

 private:
  PointArray points_;
};

}  // namespace cloth
