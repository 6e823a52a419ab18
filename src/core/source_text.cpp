#include "core/source_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

namespace cloth {
namespace {

char lowerLetter(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

bool continuesCharacter(char byte) { return (byte & 0xC0) == 0x80; }

/// The length of the printable character that starts `text`, or 0.
std::size_t printableLength(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return lead >= ' ' && lead != 0x7F ? 1 : 0;
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (lead < 0xC2 || lead > 0xF4 || length > text.size()) return 0;
  const bool control = lead == 0xC2 && static_cast<unsigned char>(text[1]) < 0xA0;
  return !control && std::ranges::all_of(text.substr(1, length - 1), continuesCharacter) ? length : 0;
}

constexpr std::size_t kLongestWord = 40;

/// Letters to insert, drop, change or swap. `b` is no longer than kLongestWord.
std::size_t editDistance(std::string_view a, std::string_view b) {
  using Row = std::array<std::size_t, kLongestWord + 1>;
  std::array<Row, 3> rows{};  // the costs of the last three prefixes of a, against each prefix of b
  for (std::size_t i = 0; i <= a.size(); ++i) {
    Row& cost = rows[i % 3];
    const Row& previous = rows[(i + 2) % 3];
    const Row& beforeThat = rows[(i + 1) % 3];
    for (std::size_t j = 0; j <= b.size(); ++j) {
      cost[j] = i + j;
      if (i == 0 || j == 0) continue;
      cost[j] = std::min({previous[j] + 1, cost[j - 1] + 1, previous[j - 1] + (a[i - 1] != b[j - 1])});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) cost[j] = std::min(cost[j], beforeThat[j - 2] + 1);
    }
  }
  return rows[a.size() % 3][b.size()];
}

}  // namespace

std::string_view takeLine(std::string_view& text) {
  // Searching for one character at a time is several times as fast, and doing so in short stretches keeps a
  // file without any LF from being searched to its end for each line.
  constexpr std::size_t kStretch = 256;
  std::size_t length = 0;
  for (std::size_t passed = kStretch; passed == kStretch; length += passed) {
    std::string_view stretch = text.substr(length, kStretch);
    stretch = stretch.substr(0, stretch.find('\n'));
    passed = std::min(stretch.find('\r'), stretch.size());
  }
  const std::string_view line = text.substr(0, length);
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  return line;
}

std::size_t blankLength(std::string_view text) {
  if (text.empty()) return 0;
  const char c = text.front();
  // A0 alone is Latin-1's no-break space, and 1A ends a DOS file.
  if (c == ' ' || c == '\t' || c == '\v' || c == '\f' || c == '\xA0' || c == '\x1A') return 1;
  if ((c & 0x80) == 0) return 0;
  for (const std::string_view blank :
       {"\u00A0", "\u2002", "\u2003", "\u2007", "\u2009", "\u200B", "\u202F", "\u3000", "\uFEFF"}) {
    if (text.starts_with(blank)) return blank.size();
  }
  return 0;
}

std::size_t characterLength(std::string_view text) {
  std::size_t length = 1;
  if ((text.front() & 0xC0) != 0xC0) return length;
  while (length < text.size() && continuesCharacter(text[length])) ++length;
  return length;
}

bool sameWord(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lowerLetter, lowerLetter);
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), lowerLetter);
  return lower;
}

std::size_t characterCount(std::string_view text) {
  return text.size() - std::ranges::count_if(text, continuesCharacter);
}

std::string printable(std::string_view text, std::size_t maxBytes) {
  std::string shown;
  while (!text.empty() && shown.size() < maxBytes) {
    const std::size_t length = printableLength(text);
    shown += length > 0 ? text.substr(0, length) : text.front() == '\t' ? " " : "?";
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text.empty() ? shown : shown + "...";
}

std::string didYouMean(std::string_view typed, std::span<const std::string_view> names) {
  const std::string word = lowerCase(typed.substr(0, kLongestWord));
  std::string_view best;
  std::size_t bestDistance = std::min<std::size_t>((word.size() + 1) / 3, 3) + 1;
  for (const std::string_view name : names) {
    const bool shortened = word.size() >= 4 && sameWord(name.substr(0, word.size()), word);
    const auto [shorter, longer] = std::minmax({word.size(), name.size()});
    if (!shortened && longer - shorter >= bestDistance) continue;
    const std::size_t distance = shortened ? 1 : editDistance(lowerCase(name), word);
    if (distance < bestDistance) {
      best = name;
      bestDistance = distance;
    }
  }
  return best.empty() ? "" : fmt::format("; did you mean '{}'?", best);
}

std::string listOfChoices(std::span<const std::string_view> names) {
  std::string list;
  for (std::size_t i = 0; i < names.size(); ++i) {
    list.append(i == 0 ? "" : i + 1 == names.size() ? " or " : ", ").append(names[i]);
  }
  return list;
}

}  // namespace cloth
