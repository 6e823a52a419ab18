#pragma once

#include <cstdint>
#include <initializer_list>

namespace cloth {

/// A number in [0, 1) that looks random and depends on its arguments alone, so that details do not flicker.
inline float scatter(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
  std::uint32_t bits = 0;
  for (const std::uint32_t part : {a, b, c, 0U}) {
    bits = (bits ^ part) * 0x9E3779B1U + 0x7F4A7C15U;
    bits ^= bits >> 15;
  }
  return static_cast<float>(bits >> 8) / (1 << 24);
}

}  // namespace cloth
