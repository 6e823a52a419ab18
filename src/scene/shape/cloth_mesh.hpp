// A `Shape` or a `Pattern` as it is simulated: particles and sound triangles, whatever the file was like. It
// never changes.
#pragma once

#include <array>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <vector>

#include "geometry/triangle_mesh.hpp"

namespace cloth {

/// Side k of triangle t runs from its corner k to the next, and has the number 3 t + k.
struct ClothMesh {
  static constexpr int kNoSide = -1;

  /// By particle: where it starts and, but for a rigid motion, rests. Particles are numbered breadth first,
  /// piece by piece, so that neighbours lie near each other in memory. Each is a corner of some triangle.
  std::vector<glm::dvec3> places;
  /// In the order of their lowest particles. Each has an area, and none is repeated. Neighbours are wound
  /// alike wherever that can be done, and closed pieces face outwards.
  std::vector<Triangle> triangles;
  /// By triangle, for a garment alone: how it rests, anticlockwise in a plane of its own. A garment has no
  /// one shape at rest, and a particle on a seam starts midway between its panels.
  std::vector<std::array<glm::dvec2, 3>> flatCorners;
  /// By triangle: the weave's u axis, of unit length and in its plane at rest. Empty if the mesh has no UVs.
  std::vector<glm::vec3> grain;

  std::vector<std::array<int, 2>> edges;  ///< their particles, the lower first; sorted
  std::vector<int> edgeOfSide;
  /// By side: the one that it is hinged to, which runs the other way along the same edge, or kNoSide.
  std::vector<int> twinOfSide;

  double area = 0;
  double spacing = 1;     ///< the typical length of an edge
  bool isClosed = false;  ///< it has no open edge

  bool isSewn() const { return !flatCorners.empty(); }
  /// From the side's start to its end. Only sides of one triangle can be compared.
  glm::dvec3 restSide(int side) const {
    const int triangle = side / 3;
    const int from = side % 3;
    const int to = (side + 1) % 3;
    if (isSewn()) return {flatCorners[triangle][to] - flatCorners[triangle][from], 0};
    return places[triangles[triangle][to]] - places[triangles[triangle][from]];
  }
  /// Along its normal, and as long as twice its area.
  glm::dvec3 restArea(int triangle) const {
    return glm::cross(restSide(3 * triangle), restSide(3 * triangle + 1));
  }
  /// By edge.
  std::vector<double> restLengths() const {
    std::vector<double> lengths(edges.size());
    for (int side = 0; side < std::ssize(edgeOfSide); ++side)
      lengths[edgeOfSide[side]] = glm::length(restSide(side));
    return lengths;
  }
};

}  // namespace cloth
