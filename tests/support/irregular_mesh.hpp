// Meshes with no favourite direction, and scenes that have them as their `Shape`.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <glm/glm.hpp>
#include <map>
#include <numbers>
#include <utility>

#include "core/random.hpp"
#include "geometry/triangle_mesh.hpp"
#include "shape_file.hpp"

namespace cloth::testing {

struct IrregularMesh : TriangleMesh {
  std::vector<glm::vec2> uvs;  ///< none, or one for each vertex

  /// Calls visit(from, to) once for each edge.
  template <typename Visit>
  void forEachEdge(const Visit& visit) const {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
    for (const Triangle& corners : triangles) {
      for (int k = 0; k < 3; ++k) edges.emplace_back(std::minmax(corners[k], corners[(k + 1) % 3]));
    }
    std::sort(edges.begin(), edges.end());
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    for (const auto& [from, to] : edges) visit(from, to);
  }

  /// Writes it to the folder, and returns the line that reads it.
  std::string shapeLine(const ScratchFolder& folder) const {
    TestMesh file{{vertices.begin(), vertices.end()}, {}, {uvs.begin(), uvs.end()}};
    for (const Triangle& corners : triangles) file.faces.emplace_back(corners.begin(), corners.end());
    return fmt::format("Shape \"{}\"\n",
                       folder.write(fmt::format("{}.obj", folder.names().size()), file.obj()).string());
  }

  /// Flips edges until the two angles that face each add up to no more than 180°.
  void makeDelaunay() {
    const auto cotangentAt = [&](std::uint32_t corner, std::uint32_t a, std::uint32_t b) {
      const glm::dvec3 toA = vertices[a] - vertices[corner];
      const glm::dvec3 toB = vertices[b] - vertices[corner];
      return glm::dot(toA, toB) / glm::length(glm::cross(toA, toB));
    };
    for (bool flipped = true; std::exchange(flipped, false);) {
      std::map<std::pair<std::uint32_t, std::uint32_t>, std::pair<std::size_t, std::uint32_t>> facing;
      std::vector<bool> isNew(triangles.size());
      for (std::size_t index = 0; index < triangles.size(); ++index) {
        for (int k = 0; k < 3 && !isNew[index]; ++k) {
          const auto [a, b, c] =
              Triangle{triangles[index][k], triangles[index][(k + 1) % 3], triangles[index][(k + 2) % 3]};
          facing[{a, b}] = {index, c};
          const auto twin = facing.find({b, a});
          if (twin == facing.end() || isNew[twin->second.first]) continue;
          const auto [other, d] = twin->second;
          if (cotangentAt(c, a, b) + cotangentAt(d, a, b) > -1e-4) continue;
          triangles[index] = {c, a, d};
          triangles[other] = {d, b, c};
          isNew[index] = isNew[other] = flipped = true;
        }
      }
    }
  }
};

/// A rectangle laid out as a `Size` sheet is, from the origin along x and z, with each vertex moved by up to
/// `jitter` spacings. The border stays straight, and so does the second row, for a clamp.
inline IrregularMesh irregularSheet(glm::ivec2 size, glm::vec2 dimensions, float jitter = 0.35F,
                                    int seed = 1) {
  IrregularMesh mesh;
  const RandomStream random(seed, 0);
  const auto at = [&](int u, int v) { return static_cast<std::uint32_t>(v * size.x + u); };
  for (int v = 0; v < size.y; ++v) {
    for (int u = 0; u < size.x; ++u) {
      const glm::vec2 isFree{u > 0 && u + 1 < size.x, v > 1 && v + 1 < size.y};
      const glm::vec2 place = (glm::vec2(u, v) + glm::vec2(random(v * size.x + u)) * isFree * jitter) *
                              dimensions / glm::vec2(size - 1);
      mesh.vertices.emplace_back(place.x, 0, place.y);
      if (u == 0 || v == 0) continue;
      mesh.triangles.push_back({at(u - 1, v - 1), at(u - 1, v), at(u, v)});
      mesh.triangles.push_back({at(u - 1, v - 1), at(u, v), at(u, v - 1)});
    }
  }
  mesh.makeDelaunay();
  return mesh;
}

/// Gives a sheet in the xz plane a weave whose u axis is turned from x towards z.
inline IrregularMesh woven(IrregularMesh mesh, float degrees = 0) {
  const glm::vec2 u{std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees))};
  for (const glm::vec3 at : mesh.vertices)
    mesh.uvs.emplace_back(u.x * at.x + u.y * at.z, u.x * at.z - u.y * at.x);
  return mesh;
}

/// About the origin: an octahedron whose faces are split in four, `levels` times, and whose vertices are
/// shaken.
inline IrregularMesh irregularBall(int levels, float radius) {
  IrregularMesh mesh;
  mesh.vertices = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}};
  mesh.triangles = {{0, 1, 2}, {1, 3, 2}, {3, 4, 2}, {4, 0, 2}, {1, 0, 5}, {3, 1, 5}, {4, 3, 5}, {0, 4, 5}};
  for (int level = 0; level < levels; ++level) {
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> middles;
    const auto between = [&](std::uint32_t a, std::uint32_t b) {
      const auto [middle, isNew] = middles.try_emplace(std::minmax(a, b), mesh.vertices.size());
      if (isNew) mesh.vertices.push_back(glm::normalize(mesh.vertices[a] + mesh.vertices[b]));
      return middle->second;
    };
    for (const auto& [a, b, c] : std::exchange(mesh.triangles, {})) {
      const auto [ab, bc, ca] = Triangle{between(a, b), between(b, c), between(c, a)};
      mesh.triangles.insert(mesh.triangles.end(), {{a, ab, ca}, {ab, b, bc}, {ca, bc, c}, {ab, bc, ca}});
    }
  }
  const RandomStream random(levels, 0);
  const float shake = 0.3F / float(1 << levels);
  for (std::size_t index = 0; index < mesh.vertices.size(); ++index)
    mesh.vertices[index] = glm::normalize(mesh.vertices[index] + random(int(index)) * shake) * radius;
  mesh.makeDelaunay();
  return mesh;
}

}  // namespace cloth::testing
