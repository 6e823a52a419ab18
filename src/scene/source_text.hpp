// Files to text, and words in it.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace cloth {

/// Throws an InputError that gives the cause alone, for the caller to put a name in front. A regular file
/// above `maxBytes` is refused unread.
std::string readFile(const std::filesystem::path& file, std::uintmax_t maxBytes);

/// UTF-8 without a byte order mark, from UTF-8 or from UTF-16 with one.
std::string decodeText(std::string bytes);

/// Removes the first line from `text` and returns it, without its LF, CRLF or CR.
std::string_view takeLine(std::string_view& text);

/// Ignores ASCII letter case, whatever the locale.
bool sameWord(std::string_view a, std::string_view b);
std::string lowerCase(std::string_view text);

/// "; did you mean 'Stuck'?", or nothing if no name is close.
std::string didYouMean(std::string_view typed, std::span<const std::string_view> names);

/// "a, b or c".
std::string listOfChoices(std::span<const std::string_view> names);

}  // namespace cloth
