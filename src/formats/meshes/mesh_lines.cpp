#include "formats/meshes/mesh_lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "cloth/error.hpp"
#include "core/decimal.hpp"
#include "core/source_text.hpp"

namespace cloth {
namespace {

template <typename Number>
bool spellsNumber(std::string_view word, Number& value) {
  if (word.starts_with('+')) word.remove_prefix(1);
  const char* last = word.data() + word.size();
  std::from_chars_result read{};
  if constexpr (std::is_integral_v<Number>) {
    read = std::from_chars(word.data(), last, value);
  } else {
    read = readDecimal(word.data(), last, value);
  }
  return read.ec == std::errc() && read.ptr == last;
}

bool isVisibleAscii(char c) { return c > ' ' && c < '\x7F'; }

std::size_t meshWordLength(std::string_view text) {
  std::size_t length = 0;
  while (true) {
    while (length < text.size() && isVisibleAscii(text[length])) ++length;
    if (length == text.size() || text[length] == ' ' || blankLength(text.substr(length)) > 0) return length;
    length += characterLength(text.substr(length));
  }
}

/// In the names that follow these words of an OBJ, any blank but a space or a tab counts as a letter.
bool startsNames(std::string_view word) { return word == "g" || word == "o" || word == "usemtl"; }

}  // namespace

bool MeshLines::next() {
  words_.clear();
  while (!rest_.empty()) {
    std::string_view line = takeLine(rest_);
    line = line.substr(0, line.find('#'));
    ++number_;
    while (!line.empty()) {
      std::size_t length = isVisibleAscii(line.front()) ? 0 : blankLength(line);
      if (length == 0) {
        const bool isName = !words_.empty() && startsNames(words_.front());
        length =
            words_.emplace_back(line.substr(0, isName ? line.find_first_of(" \t") : meshWordLength(line)))
                .size();
      }
      line.remove_prefix(length);
    }
    if (words_.empty()) continue;
    if (words_.back() != "\\") break;
    words_.pop_back();
  }
  return !words_.empty();
}

float MeshLines::real(std::string_view word) const {
  double value = 0;
  bool read = spellsNumber(word, value);
  if (!read) {
    std::string pointed(word);
    std::ranges::replace(pointed, ',', '.');
    read = spellsNumber(pointed, value);
  }
  if (!read || !std::isfinite(static_cast<float>(value)))
    fail(fmt::format("'{}' is not a finite number", printable(word, 40)));
  return static_cast<float>(value);
}

std::int64_t MeshLines::whole(std::string_view word, std::string_view what) const {
  std::int64_t value = 0;
  if (!spellsNumber(word, value)) fail(fmt::format("'{}' is not {}", printable(word, 40), what));
  return value;
}

void MeshLines::doubt(std::string_view cause) {
  if (doubt_.empty()) doubt_ = fmt::format("line {}: {}", number_, cause);
}

void MeshLines::passOver() {
  if (doubt_.empty())
    doubt(fmt::format("'{}' is no keyword, so the line is passed over", printable(words_.front(), 40)));
}

void MeshLines::fail(std::string_view cause) const {
  throw InputError(fmt::format("line {}: {}", number_, cause));
}

}  // namespace cloth
