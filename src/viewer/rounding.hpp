#pragma once

#include <cmath>

namespace cloth {

/// To so many significant digits, so that what the mouse or a key has set reads well in a saved file.
inline double rounded(double number, int digits = 3) {
  if (number == 0) return 0;
  const double decimals = digits - 1 - std::floor(std::log10(std::abs(number)));
  const double power = std::pow(10.0, std::abs(decimals));
  return decimals > 0 ? std::round(number * power) / power : std::round(number / power) * power;
}

}  // namespace cloth
