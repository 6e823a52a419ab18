#include "formats/json/json_section.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/source_text.hpp"
#include "scene/attributes/packing.hpp"
#include "scene/edits/checks.hpp"

namespace cloth {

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
