#pragma once

#include "viewer/panels/widgets.hpp"

namespace cloth::ui {

/// A box in the panel to draw a graph in. It is an item, so it can be hovered and dragged.
class Graph {
 public:
  Graph(const char* id, float height, glm::dvec2 low, glm::dvec2 high);

  glm::vec2 toScreen(glm::dvec2 point) const;
  /// Kept within the box.
  glm::dvec2 underPointer() const;
  void line(std::span<const glm::dvec2> points, ImU32 colour) const;
  void timeMark(double time) const;
  /// At (0, 0), the top left, to (1, 1).
  void caption(glm::vec2 corner, std::string_view words) const;

 private:
  glm::vec2 corner_;
  glm::vec2 size_;
  glm::dvec2 low_;
  glm::dvec2 range_;
};

}  // namespace cloth::ui
