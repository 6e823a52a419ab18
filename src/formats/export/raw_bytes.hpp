#pragma once

#include <algorithm>
#include <bit>
#include <span>
#include <string_view>
#include <vector>

namespace cloth {

static_assert(std::endian::native == std::endian::little, "PC2 and glTF are written as they lie in memory");

template <typename Range>
std::string_view rawBytes(const Range& values) {
  const std::span<const std::byte> bytes = std::as_bytes(std::span(values));
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

template <typename Value>
std::vector<Value> fromRawBytes(std::string_view bytes) {
  std::vector<Value> values(bytes.size() / sizeof(Value));
  std::ranges::copy(bytes, reinterpret_cast<char*>(values.data()));
  return values;
}

}  // namespace cloth
