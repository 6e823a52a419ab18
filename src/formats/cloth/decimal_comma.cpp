// A comma between digits may separate two values, mark the decimals, or mark thousands. A line is read in
// the first two ways, and taken only if exactly one of them is beyond doubt.
#include <fmt/format.h>

#include <algorithm>

#include "core/source_text.hpp"
#include "formats/cloth/printer.hpp"
#include "formats/cloth/statement_parser.hpp"

namespace cloth {
namespace {

constexpr std::string_view kDigits = "0123456789";

struct Reading {
  std::optional<ParsedLine> parsed;
  LineError error;
  const char* comma = nullptr;
};

Reading readAs(Comma comma, std::string_view line, AssetFinder& assets) {
  LineReader reader(line, comma);
  Reading reading;
  try {
    reading.parsed = parseStatement(reader, assets);
  } catch (LineError& error) {
    reading.error = std::move(error);
  }
  reading.comma = reader.commaInNumber();
  return reading;
}

/// The first number, from `comma` on, that looks like 3,000 and unlike 0,005 or 1234,567.
std::string_view findThousands(std::string_view line, const char* comma) {
  line = line.substr(0, line.find('#', comma - line.data()));
  for (std::size_t at = comma - line.data(); at != std::string_view::npos; at = line.find(',', at + 1)) {
    const std::size_t first = line.find_last_not_of(kDigits, at - 1) + 1;
    const std::size_t end = std::min(line.find_first_not_of(kDigits, at + 1), line.size());
    const bool afterPoint = first > 0 && line[first - 1] == '.';
    if (at > first && at - first <= 3 && line[first] != '0' && !afterPoint && end - at == 4) {
      return line.substr(first, end - first);
    }
  }
  return {};
}

LineError thousandsError(std::string_view line, std::string_view number) {
  const std::string_view rest = line.substr(number.data() - line.data());
  std::string_view typed = rest.substr(0, rest.find_first_not_of("0123456789,."));
  typed = typed.substr(0, typed.find_last_of(kDigits) + 1);
  std::string whole(typed);
  std::erase(whole, ',');
  // With a further mark, as in 1,000,000 or 3,000.5, it cannot be a decimal comma.
  return {
      number.data(),
      typed == number
          ? fmt::format("'{}' may mean {} or {}; write the one that you mean", number, whole, inAscii(number))
          : fmt::format(
                "'{}' may mean {} or several values; write it without commas, or put a space after each",
                printable(typed), printable(whole))};
}

/// Of two failed readings, whether the one with decimal commas is the likelier to have been meant.
bool decimalGotFurther(const LineError& split, const LineError& decimal) {
  if (decimal.message.ends_with("is not a number")) return false;
  return split.wrongCount ? !decimal.wrongCount : decimal.place > split.place;
}

std::string spelledStatement(const Statement& statement) {
  if (const auto* event = std::get_if<Event>(&statement.content)) return printEvent(*event);
  const auto* edit = std::get_if<Edit>(&statement.content);
  return edit ? printEdit(*edit) : "Cloth";
}

}  // namespace

std::optional<ParsedLine> parseLine(std::string_view line, AssetFinder& assets) {
  if (LineReader(line, Comma::Separates).atEnd()) return std::nullopt;
  Reading split = readAs(Comma::Separates, line, assets);
  if (!split.comma) {
    if (!split.parsed) throw std::move(split.error);
    return std::move(split.parsed);
  }

  Reading decimal = readAs(Comma::Decimal, line, assets);
  if (split.parsed && decimal.parsed &&
      split.parsed->statement.content != decimal.parsed->statement.content) {
    throw LineError{
        split.comma,
        fmt::format("this comma is ambiguous: the line may mean '{}' or '{}'; write the one that you mean",
                    spelledStatement(split.parsed->statement), spelledStatement(decimal.parsed->statement))};
  }
  const std::string_view thousands = findThousands(line, split.comma);
  // "Size 100,100" is two values, but nobody writes a value as 000.
  const bool doubtful = !thousands.empty() && (!split.parsed || thousands[thousands.size() - 3] == '0');
  if (doubtful && (split.parsed || decimal.parsed || split.error.wrongCount))
    throw thousandsError(line, thousands);
  if (split.parsed) return std::move(split.parsed);
  if (decimal.parsed) return std::move(decimal.parsed);
  throw std::move(decimalGotFurther(split.error, decimal.error) ? decimal.error : split.error);
}

}  // namespace cloth
