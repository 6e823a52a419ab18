#pragma once

#include <span>

#include "geometry/triangle_mesh.hpp"

namespace cloth {

/// A mesh as its file has it: every vertex in the file's order, used or not, and faces of any number of
/// corners.
struct PolygonMesh {
  std::vector<glm::vec3> vertices;
  std::vector<std::uint32_t> corners;   ///< the vertices of each face in turn
  std::vector<std::uint32_t> faceEnds;  ///< where each face's corners end

  void endFace() { faceEnds.push_back(static_cast<std::uint32_t>(corners.size())); }
  std::span<const std::uint32_t> face(std::size_t index) const {
    const std::uint32_t first = index == 0 ? 0 : faceEnds[index - 1];
    return std::span(corners).subspan(first, faceEnds[index] - first);
  }
  /// Each face has at least three corners.
  std::size_t triangleCount() const { return corners.size() - 2 * faceEnds.size(); }
};

/// Appends the triangles of a face, which may be concave. A convex one becomes a fan from its first corner.
void triangulateFace(std::span<const glm::vec3> vertices, std::span<const std::uint32_t> face,
                     std::vector<Triangle>& triangles);

/// What an obstacle needs: the triangles that have an area, with vertices at one place joined, so that a
/// closed surface is known to be closed. Throws InputError if there are none, or if a corner is not finite.
TriangleMesh weldedSurface(const PolygonMesh& mesh);

}  // namespace cloth
