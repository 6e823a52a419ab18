#pragma once

#include <fmt/format.h>

#include <cmath>
#include <numbers>
#include <string>

namespace cloth::testing {

/// A cotton strip, 1 m by 0.24 m, clamped at both ends. One clamp makes two full turns in four seconds, and
/// comes no nearer to the other.
inline std::string wrungStrip(int across, int along) {
  constexpr int kMoves = 48;
  constexpr double kHalfWidth = 0.12;
  std::string text = fmt::format(
      "Fabric cotton\nSize {} {}\nDimensions .24 1\nDirection x y\nStuck * 0\nStuck * -1\n", across, along);
  for (int move = 1; move <= kMoves; ++move) {
    const double angle = 4 * std::numbers::pi * move / kMoves;
    const double x = kHalfWidth * (1 - std::cos(angle));
    const double z = kHalfWidth * std::sin(angle);
    text += fmt::format("Ramp {} {} Move * -1 {} 0 {} to {} 0 {}\n", 4.0 * (move - 1) / kMoves,
                        4.0 * move / kMoves, x, -z, -x, z);
  }
  return text;
}

}  // namespace cloth::testing
