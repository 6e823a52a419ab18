// The lines and words of a text, and how to quote them in a message.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace cloth {

/// Removes the first line from `text` and returns it, without its LF, CRLF or CR.
std::string_view takeLine(std::string_view& text);

/// The bytes of the space that starts `text`, or 0.
std::size_t blankLength(std::string_view text);
/// The bytes of the character that starts `text`, so that none of its later ones is taken for a space.
std::size_t characterLength(std::string_view text);

/// Ignores ASCII letter case, whatever the locale.
bool sameWord(std::string_view a, std::string_view b);
std::string lowerCase(std::string_view text);

/// Of UTF-8.
std::size_t characterCount(std::string_view text);

/// Cut short, and with no byte that could upset a terminal.
std::string printable(std::string_view text, std::size_t maxBytes = 60);

/// "; did you mean 'Stuck'?", or nothing if no name is close.
std::string didYouMean(std::string_view typed, std::span<const std::string_view> names);

/// "a, b or c".
std::string listOfChoices(std::span<const std::string_view> names);

}  // namespace cloth
