// A frame that no grid made, for tests of what reads frames.
#pragma once

#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>
#include <numeric>

#include "engine/frame.hpp"

namespace cloth::testing {

inline constexpr int kTubeAround = 24;
inline constexpr int kTubeRings = 9;
inline constexpr double kTubeStep = 2 * std::numbers::pi / kTubeAround;
inline constexpr int kTubeUnusedVertex = 0;

/// The indices are scrambled, so that no neighbour is at a fixed offset.
inline int tubeVertex(int around, int ring) {
  return 1 + (around * kTubeRings + ring) * 77 % ((kTubeAround + 1) * kTubeRings);
}

/// A tube of triangles, of radius 1, from y = 0 to 2. Its UVs have a seam that faces +z, and one vertex is
/// unused.
inline Frame tubeFrame() {
  constexpr int kVertices = 1 + (kTubeAround + 1) * kTubeRings;
  Frame frame;
  Layout layout;
  Topology topology;
  frame.positions.assign(kVertices, glm::vec3(50));
  layout.uvs.resize(kVertices);
  topology.roles.assign(kVertices, VertexRole::Unused);
  const auto vertex = [](int around, int ring) {
    return static_cast<std::uint32_t>(tubeVertex(around, ring));
  };
  Selection{}.forEach({kTubeAround + 1, kTubeRings}, [&](int around, int ring) {
    const double angle = kTubeStep * (around % kTubeAround);
    frame.positions[vertex(around, ring)] = glm::dvec3(std::sin(angle), ring / 4.0, std::cos(angle));
    layout.uvs[vertex(around, ring)] = glm::dvec2(around, ring) / glm::dvec2(kTubeAround, kTubeRings - 1);
    topology.roles[vertex(around, ring)] = around < kTubeAround ? VertexRole::Joined : VertexRole::Welded;
    if (around == kTubeAround) topology.welds.push_back({vertex(around, ring), vertex(0, ring)});
  });
  std::ranges::sort(topology.welds, {}, &Weld::vertex);

  SheetTessellation sheet;
  Polygons polygons;
  std::vector<ClothEdge> edges;
  const auto join = [&](std::uint32_t from, std::uint32_t to) {
    const float length = glm::distance(frame.positions[from], frame.positions[to]);
    edges.push_back({topology.particleOf(from), topology.particleOf(to), length});
  };
  Selection{}.forEach({kTubeAround, kTubeRings}, [&](int around, int ring) {
    const std::uint32_t corner = vertex(around, ring);
    const std::uint32_t beside = vertex(around + 1, ring);
    join(corner, beside);
    if (ring + 1 == kTubeRings) return;
    const std::uint32_t above = vertex(around, ring + 1);
    join(corner, above);
    join(beside, above);
    sheet.triangles.push_back({corner, beside, above});
    sheet.triangles.push_back({above, beside, vertex(around + 1, ring + 1)});
  });
  for (const Triangle& triangle : sheet.triangles) polygons.add(triangle);

  layout.sheets.push_back({.vertices = {0, kVertices},
                           .extent = {kTubeAround * kTubeStep, 2},
                           .meanEdge = {kTubeStep, 0.25},
                           .facing = {0, 0, 1},
                           .polygons = polygons});
  layout.exported.resize(kVertices);
  std::iota(layout.exported.begin(), layout.exported.end(), 0U);
  layout.exportIndex = layout.exported;
  topology.layout = std::make_shared<const Layout>(std::move(layout));
  topology.tessellation = std::vector{sheet};
  topology.edges = std::vector<std::vector<ClothEdge>>{edges};
  frame.topology = std::make_shared<const Topology>(std::move(topology));
  frame.scene = std::make_shared<const Scene>();
  return frame;
}

}  // namespace cloth::testing
