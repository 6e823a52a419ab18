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

}  // namespace

bool MeshLines::next() {
  const auto blank = [](char c) { return c == ' ' || c == '\t'; };
  words_.clear();
  while (!rest_.empty()) {
    std::string_view line = takeLine(rest_);
    line = line.substr(0, line.find('#'));
    ++number_;
    for (auto word = line.begin(); (word = std::find_if_not(word, line.end(), blank)) != line.end();) {
      const auto end = std::find_if(word, line.end(), blank);
      words_.emplace_back(word, end);
      word = end;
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

void MeshLines::fail(std::string_view cause) const {
  throw InputError(fmt::format("line {}: {}", number_, cause));
}

}  // namespace cloth
