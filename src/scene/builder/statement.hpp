// One line of a scene, read but not yet held against the others.
#pragma once

#include <array>

#include "scene/edit.hpp"

namespace cloth {

/// Where a line's first value stands, and for `U V` its second, in a text that the Diagnostics know.
using ValuePlaces = std::array<const char*, 2>;

struct ClothLine {
  std::optional<int> returnsTo;
  bool operator==(const ClothLine&) const = default;
};

struct Statement {
  std::variant<Edit, Event, ClothLine> content;
  const char* place = nullptr;  ///< of its name, after any `At` or `Ramp`
  ValuePlaces values = {};
};

}  // namespace cloth
