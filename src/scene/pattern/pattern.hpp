// A sewing pattern as its file describes it, in metres.
#pragma once

#include <array>
#include <glm/vec3.hpp>
#include <optional>
#include <string>
#include <vector>

#include "scene/pattern/edge_curve.hpp"

namespace cloth {

struct PanelEdge {
  EdgeCurve curve;
  std::string label = {};

  /// Whether it keeps its height while the garment is put on.
  bool isHeld() const { return label == "lower_interface" || label == "strapless_top"; }
  bool isNeckline() const { return label == "left_collar" || label == "right_collar"; }
};

struct Panel {
  std::string name;
  std::vector<PanelEdge> edges;  ///< a closed outline, anticlockwise as seen from the fabric's front
  glm::dvec3 translation{0};
  glm::dvec3 rotationDegrees{0};
  std::optional<bool> isSleeve = {};  ///< if the file says where on the body it goes
};

struct EdgeOfPanel {
  int panel = 0;
  int edge = 0;
  bool operator==(const EdgeOfPanel&) const = default;
};

struct PatternStitch {
  std::array<EdgeOfPanel, 2> sides{};
  bool isRightToWrong = false;  ///< start meets start, where otherwise start meets end
};

struct Pattern {
  std::vector<Panel> panels;
  std::vector<PatternStitch> stitches;

  /// As messages name it.
  std::string describe(EdgeOfPanel edge) const;
};

}  // namespace cloth
