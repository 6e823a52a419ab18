// The constrained Delaunay triangulation of a polygon and some points inside it.
#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <span>

#include "geometry/triangle_mesh.hpp"

namespace cloth {

inline double crossOf(glm::dvec2 a, glm::dvec2 b) { return a.x * b.y - a.y * b.x; }

/// Positive if it runs anticlockwise.
double areaOfPolygon(std::span<const glm::dvec2> outline);

/// Two sides that meet though they are not neighbours, if there are any. Side k starts at corner k.
std::optional<std::array<int, 2>> findCrossedSides(std::span<const glm::dvec2> outline);

/// The first `corners` points are an anticlockwise outline that does not cross itself, and the others lie
/// inside it, each best near the one before. The result is empty if the outline has no area.
std::vector<Triangle> triangulatePolygon(std::span<const glm::dvec2> points, std::size_t corners);

}  // namespace cloth
