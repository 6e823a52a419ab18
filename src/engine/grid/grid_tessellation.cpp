#include "engine/grid/grid_tessellation.hpp"

#include <algorithm>
#include <cstring>

namespace cloth {
namespace {

constexpr std::uint64_t kEightWhole = 0x0101010101010101ULL * Links::kWhole;

/// Finds the triangles of one sheet, and where they end.
class SheetTessellator {
 public:
  SheetTessellator(std::span<const Links> links, const Grid& grid, SheetTessellation& result)
      : links_(links), grid_(grid), result_(result) {}

  void run() {
    result_.triangles.reserve(2 * static_cast<std::size_t>(grid_.count()));
    std::vector<Triangle> row(2 * static_cast<std::size_t>(grid_.sizeU));
    for (int v = 0; v < grid_.sizeV; ++v) {
      Triangle* end = row.data();
      for (int u = 0; u < grid_.sizeU;) {
        const int whole = wholeCellsFrom({u, v});
        if (whole == 0) visit({u, v});
        const int cells = std::max(whole, 1);
        if (inGrid({u + 1, v + 1})) end = writeLikeCells({u, v}, cells, end);
        u += cells;
      }
      result_.triangles.insert(result_.triangles.end(), row.data(), end);
    }
  }

 private:
  /// The common case: how many particles in a row have nothing that ends at their right and up links or in
  /// their cell. One on the border lacks a link, so this never looks beyond the grid. It tests eight at a
  /// time.
  int wholeCellsFrom(glm::ivec2 cell) const {
    const int up = grid_.stride;
    const Links* first = &links_[index(cell)];
    if (!first->whole()) return 0;
    const auto allWhole = [up]<typename Word>(const Links* at, Word all) {
      for (const int offset : {0, 1, up, up - 1, 1 - up}) {
        Word bits;
        std::memcpy(&bits, at + offset, sizeof bits);
        all &= bits;
      }
      return all == static_cast<Word>(kEightWhole);
    };
    int count = 0;
    while (cell.x + count + 8 < grid_.sizeU && allWhole(first + count, kEightWhole)) count += 8;
    while (allWhole(first + count, Links::kWhole)) ++count;
    return count;
  }

  /// The triangles of a cell, and of those to its right that have the same links. Returns their end, past
  /// which it may have written two more.
  Triangle* writeLikeCells(glm::ivec2 cell, std::uint32_t cells, Triangle* out) const {
    std::array<Triangle, 2> first{};
    const int count = cellTriangles(links_, grid_, cell.x, cell.y, first);
    const auto shifted = [](Triangle corners, std::uint32_t by) {
      return Triangle{corners[0] + by, corners[1] + by, corners[2] + by};
    };
    const auto [upper, lower] = first;
    for (std::uint32_t shift = 0; shift < cells; ++shift, out += count) {
      out[0] = shifted(upper, shift);
      out[1] = shifted(lower, shift);
    }
    return out;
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
    if (isFull(from) && isFull(from - across)) return;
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
    if (isFull(cell)) return;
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

  bool isFull(glm::ivec2 cell) const {
    return inGrid(cell) && inGrid(cell + 1) && isWholeCell(links_[index(cell)], links_[index(cell + 1)]);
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

}  // namespace

SheetTessellation tessellateGrid(std::span<const Links> links, const Grid& grid) {
  SheetTessellation result;
  SheetTessellator(links, grid, result).run();
  return result;
}

}  // namespace cloth
