// JSON whose faults are reported in plain words and with their place, as those of a .cloth file are.
#pragma once

#include <nlohmann/json.hpp>

#include "core/diagnostics.hpp"

namespace cloth {

using Json = nlohmann::json;

/// `text`, which the diagnostics must know, may hold comments, and with a warning trailing commas.
/// Throws InputError.
Json parseJson(std::string_view text, Diagnostics& diagnostics);

}  // namespace cloth
