// Files to bytes, and bytes to text. A file that cannot be read throws an InputError that gives the cause
// alone, for the caller to put a name in front.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace cloth {

/// A regular file above `maxBytes` is refused unread.
std::string readFile(const std::filesystem::path& file, std::uintmax_t maxBytes);

/// The first `count` bytes, or all of a shorter file.
std::string readStart(const std::filesystem::path& file, std::size_t count);

/// Hands out the file a piece at a time, and keeps none.
void forEachBlock(const std::filesystem::path& file, const std::function<void(std::string_view)>& take);

/// UTF-8 without a byte order mark, from UTF-8 or from UTF-16 with one.
std::string decodeText(std::string bytes);

/// The path that a file's text names, whatever the system's code page.
inline std::filesystem::path pathFromUtf8(std::string_view name) {
  return std::u8string(name.begin(), name.end());
}

/// With U+FFFD in place of whatever is not UTF-8.
std::string asValidUtf8(std::string_view text);

}  // namespace cloth
