#include "formats/cloth/scene_reader.hpp"

#include <algorithm>

#include "core/source_text.hpp"
#include "formats/cloth/statement_parser.hpp"

namespace cloth {

void readLines(std::string_view text, SceneBuilder::Origin origin, AssetFinder& assets, SceneBuilder& builder,
               Diagnostics& diagnostics) {
  while (!text.empty()) {
    const std::string_view line = takeLine(text);
    try {
      std::optional<ParsedLine> parsed = parseLine(line, assets);
      if (!parsed) continue;
      for (LineError& warning : parsed->warnings)
        diagnostics.warning(warning.place, std::move(warning.message));
      builder.add(std::move(parsed->statement), origin);
    } catch (LineError& error) {
      const std::string start = lowerCase(line.substr(0, 40));
      for (const std::string_view name : {"size", "shape", "pattern", "subdivide"}) {
        if (start.find(name) != std::string::npos) builder.doubtGrid();
      }
      diagnostics.error(error.place, std::move(error.message));
    }
  }
}

std::size_t countTimedLines(std::string_view text) {
  constexpr std::size_t kShortest = std::string_view("At 0 G 0").size();
  std::size_t count = 0;
  while (!text.empty()) {
    std::string_view line = takeLine(text);
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    const bool timed = sameWord(line.substr(0, 2), "At") || sameWord(line.substr(0, 4), "Ramp");
    if (timed && line.size() >= kShortest) ++count;
  }
  return count;
}

}  // namespace cloth
