// One flat panel as triangles, whose inner vertices lie in lines along the grain.
#pragma once

#include "geometry/triangle_mesh.hpp"
#include "scene/pattern/pattern.hpp"

namespace cloth {

struct PanelMesh {
  /// As seen from the fabric's front. Those of the outline come first, in order.
  std::vector<glm::dvec2> points;
  bool isMirrored = false;  ///< to see it so, the pattern's x had to be reversed
  std::vector<Triangle> triangles;
  std::vector<int> edgeStarts;  ///< the first point of each edge, and then the number of the outline's points

  int piecesOf(int edge) const { return edgeStarts[edge + 1] - edgeStarts[edge]; }
  /// `step` goes from 0 at the edge's start to its number of pieces at its end.
  int pointOn(int edge, int step) const { return (edgeStarts[edge] + step) % edgeStarts.back(); }
};

/// The outline's points, with each edge in so many equal pieces. One of no pieces shrinks to a point.
PanelMesh outlineOfPanel(const Panel& panel, std::span<const int> pieces);

/// Fills such an outline. Throws an InputError if it crosses itself or has no area.
void fillPanel(const Panel& panel, double spacing, PanelMesh& mesh);

}  // namespace cloth
