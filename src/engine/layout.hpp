// What stays the same about the cloth throughout a run: its vertices, and the sheets that they belong to.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

#include "engine/lazy.hpp"

namespace cloth {

/// Indices of Frame::positions.
struct VertexRange {
  int first = 0;
  int count = 0;

  int end() const { return first + count; }
  bool contains(int vertex) const { return vertex >= first && vertex < end(); }
};

/// Faces of any number of corners, anticlockwise from the front.
class Polygons {
 public:
  void add(std::span<const std::uint32_t> corners) {
    corners_.insert(corners_.end(), corners.begin(), corners.end());
    starts_.push_back(static_cast<std::uint32_t>(corners_.size()));
  }
  std::size_t size() const { return starts_.size() - 1; }
  std::span<const std::uint32_t> operator[](std::size_t face) const {
    return std::span(corners_).subspan(starts_[face], starts_[face + 1] - starts_[face]);
  }

 private:
  std::vector<std::uint32_t> corners_;
  std::vector<std::uint32_t> starts_{0};
};

/// Lengths are at rest, and pairs go by the axes of the UVs.
struct SheetLayout {
  VertexRange vertices;
  glm::dvec2 extent{1};        ///< the length of cloth that UVs from 0 to 1 cover
  glm::dvec2 meanEdge{1};      ///< of the edges that run each way
  glm::dvec3 facing{0, 1, 0};  ///< where its front looks at the start; of any length
  Lazy<Polygons> polygons;     ///< its faces as they were modelled, whatever has torn since
  int copies = 0;              ///< its last vertices, which repeat earlier ones with other UVs
  double breadth = 0;          ///< the longest side of a mesh's bounding box; its UVs may be at any scale
  bool tiles = false;          ///< its UVs go beyond 0 to 1, so a texture repeats

  double shortEdge() const { return std::min(meanEdge.x, meanEdge.y); }
  double longEdge() const { return std::max(meanEdge.x, meanEdge.y); }
  double longSide() const { return breadth > 0 ? breadth : std::max(extent.x, extent.y); }
  /// A mesh's is that of a square on its longest side.
  double diagonal() const {
    return breadth > 0 ? std::hypot(breadth, breadth) : std::hypot(extent.x, extent.y);
  }
  /// Its resolution: how many vertices lie along the side that has more.
  double verticesAcross() const {
    return 1 + (breadth > 0 ? breadth / shortEdge() : std::max(extent.x / meanEdge.x, extent.y / meanEdge.y));
  }
};

struct Layout {
  std::vector<SheetLayout> sheets;
  /// By vertex, from (0, 0) at an image's top left to (1, 1). OBJ wants 1 - y.
  std::vector<glm::vec2> uvs;
  /// The vertices that an export lists, in order. Those outside an outline, and copies, are not among them.
  std::vector<std::uint32_t> exported;
  /// By vertex: its place in `exported`, or its original's. Means nothing for one outside an outline.
  std::vector<std::uint32_t> exportIndex;

  int sheetOf(int vertex) const {
    const auto firstOf = [](const SheetLayout& sheet) { return sheet.vertices.first; };
    return static_cast<int>(std::ranges::upper_bound(sheets, vertex, {}, firstOf) - sheets.begin()) - 1;
  }
};

}  // namespace cloth
