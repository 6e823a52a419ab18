#include "scene/pattern/pattern.hpp"

#include <fmt/format.h>

#include "core/source_text.hpp"

namespace cloth {

std::string Pattern::describe(EdgeOfPanel edge) const {
  return fmt::format("edge {} of panel '{}'", edge.edge, printable(panels[edge.panel].name));
}

}  // namespace cloth
