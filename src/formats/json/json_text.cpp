#include "formats/json/json_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "core/source_text.hpp"

namespace cloth {
namespace {

constexpr int kMaxJsonDepth = 64;

/// Where the string or the comment that starts at `at` ends; `at` itself if none starts there.
std::size_t endOfStringOrComment(std::string_view text, std::size_t at) {
  if (text[at] == '"') {
    for (++at; at < text.size() && text[at] != '"';) at += text[at] == '\\' ? 2 : 1;
  } else if (text.substr(at).starts_with("//")) {
    at = std::min(text.find_first_of("\r\n", at), text.size());
  } else if (text.substr(at).starts_with("/*")) {
    at = std::min(text.find("*/", at + 2), text.size()) + 1;
  }
  return at;
}

/// The text with a space for each comma that ends a list or an object. The same pass refuses brackets that
/// nest too deeply, before a tree is built for them.
std::string withoutTrailingCommas(std::string_view text, Diagnostics& diagnostics) {
  std::string plain(text);
  std::int64_t depth = 0;
  char previous = '[';
  std::size_t comma = std::string_view::npos;  // if the last token was a comma after a value
  for (std::size_t at = 0; at < text.size(); at = endOfStringOrComment(text, at) + 1) {
    const char c = text[at];
    if (c == ' ' || c == '\t' || c == '\r' || c == '\n' || c == '/') continue;
    const bool closes = c == ']' || c == '}';
    if (closes) --depth;
    if ((c == '[' || c == '{') && ++depth > kMaxJsonDepth) {
      diagnostics.fail(&text[at],
                       fmt::format("the JSON is nested too deeply; the limit is {} levels", kMaxJsonDepth));
    }
    if (closes && comma != std::string_view::npos) {
      plain[comma] = ' ';
      diagnostics.warning(&text[comma], "this trailing comma is ignored; other programs will refuse it");
    }
    const bool afterValue = std::string_view("[{,:").find(previous) == std::string_view::npos;
    comma = c == ',' && afterValue ? at : std::string_view::npos;
    previous = c;
  }
  return plain;
}

}  // namespace

std::string faultOfJson(const Json::exception& error) {
  constexpr std::array<std::array<std::string_view, 2>, 14> kPlainWords{{
      {"value - unexpected end of input", "the file is empty, or ends where a value should follow"},
      {"unexpected end of input", "the file ends before all of its brackets are closed"},
      {"expected end of input", "this follows the bracket that closes the whole file"},
      {"missing closing quote", "a string's closing quote is missing"},
      {"invalid string: control character", "a string's closing quote is missing, or it holds a tab"},
      {"ill-formed UTF-8", "a string is not UTF-8; save the file as UTF-8"},
      {"after backslash", "a backslash in a string must be doubled"},
      {"invalid comment", "a comment starts with // or stands between /* and */"},
      {"invalid number", "a number needs a digit after its sign, its point and its e"},
      {"parsing object key", "expected a key in double quotes"},
      {"parsing object separator", "expected a colon after the key"},
      {"parsing object", "expected a comma or a } before this"},
      {"parsing array", "expected a comma or a ] before this"},
      {"parsing value", "expected a number such as 0.5, a string in double quotes, true, false, [ or {"},
  }};
  const std::string_view message = error.what();
  const std::string_view ownWords = message.substr(0, message.find("; last read"));
  for (const auto& [mark, plain] : kPlainWords) {
    if (ownWords.find(mark) != std::string_view::npos) return fmt::format("not valid JSON: {}", plain);
  }
  return "not valid JSON: " + printable(message.substr(message.find("] ") + 2), 200);
}

bool isListOfNumbers(const Json& json, std::size_t count) {
  return json.is_array() && json.size() == count &&
         std::all_of(json.begin(), json.end(), [](const Json& item) { return item.is_number(); });
}

bool hasOuterKey(std::string_view text, std::string_view key) {
  const std::string quoted = fmt::format("\"{}\"", key);
  std::int64_t depth = 0;
  for (std::size_t at = 0; at < text.size(); at = endOfStringOrComment(text, at) + 1) {
    depth += int{text[at] == '{' || text[at] == '['} - int{text[at] == '}' || text[at] == ']'};
    if (depth == 1 && text.substr(at).starts_with(quoted)) return true;
  }
  return false;
}

void blankNonFiniteNumbers(std::string& text) {
  for (std::size_t at = 0; at < text.size(); at = endOfStringOrComment(text, at) + 1) {
    if (std::string_view("-0123456789NI").find(text[at]) == std::string_view::npos) continue;
    char* end = nullptr;
    const double number = std::strtod(&text[at], &end);
    const auto length = static_cast<std::size_t>(end - &text[at]);
    if (!std::isfinite(number)) text.replace(at, length, fmt::format("{:{}}", "{}", length));
    at += std::max<std::size_t>(length, 1) - 1;
  }
}

Json parseJson(std::string_view text, Diagnostics& diagnostics) {
  try {
    return Json::parse(withoutTrailingCommas(text, diagnostics), nullptr, true, /*ignore_comments=*/true);
  } catch (const Json::parse_error& error) {
    diagnostics.fail(text.data() + std::min(error.byte - 1, text.size()), faultOfJson(error));
  } catch (const Json::exception& error) {
    diagnostics.fail(text.data(), faultOfJson(error));
  }
}

}  // namespace cloth
