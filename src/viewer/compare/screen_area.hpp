#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace cloth {

/// A rectangle, from the top left, in the pointer's units.
struct ScreenArea {
  glm::vec2 corner{0};
  glm::vec2 size{1};

  glm::vec2 end() const { return corner + size; }
  /// The `index`-th of `count` that stand side by side in it.
  ScreenArea column(std::size_t index, std::size_t count) const {
    const auto edge = [&](std::size_t i) {
      return glm::round(size.x * static_cast<float>(i) / static_cast<float>(count));
    };
    return {{corner.x + edge(index), corner.y},
            glm::max(glm::vec2(edge(index + 1) - edge(index), size.y), 1.0F)};
  }
  ScreenArea inset(glm::vec2 atStart, glm::vec2 atEnd) const {
    return {corner + atStart, glm::max(size - atStart - atEnd, 1.0F)};
  }
};

}  // namespace cloth
