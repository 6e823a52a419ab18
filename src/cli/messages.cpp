#include "cli/messages.hpp"

#include <fmt/format.h>

#include <cstdio>

namespace cloth {

LoadedScene warnedOf(LoadedScene loaded) {
  for (const std::string& warning : loaded.warnings) fmt::print(stderr, "{}\n", warning);
  return loaded;
}

void printNote(const std::string& note) { fmt::print(stderr, "note: {}\n", note); }

void printError(std::string_view message) {
  const bool placed = message.find(": error: ") != std::string_view::npos;
  std::fprintf(stderr, "%s%.*s\n", placed ? "" : "sim: error: ", static_cast<int>(message.size()),
               message.data());
}

}  // namespace cloth
