// One line of a scene, read but not yet held against the others.
#pragma once

#include <array>
#include <optional>

#include "formats/assets.hpp"
#include "formats/cloth/line_reader.hpp"
#include "scene/edit.hpp"

namespace cloth {

struct ClothLine {
  std::optional<int> returnsTo;
  bool operator==(const ClothLine&) const = default;
};

struct Statement {
  std::variant<Edit, Event, ClothLine> content;
  const char* place = nullptr;             ///< of its name, after any `At` or `Ramp`
  std::array<const char*, 2> values = {};  ///< of its first value; of both U and V
};

/// Nothing for a blank line or a comment. Throws LineError.
std::optional<Statement> parseLine(std::string_view line, AssetFinder& assets);

/// As parseLine, for one meaning of the comma.
Statement parseStatement(LineReader& reader, AssetFinder& assets);

}  // namespace cloth
