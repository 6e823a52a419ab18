// One line of text to a Statement. Whether that fits its scene is for scene/ to say.
#pragma once

#include <optional>

#include "formats/assets.hpp"
#include "formats/cloth/line_reader.hpp"
#include "scene/builder/statement.hpp"

namespace cloth {

struct ParsedLine {
  Statement statement;
  std::vector<LineError> warnings;
};

/// Nothing for a blank line or a comment. Throws LineError.
std::optional<ParsedLine> parseLine(std::string_view line, AssetFinder& assets);

/// As parseLine, for one meaning of the comma.
ParsedLine parseStatement(LineReader& reader, AssetFinder& assets);

}  // namespace cloth
