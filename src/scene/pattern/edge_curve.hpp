// The shape of one edge of a panel: a line, a Bézier curve or an arc.
#pragma once

#include <glm/vec2.hpp>
#include <span>
#include <vector>

namespace cloth {

class EdgeCurve {
 public:
  static EdgeCurve line(glm::dvec2 from, glm::dvec2 to);
  /// One control point or two, each given along the chord and to its left, in chords.
  static EdgeCurve bezier(glm::dvec2 from, glm::dvec2 to, std::span<const glm::dvec2> controls);
  /// As in SVG, a radius that is too small for the chord makes a half circle.
  static EdgeCurve arc(glm::dvec2 from, glm::dvec2 to, double radius, bool isLarge, bool isAnticlockwise);

  double length() const { return lengths_.back(); }
  /// The angle through which it turns, whichever way.
  double turning() const;
  /// By the share of its length.
  glm::dvec2 at(double share) const;

 private:
  explicit EdgeCurve(std::vector<glm::dvec2> trace);

  std::vector<glm::dvec2> trace_;
  std::vector<double> lengths_;  ///< up to each of those points
};

}  // namespace cloth
