// Unsigned numbers of up to four bytes in a file's header. Bytes beyond its end read as 0.
#pragma once

#include <cstdint>
#include <string_view>

namespace cloth {

inline std::uint32_t byteAt(std::string_view bytes, std::size_t at) {
  return at < bytes.size() ? static_cast<std::uint8_t>(bytes[at]) : 0U;
}

inline std::uint32_t bigEndian(std::string_view bytes, std::size_t at, std::size_t length) {
  std::uint32_t number = 0;
  for (std::size_t i = 0; i < length; ++i) number = number << 8U | byteAt(bytes, at + i);
  return number;
}

inline std::uint32_t littleEndian(std::string_view bytes, std::size_t at, std::size_t length) {
  std::uint32_t number = 0;
  for (std::size_t i = length; i-- > 0;) number = number << 8U | byteAt(bytes, at + i);
  return number;
}

}  // namespace cloth
