// Irregular meshes that tests build for `Shape` lines.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <glm/glm.hpp>
#include <string>

#include "core/random.hpp"
#include "geometry/triangle_mesh.hpp"

namespace cloth::testing {

using KeepsCell = std::function<bool(int u, int v)>;

/// The cells of a lattice in the x-y plane that pass a test, with unit sides and random diagonals. Vertices
/// inside the outline are shifted by up to `jitter`, and from about 0.3 on, that makes slivers.
inline TriangleMesh jitteredLattice(glm::ivec2 cells, float jitter, const KeepsCell& keeps = {}) {
  const auto has = [&](int u, int v) {
    return u >= 0 && v >= 0 && u < cells.x && v < cells.y && (!keeps || keeps(u, v));
  };
  const auto at = [&](int u, int v) { return static_cast<std::uint32_t>(v * (cells.x + 1) + u); };
  const RandomStream random(1, 0);
  TriangleMesh mesh;
  for (int v = 0; v <= cells.y; ++v) {
    for (int u = 0; u <= cells.x; ++u) {
      const bool isInside = has(u - 1, v - 1) && has(u, v - 1) && has(u - 1, v) && has(u, v);
      const glm::vec2 shift = glm::vec2(random(static_cast<int>(at(u, v)))) * (isInside ? jitter : 0);
      mesh.vertices.emplace_back(glm::vec2(u, v) + shift, 0);
    }
  }
  const auto facesFront = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    const glm::vec3 first = mesh.vertices[b] - mesh.vertices[a];
    const glm::vec3 second = mesh.vertices[c] - mesh.vertices[a];
    return first.x * second.y > first.y * second.x;
  };
  for (int v = 0; v < cells.y; ++v) {
    for (int u = 0; u < cells.x; ++u) {
      if (!has(u, v)) continue;
      std::array ring{at(u, v), at(u + 1, v), at(u + 1, v + 1), at(u, v + 1)};
      const auto turn = [&] { std::rotate(ring.begin(), ring.begin() + 1, ring.end()); };
      if (random(static_cast<int>(at(u, v))).z > 0) turn();
      if (!facesFront(ring[0], ring[1], ring[2]) || !facesFront(ring[0], ring[2], ring[3])) turn();
      mesh.triangles.push_back({ring[0], ring[1], ring[2]});
      mesh.triangles.push_back({ring[0], ring[2], ring[3]});
    }
  }
  return mesh;
}

/// A level square about the origin, with its front up.
inline TriangleMesh irregularSquare(int cells, float side, float jitter = 0.3F) {
  TriangleMesh mesh = jitteredLattice({cells, cells}, jitter);
  for (glm::vec3& vertex : mesh.vertices)
    vertex = glm::vec3(vertex.x / static_cast<float>(cells) - 0.5F, 0,
                       0.5F - vertex.y / static_cast<float>(cells)) *
             side;
  return mesh;
}

inline void appendMesh(TriangleMesh& all, const TriangleMesh& more, glm::vec3 offset = glm::vec3(0)) {
  const auto first = static_cast<std::uint32_t>(all.vertices.size());
  for (const glm::vec3 vertex : more.vertices) all.vertices.push_back(vertex + offset);
  for (const auto [a, b, c] : more.triangles) all.triangles.push_back({first + a, first + b, first + c});
}

/// A T-shirt that stands on its hem at y = 0, 0.65 m tall, as if it were worn. Its front and back have
/// vertices at one place along the seams, and are open at the hem, the neck and the cuffs.
inline TriangleMesh builtShirt() {
  constexpr float kCell = 0.025F;
  TriangleMesh front =
      jitteredLattice({32, 26}, 0.33F, [](int u, int v) { return v >= 18 || (u >= 7 && u < 25); });
  for (glm::vec3& vertex : front.vertices) {
    const glm::vec2 at(std::abs(vertex.x - 16), vertex.y);
    const float toSide = glm::length(at - glm::vec2(9, std::min(at.y, 18.0F)));
    const float toUnderarm = glm::length(at - glm::vec2(std::max(at.x, 9.0F), 18));
    const float toShoulder = glm::length(at - glm::vec2(std::max(at.x, 4.0F), 26));
    const float toSeam = std::min({toSide, toUnderarm, toShoulder});
    vertex = glm::vec3(vertex.x - 16, vertex.y, 4 * std::tanh(toSeam / 3)) * kCell;
  }
  TriangleMesh back = front;
  for (glm::vec3& vertex : back.vertices) vertex.z = -vertex.z;
  for (Triangle& triangle : back.triangles) std::swap(triangle[1], triangle[2]);
  appendMesh(front, back);
  return front;
}

inline std::string asObj(const TriangleMesh& mesh) {
  std::string text;
  for (const glm::vec3 vertex : mesh.vertices)
    text += fmt::format("v {} {} {}\n", vertex.x, vertex.y, vertex.z + 0);
  for (const auto [a, b, c] : mesh.triangles) text += fmt::format("f {} {} {}\n", a + 1, b + 1, c + 1);
  return text;
}

}  // namespace cloth::testing
