#pragma once

#include <glm/vec2.hpp>
#include <span>
#include <string>

#include "core/bytes_in.hpp"
#include "geometry/triangle_mesh.hpp"

namespace cloth {

/// From `first` up to, but without, `end`.
struct IndexRun {
  std::uint32_t first = 0;
  std::uint32_t end = 0;
};

/// An OBJ group, object or material, or a glTF node, mesh or material. All of one name are one.
struct FaceGroup {
  std::string name;
  std::vector<IndexRun> faces = {};
  std::vector<IndexRun> vertices = {};  ///< those that the file lists under it, whoever uses them
  bool isLine = false;  ///< it is those vertices, and has no faces, as a label on a pattern's edges

  bool isEmpty() const { return faces.empty() && !isLine; }
};

/// A mesh as its file has it: every vertex in the file's order, used or not, and faces of any number of
/// corners.
struct PolygonMesh {
  static constexpr std::uint32_t kNoUv = UINT32_MAX;
  std::vector<glm::vec3> vertices;
  std::vector<std::uint32_t> corners;   ///< the vertices of each face in turn
  std::vector<std::uint32_t> faceEnds;  ///< where each face's corners end
  std::vector<glm::vec2> uvs = {};      ///< from (0, 0) at an image's bottom left, as in OBJ
  /// By corner, an index of `uvs` or kNoUv. Empty if none has one.
  std::vector<std::uint32_t> cornerUvs = {};
  std::vector<FaceGroup> groups = {};

  void endFace() { faceEnds.push_back(static_cast<std::uint32_t>(corners.size())); }
  bool hasUvs() const { return !cornerUvs.empty(); }
  std::uint32_t firstCorner(std::size_t face) const { return face == 0 ? 0 : faceEnds[face - 1]; }
  std::span<const std::uint32_t> face(std::size_t index) const {
    return std::span(corners).subspan(firstCorner(index), faceEnds[index] - firstCorner(index));
  }
  std::size_t bytes() const { return bytesIn(vertices, corners, faceEnds, uvs, cornerUvs); }
  /// Each face has at least three corners.
  std::size_t triangleCount() const { return corners.size() - 2 * faceEnds.size(); }
};

/// Appends the triangles of a face, which may be concave. A convex one becomes a fan from its first corner.
void triangulateFace(std::span<const glm::vec3> vertices, std::span<const std::uint32_t> face,
                     std::vector<Triangle>& triangles);

/// The same triangles as indices of `corners`, in place of what `triangles` held.
void triangulateCorners(const PolygonMesh& mesh, std::size_t face, std::vector<Triangle>& triangles);

/// By vertex, whether a face has it.
std::vector<bool> usedVertices(const PolygonMesh& mesh);

/// The groups of a mesh whose faces have been split or dropped. `facesBefore` says for each old face, and for
/// their end, how many new ones come before it.
std::vector<FaceGroup> groupsAfter(std::vector<FaceGroup> groups, std::span<const std::uint32_t> facesBefore);

/// In the order of the faces. Throws InputError if there are none, or if a corner is not finite.
std::vector<Triangle> trianglesWithArea(const PolygonMesh& mesh);

/// What an obstacle needs: those triangles, with vertices at one place joined, so that a
/// closed surface is known to be closed.
TriangleMesh weldedSurface(const PolygonMesh& mesh);

}  // namespace cloth
