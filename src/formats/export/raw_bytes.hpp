#pragma once

#include <bit>
#include <span>
#include <string_view>

namespace cloth {

static_assert(std::endian::native == std::endian::little, "PC2 and glTF are written as they lie in memory");

template <typename Range>
std::string_view rawBytes(const Range& values) {
  const std::span<const std::byte> bytes = std::as_bytes(std::span(values));
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace cloth
