// Arithmetic on four-float vectors, written so that compilers turn it into a few vector instructions.
#pragma once

#include <array>
#include <cmath>
#include <limits>

#include "geometry/bounds.hpp"

namespace cloth {

inline Float4 crossLanes(Float4 a, Float4 b) {
  const auto rotated = [](Float4 v) { return Float4{v[1], v[2], v[0], v[3]}; };
  return rotated(a * rotated(b) - rotated(a) * b);
}

/// Of four vectors of three components, one to a lane.
inline Float4 squaredLengths(const std::array<Float4, 4>& v) {
  const auto lowHalves = [](Float4 a, Float4 b) { return Float4{a[0], b[0], a[1], b[1]}; };
  const auto highHalves = [](Float4 a, Float4 b) { return Float4{a[2], b[2], a[3], b[3]}; };
  const Float4 even = lowHalves(v[0], v[2]);
  const Float4 odd = lowHalves(v[1], v[3]);
  const Float4 x = lowHalves(even, odd);
  const Float4 y = highHalves(even, odd);
  const Float4 z = lowHalves(highHalves(v[0], v[2]), highHalves(v[1], v[3]));
  return x * x + y * y + z * z;
}

inline Float4 squareRoots(Float4 v) {
  return Float4{std::sqrt(v[0]), std::sqrt(v[1]), std::sqrt(v[2]), std::sqrt(v[3])};
}

/// Of lanes that are not negative: whether none is zero, denormal, infinite or not a number.
inline bool allNormal(Float4 v) {
  return leastOf4(v) >= std::numeric_limits<float>::min() && std::isfinite(dot3(v, splat(1)) + v[3]);
}

}  // namespace cloth
