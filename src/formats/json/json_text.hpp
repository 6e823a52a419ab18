// JSON whose faults are reported in plain words and with their place, as those of a .cloth file are.
#pragma once

#include <nlohmann/json.hpp>

#include "core/diagnostics.hpp"

namespace cloth {

using Json = nlohmann::json;

/// `text`, which the diagnostics must know, may hold comments, and with a warning trailing commas.
/// Throws InputError.
Json parseJson(std::string_view text, Diagnostics& diagnostics);

/// The library's message in plain words, or at least without its error code and its own count of lines.
std::string faultOfJson(const Json::exception& error);

bool isListOfNumbers(const Json& json, std::size_t count);

/// Whether the outermost object has the key. The text need not be valid.
bool hasOuterKey(std::string_view text, std::string_view key);

/// Python writes NaN and Infinity, which JSON lacks. This puts `{}` in their place, and in that of a number
/// that overflows, so that the reader can say which value is at fault.
void blankNonFiniteNumbers(std::string& text);

}  // namespace cloth
