// So that what the mouse or a key has set reads well in a saved file.
#pragma once

#include <cmath>
#include <glm/common.hpp>

namespace cloth {

/// To so many significant digits.
inline double rounded(double number, int digits = 3) {
  if (number == 0) return 0;
  const double decimals = digits - 1 - std::floor(std::log10(std::abs(number)));
  const double power = std::pow(10.0, std::abs(decimals));
  return decimals > 0 ? std::round(number * power) / power : std::round(number / power) * power;
}

/// As many as tell apart two numbers that differ by `step`.
inline int decimalsFor(double step) { return step > 0 ? static_cast<int>(std::ceil(-std::log10(step))) : 0; }

/// A double or a vector of them.
template <typename Numbers>
Numbers toDecimals(Numbers numbers, int decimals) {
  const double power = std::pow(10.0, decimals);
  return glm::round(numbers * power) / power + 0.0;  // the sum turns -0 into 0
}

}  // namespace cloth
