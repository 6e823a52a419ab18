#include "formats/json/json_section.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/source_text.hpp"
#include "scene/checks.hpp"
#include "scene/packing.hpp"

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

/// Where brackets first nest too deeply, or null. Checked before a tree is built for them.
const char* tooDeep(std::string_view text) {
  std::int64_t depth = 0;
  for (std::size_t at = 0; at < text.size(); at = endOfStringOrComment(text, at) + 1) {
    if (text[at] == ']' || text[at] == '}') --depth;
    if ((text[at] == '[' || text[at] == '{') && ++depth > kMaxJsonDepth) return &text[at];
  }
  return nullptr;
}

/// The library's message, without its error code and its own count of lines.
std::string causeOf(const Json::exception& error) {
  const std::string_view message = error.what();
  const std::size_t colon = message.find(": ");
  return printable(message.substr((colon == std::string_view::npos ? message.find("] ") : colon) + 2), 200);
}

}  // namespace

Json parseJson(std::string_view text, Diagnostics& diagnostics) {
  if (const char* place = tooDeep(text)) {
    diagnostics.fail(place,
                     fmt::format("the JSON is nested too deeply; the limit is {} levels", kMaxJsonDepth));
  }
  try {
    return Json::parse(text, nullptr, true, /*ignore_comments=*/true);
  } catch (const Json::parse_error& error) {
    diagnostics.fail(text.data() + std::min(error.byte - 1, text.size()),
                     "not valid JSON: " + causeOf(error));
  } catch (const Json::exception& error) {
    diagnostics.fail(text.data(), "not valid JSON: " + causeOf(error));
  }
}

bool isListOfNumbers(const Json& json, std::size_t count) {
  return json.is_array() && json.size() == count &&
         std::all_of(json.begin(), json.end(), [](const Json& item) { return item.is_number(); });
}

std::string_view JsonSection::textFrom(std::string_view key) const {
  constexpr std::size_t kSearched = 1 << 16;
  const std::size_t at = text_.substr(0, kSearched).find(fmt::format("\"{}\"", key));
  return at == std::string_view::npos ? text_ : text_.substr(at);
}

const Json* JsonSection::find(std::string_view key) {
  known_.push_back(key);
  const auto found = object_.find(std::string(key));
  return found == object_.end() ? nullptr : &*found;
}

const Json* JsonSection::require(std::string_view key, std::string_view expected, bool (*fits)(const Json&)) {
  const Json* found = find(key);
  if (found && fits(*found)) return found;
  diagnostics_.error(found ? placeOf(key) : text_.data(),
                     found ? fmt::format("{}: {} must be {}", name_, key, expected)
                           : fmt::format("{} has no '{}', which must be {}", name_, key, expected));
  return nullptr;
}

double JsonSection::number(const Value& value) {
  const Json* found = require(value.name, "a number", [](const Json& json) { return json.is_number(); });
  if (!found) return 1;
  const Fault fault = faultOfValue(name_, value, found->get<double>());
  if (fault) diagnostics_.error(placeOf(value.name), *fault);
  return fault ? 1 : found->get<double>();
}

bool JsonSection::flag(std::string_view key) {
  const Json* found = require(key, "true or false",
                              [](const Json& json) { return json.is_boolean() || json == 0 || json == 1; });
  return found && (found->is_boolean() ? found->get<bool>() : *found == 1);
}

glm::dvec3 JsonSection::vector(std::string_view key) {
  const Json* found =
      require(key, "three numbers, [x, y, z]", [](const Json& json) { return isListOfNumbers(json, 3); });
  return found ? unpacked<glm::dvec3>(found->get<std::vector<double>>()) : glm::dvec3(0, 1, 0);
}

void JsonSection::warnOfUnknownKeys() const {
  for (const auto& [key, value] : object_.items()) {
    if (!diagnostics_.takesWarnings()) return;
    if (std::ranges::count(known_, key) > 0) continue;
    diagnostics_.warning(placeOf(key), fmt::format("unknown key '{}' in {} is ignored{}", printable(key),
                                                   name_, didYouMean(key, known_)));
  }
}

}  // namespace cloth
