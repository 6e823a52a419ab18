#include "formats/cloth/line_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/decimal.hpp"
#include "core/source_text.hpp"

namespace cloth {
namespace {

constexpr std::string_view kOpeningBrackets = "([{";
constexpr std::string_view kClosingBrackets = ")]}";

bool isLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

void skipBlanks(std::string_view& text) {
  while (const std::size_t length = blankLength(text)) text.remove_prefix(length);
}

bool closesUnopened(std::string_view text, char opening) {
  const char closing = kClosingBrackets[kOpeningBrackets.find(opening)];
  return std::ranges::count(text, closing) > std::ranges::count(text, opening);
}

[[noreturn]] void rejectToken(std::string_view token, std::string_view problem) {
  throw LineError{token.data(), fmt::format("'{}' {}", printable(token), problem)};
}

double parseDecimal(std::string_view text, std::string_view token) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0;
  const auto [end, error] = readDecimal(text.data(), text.data() + text.size(), value);
  if (error == std::errc::result_out_of_range) rejectToken(token, "is out of range");
  if (error != std::errc{} || end != text.data() + text.size()) rejectToken(token, "is not a number");
  if (!std::isfinite(value)) rejectToken(token, "is not a finite number");
  return value;
}

double parseNumber(std::string_view token) {
  const std::string ascii = inAscii(token);
  const std::string_view text = ascii;
  const std::size_t slash = text.find('/');
  double value = parseDecimal(text.substr(0, slash), token);
  if (slash != std::string_view::npos) {
    const double divisor = parseDecimal(text.substr(slash + 1), token);
    if (divisor == 0) rejectToken(token, "divides by zero");
    value /= divisor;
  }
  return value + 0.0;  // no -0
}

int parseIndex(std::string_view token) {
  const double value = parseNumber(token);
  if (value != std::floor(value)) rejectToken(token, "is not a whole number, which an index must be");
  if (std::abs(value) > 1e9) rejectToken(token, "is outside any grid");
  return static_cast<int>(value);
}

PercentRange::End parseRangeEnd(std::string_view token) {
  if (token.size() < 2 || !token.ends_with('%')) return {static_cast<double>(parseIndex(token))};
  const double percent = parseNumber(token.substr(0, token.size() - 1));
  if (percent < 0 || percent > 100) rejectToken(token, "is not from 0% to 100%");
  return {percent, true};
}

}  // namespace

std::string inAscii(std::string_view token) {
  std::string text;
  while (!token.empty()) {
    const bool minus = token.starts_with("\u2212") || token.starts_with("\u2013");
    text += minus ? '-' : token.front() == ',' ? '.' : token.front();
    token.remove_prefix(minus ? 3 : 1);
  }
  return text;
}

std::size_t LineReader::separatorLength(std::string_view text) const {
  const char c = text.front();
  if (isDigit(c)) return 0;
  if (std::string_view(",;()[]{}").find(c) != std::string_view::npos) return 1;
  if (timesSeparates_ && (c == 'x' || c == 'X')) return 1;
  if (timesSeparates_ && text.starts_with("\u00D7")) return 2;
  return blankLength(text);
}

void LineReader::skipSeparators() {
  while (!rest_.empty()) {
    const char c = rest_.front();
    if (c == '#') rest_ = rest_.substr(0, 0);
    const std::size_t length = rest_.empty() ? 0 : separatorLength(rest_);
    if (length == 0) return;
    if (kOpeningBrackets.find(c) != std::string_view::npos) openBrackets_.push_back(rest_.data());
    if (const std::size_t kind = kClosingBrackets.find(c); kind != std::string_view::npos) {
      if (openBrackets_.empty() || *openBrackets_.back() != kOpeningBrackets[kind]) {
        rejectToken(rest_.substr(0, 1), "closes no bracket");
      }
      openBrackets_.pop_back();
    }
    rest_.remove_prefix(length);
  }
}

bool LineReader::atEnd() {
  skipSeparators();
  return rest_.empty();
}

const char* LineReader::place() {
  skipSeparators();
  return rest_.data();
}

bool LineReader::atWord() {
  if (atEnd() || !isLetter(rest_.front())) return false;
  const std::string_view start = rest_.substr(0, 3);
  return !sameWord(start, "nan") && !sameWord(start, "inf");
}

std::string_view LineReader::name() {
  skipSeparators();
  std::string_view word(rest_.begin(), std::ranges::find_if_not(rest_, isLetter));
  const std::string_view whole = peekToken();
  if (whole.size() > word.size() && whole[word.size()] != ':' && whole[word.size()] != '=') {
    word = whole.substr(0, std::max<std::size_t>(whole.find_first_of(":="), 1));
  }
  rest_.remove_prefix(word.size());
  acceptColon();
  return word;
}

void LineReader::acceptColon() {
  skipBlanks(rest_);
  if (rest_.starts_with(':') || rest_.starts_with('=')) rest_.remove_prefix(1);
  std::string_view ahead = rest_;
  skipBlanks(ahead);
  // Passing over this comma would read ",5" as 5.
  if (ahead.size() > 1 && ahead[0] == ',' && isDigit(ahead[1]) && blankLength({ahead.data() - 1, 1}) > 0) {
    throw LineError{ahead.data(), "a number cannot start with a comma; write a 0 in front of it"};
  }
}

bool LineReader::accept(std::string_view word) {
  const std::string_view next = peekToken();
  if (!sameWord(next.substr(0, next.find_first_of(":=")), word)) return false;
  rest_.remove_prefix(word.size());
  acceptColon();
  return true;
}

std::string_view LineReader::peekToken() {
  skipSeparators();
  std::size_t end = 0;
  while (end < rest_.size() && rest_[end] != '#') {
    if (rest_[end] == ',' && isDigit(rest_[end - 1]) && end + 1 < rest_.size() && isDigit(rest_[end + 1])) {
      if (!commaInNumber_) commaInNumber_ = rest_.data() + end;
      if (comma_ == Comma::Separates) break;
    } else if (separatorLength(rest_.substr(end)) > 0) {
      break;
    }
    end += characterLength(rest_.substr(end));
  }
  return rest_.substr(0, end);
}

std::string_view LineReader::token() {
  const std::string_view next = peekToken();
  rest_.remove_prefix(next.size());
  return next;
}

double LineReader::number() {
  std::string_view next = peekToken();
  if (next.size() > 1 && next.ends_with(':')) next.remove_suffix(1);  // as in "At 2: Free 0 0"
  rest_.remove_prefix(next.size());
  return parseNumber(next);
}

IndexRange LineReader::range() {
  const std::string_view text = peekToken();
  const PercentRange range = percentRange();
  if (range.hasPercent()) rejectToken(text, "is a percentage, which only U and V may be");
  return range.on(0);
}

std::string LineReader::label() {
  skipSeparators();
  const std::optional<std::string> quoted = quotedPath();
  return quoted ? *quoted : std::string(token());
}

PercentRange LineReader::percentRange() {
  const std::string_view text = token();
  if (text == "*") return {{0}, {-1}};
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos) {
    PercentRange::End only = parseRangeEnd(text);
    if (!only.isPercent && peekToken() == "%") {  // as in "50 %"
      token();
      if (only.number < 0 || only.number > 100) rejectToken(text, "is not from 0% to 100%");
      only.isPercent = true;
    }
    return {only, only};
  }
  const std::string_view tail = text.substr(dots + 2);
  const std::size_t colon = tail.find(':');
  if (dots == 0 || tail.empty() || colon == 0 || tail.starts_with('.') || tail.ends_with(':')) {
    rejectToken(text, "is not a range such as 2..7 or 0..-1:3");
  }
  const PercentRange range{parseRangeEnd(text.substr(0, dots)), parseRangeEnd(tail.substr(0, colon)),
                           colon == std::string_view::npos ? 1 : parseIndex(tail.substr(colon + 1))};
  if (!range.first.isPercent && range.first.number > 0 && range.last.isPercent)
    rejectToken(text, "starts with an index and ends with a percentage; write both with a %, as in 25%..75%");
  return range;
}

std::optional<std::string> LineReader::quotedPath() {
  constexpr std::array<std::array<std::string_view, 2>, 4> kQuotes{
      {{"\"", "\""}, {"'", "'"}, {"\u201C", "\u201D"}, {"\u2018", "\u2019"}}};
  for (const auto& [open, close] : kQuotes) {
    if (!rest_.starts_with(open)) continue;
    const char* start = rest_.data();
    std::string text;
    rest_.remove_prefix(open.size());
    while (true) {
      const std::size_t end = rest_.find(close);
      if (end == std::string_view::npos) throw LineError{start, "this quote is never closed"};
      text += rest_.substr(0, end);
      rest_.remove_prefix(end + close.size());
      if (!rest_.starts_with(close)) return text;
      text += close;  // a doubled quote stands for one
      rest_.remove_prefix(close.size());
    }
  }
  return std::nullopt;
}

std::string LineReader::path(std::span<const std::string_view> stopWords, int passed) {
  if (atEnd()) return {};
  if (std::optional<std::string> quoted = quotedPath()) return *quoted;
  std::size_t length = 0;  // up to the last character that is no separator
  for (std::size_t at = 0; at < rest_.size() && rest_[at] != '#';) {
    const std::string_view ahead = rest_.substr(at);
    if (const std::size_t separator = separatorLength(ahead)) {
      at += separator;
      continue;
    }
    const auto stopsAt = [&](std::string_view word) { return LineReader(ahead, comma_).accept(word); };
    if (at > length && std::ranges::any_of(stopWords, stopsAt) && passed-- == 0) break;
    length = at += characterLength(ahead);
  }
  std::string_view text = rest_.substr(0, length);
  rest_.remove_prefix(length);
  // A bracket that opens before the path and closes within it, as in "(1).png", is part of it.
  if (!openBrackets_.empty() && closesUnopened(text, *openBrackets_.back())) {
    text = {openBrackets_.back(), rest_.data()};
    openBrackets_.pop_back();
  }
  return std::string(text);
}

void LineReader::finish() {
  if (!atEnd()) {
    const std::string_view extra = token();
    throw LineError{extra.data(), fmt::format("unexpected '{}' at the end of the line", printable(extra)),
                    true};
  }
  if (!openBrackets_.empty()) rejectToken({openBrackets_.back(), 1}, "is never closed");
}

}  // namespace cloth
