// What the subcommands say on stderr.
#pragma once

#include "formats/parser.hpp"

namespace cloth {

/// Prints the scene's warnings, and hands it on.
LoadedScene warnedOf(LoadedScene loaded);

void printNote(const std::string& note);

/// As "sim: error: ...", unless the message names its own place.
void printError(std::string_view message);

}  // namespace cloth
