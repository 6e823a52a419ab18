#include "engine/grid/grid_layout.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace cloth {
namespace {

/// Each cell is a quad, or a triangle where the outline has taken a corner.
Polygons cellPolygons(std::span<const Links> links, const Grid& grid) {
  Polygons polygons;
  Selection{{0, -2}, {0, -2}}.forEach(grid.size(), [&](int u, int v) {
    std::array<std::uint32_t, 4> corners{};
    std::size_t count = 0;
    for (const int corner : {grid.at(u, v), grid.at(u, v + 1), grid.at(u + 1, v + 1), grid.at(u + 1, v)}) {
      if (links[corner].exists()) corners[count++] = corner;
    }
    if (count >= 3) polygons.add(std::span(corners).first(count));
  });
  return polygons;
}

SheetLayout layOutSheet(const Sheet& sheet, const Grid& grid, const SharedLinks& links) {
  const bool singleYarn = (grid.sizeU > 1) != (grid.sizeV > 1);
  return {.vertices = {grid.first, grid.count()},
          .extent = sheet.spacing() * glm::dvec2(glm::max(grid.size() - 1, 1)),
          .meanEdge = singleYarn ? glm::dvec2(sheet.finestSpacing()) : sheet.spacing(),
          .facing = glm::cross(sheet.axisV, sheet.axisU),
          .polygons = [grid, links] { return cellPolygons(*links, grid); }};
}

void writeUvs(const Grid& grid, std::span<const RimShift> rim, std::span<glm::vec2> uvs) {
  const glm::vec2 cells = glm::max(grid.size() - 1, 1);
  Selection{}.forEach(grid.size(), [&](int u, int v) { uvs[grid.at(u, v)] = glm::vec2(u, v) / cells; });
  for (const RimShift& moved : rim) uvs[moved.particle] += moved.shift / cells;
}

/// A tangent runs between the neighbours on both sides. The particle stands in for one that it has lost.
RimVertex rimVertex(const RimShift& moved, Links links, const Grid& grid) {
  RimVertex result{.vertex = static_cast<std::uint32_t>(moved.particle), .weights = moved.shift};
  const auto end = [&](Side side) { return result.vertex + (links.has(side) ? grid.offset(side) : 0); };
  result.tangents = {{{end(Side::Left), end(Side::Right)}, {end(Side::Down), end(Side::Up)}}};
  if (links.has(Side::Left) && links.has(Side::Right)) result.weights.x /= 2;
  if (links.has(Side::Down) && links.has(Side::Up)) result.weights.y /= 2;
  return result;
}

}  // namespace

void appendGridLayout(const Sheet& sheet, const Grid& grid, const SharedLinks& links,
                      std::span<const RimShift> rim, Layout& layout) {
  layout.sheets.push_back(layOutSheet(sheet, grid, links));
  const std::uint32_t end = grid.first + grid.count();
  layout.uvs.resize(end);
  writeUvs(grid, rim, layout.uvs);
  layout.exportIndex.resize(end);
  for (std::uint32_t vertex = grid.first; vertex < end; ++vertex) {
    layout.exportIndex[vertex] = static_cast<std::uint32_t>(layout.exported.size());
    if ((*links)[vertex].exists()) layout.exported.push_back(vertex);
  }
}

void appendGridRoles(std::span<const Links> links, const Grid& grid, std::span<const RimShift> rim,
                     Topology& topology) {
  topology.roles.resize(grid.first + grid.count(), VertexRole::Joined);
  const auto loose = [](Links own) { return own.loose(); };
  const auto end = links.begin() + grid.first + grid.count();
  for (auto at = links.begin() + grid.first; (at = std::find_if(at, end, loose)) != end; ++at)
    topology.roles[at - links.begin()] = at->exists() ? VertexRole::Loose : VertexRole::Unused;
  for (const RimShift& moved : rim) topology.rim.push_back(rimVertex(moved, links[moved.particle], grid));
}

std::vector<ClothEdge> gridEdges(std::span<const Links> links, const Grid& grid, glm::vec2 spacing) {
  std::vector<ClothEdge> edges;
  edges.reserve(2 * static_cast<std::size_t>(grid.count()));
  std::vector<ClothEdge> row(2 * static_cast<std::size_t>(grid.sizeU));
  const auto width = static_cast<std::uint32_t>(grid.sizeU);
  for (int v = 0; v < grid.sizeV; ++v) {
    ClothEdge* end = row.data();
    for (std::uint32_t vertex = grid.at(0, v), rowEnd = vertex + width; vertex < rowEnd; ++vertex) {
      if (links[vertex].has(Side::Right)) *end++ = {vertex, vertex + 1, spacing.x};
      if (links[vertex].has(Side::Up)) *end++ = {vertex, vertex + width, spacing.y};
    }
    edges.insert(edges.end(), row.data(), end);
  }
  return edges;
}

}  // namespace cloth
