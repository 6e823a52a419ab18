#include "geometry/polygon_mesh.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numeric>
#include <tuple>

#include "cloth/error.hpp"

namespace cloth {
namespace {

/// Cuts off one corner after another whose triangle holds no other corner.
class EarClipper {
 public:
  EarClipper(std::span<const glm::vec3> vertices, std::span<const std::uint32_t> face) : face_(face) {
    const std::size_t count = face.size();
    for (std::size_t i = 0; i < count; ++i)
      ring_.push_back({vertices[face[i]], (i + count - 1) % count, (i + 1) % count});
    for (const Corner& corner : ring_)
      normal_ += glm::cross(corner.at - ring_[0].at, ring_[corner.next].at - ring_[0].at);
    for (std::size_t i = 0; i < count; ++i) {
      if (!isConvex(i)) reflex_.push_back(i);
    }
  }

  void clip(std::vector<Triangle>& triangles) {
    // A face that crosses itself may run out of ears. What is left of it then becomes a fan.
    bool hopeless = false;
    std::size_t misses = 0;
    for (std::size_t i = 1, left = ring_.size(); left >= 3; i = ring_[i].next) {
      hopeless = hopeless || misses == left;
      if (left > 3 && !hopeless && !isEar(i)) {
        ++misses;
        continue;
      }
      Corner& ear = ring_[i];
      triangles.push_back({face_[ear.previous], face_[i], face_[ear.next]});
      ring_[ear.previous].next = ear.next;
      ring_[ear.next].previous = ear.previous;
      ear.clipped = true;
      misses = 0;
      --left;
    }
  }

 private:
  struct Corner {
    glm::dvec3 at;
    std::size_t previous;
    std::size_t next;
    bool clipped = false;
  };

  /// Above 0 if the points run the same way round as the face.
  double turn(glm::dvec3 a, glm::dvec3 b, glm::dvec3 c) const {
    return glm::dot(glm::cross(b - a, c - a), normal_);
  }
  bool isConvex(std::size_t i) const {
    return turn(ring_[ring_[i].previous].at, ring_[i].at, ring_[ring_[i].next].at) > 0;
  }

  bool isEar(std::size_t i) const {
    const glm::dvec3 a = ring_[ring_[i].previous].at;
    const glm::dvec3 b = ring_[i].at;
    const glm::dvec3 c = ring_[ring_[i].next].at;
    return isConvex(i) && std::ranges::none_of(reflex_, [&](std::size_t other) {
             const glm::dvec3 p = ring_[other].at;
             const bool inside = turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0;
             return inside && !ring_[other].clipped && p != a && p != b && p != c;
           });
  }

  std::span<const std::uint32_t> face_;
  std::vector<Corner> ring_;
  std::vector<std::size_t> reflex_;  ///< if an ear holds any corner, it holds one of these
  glm::dvec3 normal_{0};
};

}  // namespace

void triangulateFace(std::span<const glm::vec3> vertices, std::span<const std::uint32_t> face,
                     std::vector<Triangle>& triangles) {
  if (face.size() == 3) {
    triangles.push_back({face[0], face[1], face[2]});
  } else {
    EarClipper(vertices, face).clip(triangles);
  }
}

void triangulateCorners(const PolygonMesh& mesh, std::size_t face, std::vector<Triangle>& triangles) {
  const std::uint32_t first = mesh.firstCorner(face);
  if (mesh.face(face).size() == 3) return triangles.assign(1, {first, first + 1, first + 2});
  std::vector<glm::vec3> ring;
  ring.reserve(mesh.face(face).size());
  for (const std::uint32_t vertex : mesh.face(face)) ring.push_back(mesh.vertices[vertex]);
  std::vector<std::uint32_t> inOrder(ring.size());
  std::iota(inOrder.begin(), inOrder.end(), 0U);
  triangles.clear();
  triangulateFace(ring, inOrder, triangles);
  for (Triangle& triangle : triangles) {
    for (std::uint32_t& corner : triangle) corner += first;
  }
}

std::vector<bool> usedVertices(const PolygonMesh& mesh) {
  std::vector<bool> used(mesh.vertices.size());
  for (const std::uint32_t vertex : mesh.corners) used[vertex] = true;
  return used;
}

std::vector<FaceGroup> groupsAfter(std::vector<FaceGroup> groups,
                                   std::span<const std::uint32_t> facesBefore) {
  for (FaceGroup& group : groups) {
    for (IndexRun& run : group.faces) run = {facesBefore[run.first], facesBefore[run.end]};
    std::erase_if(group.faces, [](IndexRun run) { return run.first == run.end; });
    group.vertices.clear();
  }
  return groups;
}

std::vector<Triangle> trianglesWithArea(const PolygonMesh& mesh) {
  for (const std::uint32_t corner : mesh.corners) {
    const glm::vec3 vertex = mesh.vertices[corner];
    if (!std::isfinite(vertex.x + vertex.y + vertex.z)) throw InputError("a vertex is not a finite number");
  }
  std::vector<Triangle> triangles;
  triangles.reserve(mesh.triangleCount());
  for (std::size_t face = 0; face < mesh.faceEnds.size(); ++face)
    triangulateFace(mesh.vertices, mesh.face(face), triangles);
  std::erase_if(triangles, [&](const Triangle& triangle) {
    const auto at = [&](int corner) { return glm::dvec3(mesh.vertices[triangle[corner]]); };
    return glm::cross(at(1) - at(0), at(2) - at(0)) == glm::dvec3(0);
  });
  if (triangles.empty()) throw InputError("it has no faces");
  return triangles;
}

TriangleMesh weldedSurface(const PolygonMesh& mesh) {
  TriangleMesh surface{{}, trianglesWithArea(mesh)};

  std::vector<bool> seen(mesh.vertices.size());
  std::vector<std::uint32_t> used;
  for (const Triangle& triangle : surface.triangles) {
    for (const std::uint32_t vertex : triangle) {
      if (!seen[vertex]) used.push_back(vertex);
      seen[vertex] = true;
    }
  }
  std::ranges::sort(used, {}, [&](std::uint32_t vertex) {
    const glm::vec3& at = mesh.vertices[vertex];
    return std::tie(at.x, at.y, at.z);
  });
  std::vector<std::uint32_t> welded(mesh.vertices.size());
  for (const std::uint32_t vertex : used) {
    if (surface.vertices.empty() || surface.vertices.back() != mesh.vertices[vertex])
      surface.vertices.push_back(mesh.vertices[vertex]);
    welded[vertex] = static_cast<std::uint32_t>(surface.vertices.size() - 1);
  }
  for (Triangle& triangle : surface.triangles) {
    for (std::uint32_t& vertex : triangle) vertex = welded[vertex];
  }
  return surface;
}

}  // namespace cloth
