#include "core/decimal.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>

namespace cloth {

std::from_chars_result readDecimal(const char* first, const char* last, double& value) {
  const auto [end, error] = fast_float::from_chars(first, last, value);
  if (error != std::errc() || (value != 0 && !std::isinf(value))) return {end, error};
  // Before version 5, fast_float takes 1e999 for infinity and 1e-999 for zero.
  const char* exponent = std::find_if(first, end, [](char c) { return c == 'e' || c == 'E'; });
  const bool rounded = std::any_of(first, exponent, [](char c) { return c >= '1' && c <= '9'; });
  return {end, rounded ? std::errc::result_out_of_range : error};
}

}  // namespace cloth
