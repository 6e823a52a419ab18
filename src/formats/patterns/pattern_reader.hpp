// GarmentCode's JSON (Korosteleva and Sorkine-Hornung 2023).
#pragma once

#include <string_view>

#include "scene/pattern/pattern.hpp"

namespace cloth {

/// Whether JSON text has the key of a pattern, even if it is not valid further on.
bool looksLikePattern(std::string_view text);

/// Throws an InputError that starts with `name`, and gives the panel and the edge, or the line of faulty
/// JSON.
Pattern readPattern(std::string text, const std::string& name);

}  // namespace cloth
