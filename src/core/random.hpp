// Randomness is a hash of where and when it is needed, so it has no state to save and no order to keep.
#pragma once

#include <cstdint>
#include <glm/vec3.hpp>

namespace cloth {

/// The finaliser of SplitMix64.
constexpr std::uint64_t mixBits(std::uint64_t bits) {
  bits += 0x9E3779B97F4A7C15U;
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31U);
}

class RandomStream {
 public:
  /// The steps of the streams that belong to no step.
  static constexpr std::int64_t kJitter = -1;
  static constexpr std::int64_t kGusts = -2;

  RandomStream(std::uint64_t seed, std::int64_t step) : key_(mixBits(mixBits(seed) + step)) {}

  /// Three independent numbers, uniform between -1 and 1.
  glm::vec3 operator()(int index) const {
    const std::uint64_t bits = mixBits(key_ + index);
    const auto part = [&](unsigned shift) {
      return static_cast<float>(static_cast<int>(bits >> shift & kMask));
    };
    return glm::vec3(part(0), part(21), part(42)) * (2.0F / kMask) - 1.0F;
  }

 private:
  static constexpr int kMask = (1 << 21) - 1;
  std::uint64_t key_;
};

}  // namespace cloth
