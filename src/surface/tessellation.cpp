#include "surface/tessellation.hpp"

#include <algorithm>
#include <glm/common.hpp>

namespace cloth {
namespace {

/// Finds the triangles of one sheet, and where they end.
class SheetTessellator {
 public:
  SheetTessellator(std::span<const Links> links, const Grid& grid, SheetTessellation& result)
      : links_(links), grid_(grid), result_(result) {}

  void run() {
    result_.tornEdges.clear();
    result_.strands.clear();
    result_.loose.clear();
    result_.triangles.resize(2 * static_cast<std::size_t>(grid_.count()));
    Triangle* end = result_.triangles.data();
    for (int v = 0; v < grid_.sizeV; ++v) {
      for (int u = 0; u < grid_.sizeU;) {
        const int whole = wholeCellsFrom(grid_.at(u, v));
        if (whole == 0) visit({u, v});
        const int cells = std::max(whole, 1);
        if (inGrid({u + 1, v + 1})) end = writeLikeCells({u, v}, cells, end);
        u += cells;
      }
    }
    result_.triangles.resize(end - result_.triangles.data());
  }

 private:
  /// The common case: how many particles in a row have nothing that ends at their right and up links or in
  /// their cell. One on the border lacks a link, so this never looks beyond the grid.
  int wholeCellsFrom(int particle) const {
    const int up = grid_.stride;
    const Links* first = &links_[particle];
    const Links* at = first;
    while (at->whole() && at[1].whole() && at[up].whole() && at[up - 1].whole() && at[1 - up].whole()) ++at;
    return static_cast<int>(at - first);
  }

  /// The triangles of a cell, and of those to its right that have the same links. Returns their end.
  Triangle* writeLikeCells(glm::ivec2 cell, std::uint32_t cells, Triangle* out) const {
    std::array<Triangle, 2> first;
    const int count = cellTriangles(links_, grid_, cell.x, cell.y, first);
    for (int i = 0; i < count; ++i) {
      const auto [a, b, c] = first[i];
      for (std::uint32_t shift = 0; shift < cells; ++shift) {
        out[std::size_t{shift} * count + i] = {a + shift, b + shift, c + shift};
      }
    }
    return out + std::size_t{cells} * count;
  }

  void visit(glm::ivec2 at) {
    const Links links = links_[index(at)];
    if (links.exists() && links.loose()) result_.loose.push_back(index(at));
    if (links.has(Side::Right)) visitLink(at, {1, 0});
    if (links.has(Side::Up)) visitLink(at, {0, 1});
    visitDiagonal(at);
  }

  void visitLink(glm::ivec2 from, glm::ivec2 along) {
    const glm::ivec2 across{along.y, along.x};
    const Segment link{index(from), index(from + along)};
    const std::optional<std::uint32_t> ahead = thirdCorner(from, link);
    const std::optional<std::uint32_t> behind = thirdCorner(from - across, link);
    if (!ahead && !behind) result_.strands.push_back(link);
    if (ahead.has_value() == behind.has_value()) return;
    // An edge with no cloth beyond it is the sheet's own border.
    const glm::ivec2 beyond = ahead ? from - across : from + across;
    if (exists(beyond) || exists(beyond + along)) {
      result_.tornEdges.push_back({link[0], link[1], ahead ? *ahead : *behind});
    }
  }

  void visitDiagonal(glm::ivec2 cell) {
    const glm::ivec2 right = cell + glm::ivec2(1, 0);
    const glm::ivec2 up = cell + glm::ivec2(0, 1);
    if (!exists(cell) || !exists(right) || !exists(up) || !exists(cell + 1)) return;
    std::array<Triangle, 2> triangles;
    if (cellTriangles(links_, grid_, cell.x, cell.y, triangles) != 1) return;
    for (const Segment& ends : {Segment{index(cell), index(cell + 1)}, Segment{index(right), index(up)}}) {
      if (const auto inner = thirdCorner(cell, ends)) result_.tornEdges.push_back({ends[0], ends[1], *inner});
    }
  }

  /// Of the cell's triangle that has this edge, if there is one.
  std::optional<std::uint32_t> thirdCorner(glm::ivec2 cell, Segment edge) const {
    if (!inGrid(cell) || !inGrid(cell + 1)) return std::nullopt;
    std::array<Triangle, 2> triangles;
    const int count = cellTriangles(links_, grid_, cell.x, cell.y, triangles);
    const auto onEdge = [&](std::uint32_t corner) { return corner == edge[0] || corner == edge[1]; };
    for (const Triangle& corners : std::span(triangles).first(count)) {
      if (std::ranges::count_if(corners, onEdge) == 2) return *std::ranges::find_if_not(corners, onEdge);
    }
    return std::nullopt;
  }

  bool inGrid(glm::ivec2 at) const {
    return at.x >= 0 && at.y >= 0 && at.x < grid_.sizeU && at.y < grid_.sizeV;
  }
  bool exists(glm::ivec2 at) const { return inGrid(at) && links_[index(at)].exists(); }
  std::uint32_t index(glm::ivec2 at) const { return static_cast<std::uint32_t>(grid_.at(at.x, at.y)); }

  std::span<const Links> links_;
  Grid grid_;
  SheetTessellation& result_;
};

void writeUvs(const Grid& grid, std::span<const RimShift> rim, std::span<glm::vec2> uvs) {
  const glm::vec2 cells = glm::max(grid.size() - 1, 1);
  for (int v = 0; v < grid.sizeV; ++v) {
    for (int u = 0; u < grid.sizeU; ++u) uvs[grid.at(u, v)] = glm::vec2(u, v) / cells;
  }
  for (const RimShift& moved : rim) uvs[moved.particle] += moved.shift / cells;
}

}  // namespace

Tessellation tessellate(const Frame& frame) {
  const std::vector<Links>& links = frame.topology->links;
  Tessellation result;
  result.uvs.resize(links.size());
  for (const Grid& grid : frame.topology->grids) {
    const Sheet& sheet = frame.scene->sheets[result.sheets.size()];
    SheetTessellation& part = result.sheets.emplace_back();
    part.rim = findRim(sheet.outline, links, grid);
    writeUvs(grid, part.rim, result.uvs);
  }
  result.exportIndex.resize(links.size());
  result.existing.reserve(links.size());
  for (std::uint32_t particle = 0; particle < links.size(); ++particle) {
    result.exportIndex[particle] = static_cast<std::uint32_t>(result.existing.size());
    if (links[particle].exists()) result.existing.push_back(particle);
  }
  followLinks(result, *frame.topology);
  return result;
}

void followLinks(Tessellation& tessellation, const Topology& topology) {
  for (std::size_t sheet = 0; sheet < topology.grids.size(); ++sheet) {
    SheetTessellator(topology.links, topology.grids[sheet], tessellation.sheets[sheet]).run();
  }
}

}  // namespace cloth
