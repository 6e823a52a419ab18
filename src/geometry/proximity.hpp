// How near a point is to a triangle, or an edge to an edge, at rest and in motion.
#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>
#include <optional>

namespace cloth {

/// The value is how many of a pair's four points make its first part.
enum class PairKind : std::uint8_t { PointFace = 1, EdgeEdge = 2 };

using PairPoints = std::array<glm::dvec3, 4>;

struct Closest {
  double distance = 0;
  glm::dvec3 normal{0};             ///< from the second part to the first
  std::array<double, 4> weights{};  ///< the points' sum with these weights is normal * distance

  /// How far apart the same places are along the same normal, when the points lie elsewhere.
  double separation(const PairPoints& points) const;
};

Closest closestOf(PairKind kind, const PairPoints& points);

/// The width of the slab square to `normal` that parts the two. It never exceeds their distance.
double gapAlong(PairKind kind, const PairPoints& points, glm::dvec3 normal);

/// A pair whose points move in straight lines.
struct PairPath {
  PairKind kind;
  PairPoints start;
  PairPoints end;

  /// A lower bound on the distance all the way, given what is closest at the end.
  double leastDistance(const Closest& atEnd) const;
  /// The pair when it first comes within `radius` + `distance`, if it does, or if that cannot be ruled out.
  std::optional<Closest> firstWithin(double distance, double radius = 0) const;
};

/// Where an edge passes through a triangle.
struct Piercing {
  double along = 0;        ///< from the edge's first end to its second
  glm::dvec3 weights{0};   ///< of the triangle's corners
  bool fromFront = false;  ///< the first end is in front of the triangle
};

std::optional<Piercing> piercingOf(glm::dvec3 from, glm::dvec3 to, const std::array<glm::dvec3, 3>& triangle);

}  // namespace cloth
