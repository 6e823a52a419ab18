#pragma once

#include <charconv>

namespace cloth {

/// As std::from_chars, which libc++ has for whole numbers alone.
std::from_chars_result readDecimal(const char* first, const char* last, double& value);

}  // namespace cloth
