#pragma once

#include <cstddef>
#include <vector>

namespace cloth {

/// The memory that some vectors have taken, without any that their items own in turn.
template <typename... Items>
std::size_t bytesIn(const std::vector<Items>&... lists) {
  return ((lists.capacity() * sizeof(Items)) + ...);
}

}  // namespace cloth
