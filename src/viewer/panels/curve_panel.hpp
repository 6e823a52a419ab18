#pragma once

#include <array>

#include "scene/attributes.hpp"
#include "viewer/app.hpp"
#include "viewer/run/curve.hpp"

namespace cloth {

/// Edits the timeline: one parameter's curve with the mouse, and any line as text.
class CurvePanel {
 public:
  explicit CurvePanel(App& app) : app_(app) {}

  void draw(int sheet);

 private:
  void chooseNumber(int sheet);
  void fitAxes(const Curve& curve);
  bool editCurve(Curve& curve);
  void drawLines();
  void drawNewLine(int sheet);
  const Value& value() const { return attribute(attribute_).values[number_]; }

  App& app_;
  AttributeId attribute_ = AttributeId::Wind;
  std::size_t number_ = 3;
  glm::dvec2 low_{0};
  glm::dvec2 high_{1};
  std::optional<std::size_t> dragged_;
  std::array<char, 512> line_{};
  std::string lineError_;
};

}  // namespace cloth
