#include "engine/grid/grid_topologies.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/grid/grid_tessellation.hpp"

namespace cloth {
namespace {

using SharedLinks = std::shared_ptr<const std::vector<Links>>;

SharedLinks linksByVertex(const State& state) {
  std::vector<Links> links;
  links.reserve(state.particles());
  for (const Grid& grid : state.grids) {
    for (int v = 0; v < grid.sizeV; ++v) {
      const auto row = state.links.begin() + grid.at(0, v);
      links.insert(links.end(), row, row + grid.sizeU);
    }
  }
  return std::make_shared<const std::vector<Links>>(std::move(links));
}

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

void listExported(std::span<const Links> links, Layout& layout) {
  layout.exportIndex.resize(links.size());
  layout.exported.reserve(links.size());
  for (std::uint32_t vertex = 0; vertex < links.size(); ++vertex) {
    layout.exportIndex[vertex] = static_cast<std::uint32_t>(layout.exported.size());
    if (links[vertex].exists()) layout.exported.push_back(vertex);
  }
}

std::vector<VertexRole> rolesOf(std::span<const Links> links) {
  std::vector<VertexRole> roles(links.size(), VertexRole::Joined);
  const auto loose = [](Links own) { return own.loose(); };
  for (auto at = links.begin(); (at = std::find_if(at, links.end(), loose)) != links.end(); ++at)
    roles[at - links.begin()] = at->exists() ? VertexRole::Loose : VertexRole::Unused;
  return roles;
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

}  // namespace

GridTopologies::GridTopologies(const Scene& scene, const State& state) {
  const SharedLinks links = linksByVertex(state);
  Layout layout;
  layout.uvs.resize(links->size());
  int first = 0;
  for (const Sheet& sheet : scene.sheets) {
    const Grid& grid = grids_.emplace_back(Grid{sheet.size.x, sheet.size.y, first, sheet.size.x});
    first += grid.count();
    layout.sheets.push_back(layOutSheet(sheet, grid, links));
    writeUvs(grid, rims_.emplace_back(findRim(sheet.outline, *links, grid)), layout.uvs);
  }
  listExported(*links, layout);
  layout_ = std::make_shared<const Layout>(std::move(layout));
}

const std::shared_ptr<const Topology>& GridTopologies::of(const State& state) {
  if (latest_ && latestLinks_ == state.topology) return latest_;
  const SharedLinks links = linksByVertex(state);
  Topology topology;
  topology.layout = layout_;
  topology.roles = rolesOf(*links);
  for (std::size_t sheet = 0; sheet < grids_.size(); ++sheet) {
    for (const RimShift& moved : rims_[sheet])
      topology.rim.push_back(rimVertex(moved, (*links)[moved.particle], grids_[sheet]));
  }
  topology.tessellation = [links, grids = grids_] {
    std::vector<SheetTessellation> sheets;
    sheets.reserve(grids.size());
    for (const Grid& grid : grids) sheets.push_back(tessellateGrid(*links, grid));
    return sheets;
  };
  topology.edges = [links, grids = grids_, layout = layout_] {
    std::vector<std::vector<ClothEdge>> sheets;
    sheets.reserve(grids.size());
    for (const Grid& grid : grids)
      sheets.push_back(gridEdges(*links, grid, layout->sheets[sheets.size()].meanEdge));
    return sheets;
  };
  latest_ = std::make_shared<const Topology>(std::move(topology));
  latestLinks_ = state.topology;
  return latest_;
}

int GridTopologies::vertexOf(const State& state, int slot) const {
  const auto sheet = std::ranges::upper_bound(state.grids, slot, {}, &Grid::first) - state.grids.begin() - 1;
  const glm::ivec2 at = state.grids[sheet].coordinates(slot);
  return grids_[sheet].at(at.x, at.y);
}

}  // namespace cloth
