// All that follows from a frame's grids, outlines and links alone, and so lasts until a link breaks.
#pragma once

#include <vector>

#include "surface/frame_queries.hpp"
#include "surface/rim.hpp"

namespace cloth {

/// The edge of a triangle that a tear, a cut or a hole has laid open.
struct TornEdge {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
  std::uint32_t inner = 0;  ///< the triangle's third corner
};

/// One sheet's pieces. Indices are those of Frame::positions.
struct SheetTessellation {
  std::vector<Triangle> triangles;
  std::vector<TornEdge> tornEdges;
  std::vector<Segment> strands;      ///< links that no triangle shows
  std::vector<std::uint32_t> loose;  ///< particles that exist and have no link
  std::vector<RimShift> rim;
};

struct Tessellation {
  std::vector<SheetTessellation> sheets;
  /// By particle, from (0, 0) at particle (0, 0), an image's top left, to (1, 1). OBJ wants 1 - y.
  std::vector<glm::vec2> uvs;
  /// The particles that exist, in index order: what an export lists.
  std::vector<std::uint32_t> existing;
  /// By particle: its place in `existing`. Means nothing for one outside an outline.
  std::vector<std::uint32_t> exportIndex;
};

Tessellation tessellate(const Frame& frame);

/// Brings a tessellation of the same grids and outlines up to date with other links, in its own memory.
void followLinks(Tessellation& tessellation, const Topology& topology);

}  // namespace cloth
