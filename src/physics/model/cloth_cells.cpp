#include "physics/model/cloth_cells.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "scene/shape/shaped_mesh.hpp"

namespace cloth {
namespace {

/// Calls visit(u, v, cell) for the cells that have a particle, with their corners anticlockwise from (u, v).
/// A sheet that is one particle wide has cells of no width.
template <typename Visit>
void forEachGridCell(const Grid& grid, std::span<const Links> links, const Visit& visit) {
  const glm::ivec2 across = glm::min(grid.size() - 1, 1);
  for (int v = 0; v + across.y < grid.sizeV; ++v) {
    for (int u = 0; u + across.x < grid.sizeU; ++u) {
      const Cell cell{{grid.at(u, v), grid.at(u, v + across.y), grid.at(u + across.x, v + across.y),
                       grid.at(u + across.x, v)}};
      if (std::ranges::any_of(cell.corners, [&](int slot) { return links[slot].exists(); }))
        visit(u, v, cell);
    }
  }
}

/// By slot: whether it is the corner of a cell that lacks a link.
void markBays(const Grid& grid, std::span<const Links> links, std::vector<std::uint8_t>& isBay) {
  forEachGridCell(grid, links, [&](int, int, const Cell& cell) {
    if (isWholeCell(links[cell.corners[0]], links[cell.corners[2]])) return;
    for (const int slot : cell.corners) isBay[slot] = 1;
  });
}

/// A cell owns its lowest particle and the links from it, and the last cells also what lies beyond them.
Cell withParts(const Grid& grid, std::span<const Links> links, int u, int v, Cell cell) {
  const bool lastU = u + 2 == grid.sizeU;
  const bool lastV = v + 2 == grid.sizeV;
  std::array owned{true, lastV, lastU && lastV, lastU};
  std::array linked{links[cell.corners[0]].has(Side::Up), lastV && links[cell.corners[1]].has(Side::Right),
                    lastU && links[cell.corners[3]].has(Side::Up), links[cell.corners[0]].has(Side::Right)};

  std::array<Triangle, 2> triangles;
  const int count = std::min(grid.sizeU, grid.sizeV) > 1 ? cellTriangles(links, grid, u, v, triangles) : 0;
  const auto uses = [&](int triangle, int corner) {
    return std::ranges::count(triangles[triangle], static_cast<std::uint32_t>(cell.corners[corner])) > 0;
  };
  if (count == 1 && !(uses(0, 0) && uses(0, 2))) {  // it lies on the other diagonal
    std::rotate(cell.corners.begin(), cell.corners.begin() + 1, cell.corners.end());
    std::rotate(owned.begin(), owned.begin() + 1, owned.end());
    std::rotate(linked.begin(), linked.begin() + 1, linked.end());
  }
  for (int k = 0; k < 4; ++k) {
    cell.add(Cell::kPoint + k, owned[k] && links[cell.corners[k]].exists());
    cell.add(Cell::kEdge + k, linked[k]);
  }
  cell.add(Cell::kEdge + 4, count > 0);
  cell.add(Cell::kFace, count == 2 || (count == 1 && uses(0, 1)));
  cell.add(Cell::kFace + 1, count == 2 || (count == 1 && uses(0, 3)));
  if (count < 2) cell.dropUnusedCorners();
  return cell;
}

SheetOutline outlineOfGrid(const Sheet& sheet, const Grid& grid) {
  const glm::vec2 spacing = sheet.spacing();
  const glm::vec2 extent = spacing * glm::vec2(glm::max(grid.size() - 1, 1));
  const auto finest = static_cast<float>(sheet.finestSpacing());
  return {grid.first,           grid.endSlot(),           finest,
          glm::length(spacing), finest / std::sqrt(2.0F), std::max(extent.x, extent.y)};
}

/// Its layers and pieces may be modelled as near to each other as they like, so no altitude bounds that.
SheetOutline outlineOfMesh(const ShapedMesh& shaped, const Grid& grid) {
  const ClothMesh& mesh = shaped.cloth;
  const double longest = std::ranges::max(mesh.restLengths());
  return {grid.first,
          grid.endSlot(),
          static_cast<float>(mesh.spacing),
          static_cast<float>(longest),
          0,
          static_cast<float>(shaped.longestSide()),
          shaped.pieceStarts};
}

}  // namespace

ClothCells::ClothCells(const Scene& scene, const State& state) {
  for (std::size_t sheet = 0; sheet < scene.sheets.size(); ++sheet) {
    const Grid& grid = state.grids[sheet];
    const ClothMesh* mesh = state.meshes[sheet].mesh.get();
    outlines_.push_back(mesh != nullptr ? outlineOfMesh(*scene.sheets[sheet].mesh, grid)
                                        : outlineOfGrid(scene.sheets[sheet], grid));
    meshes_.push_back(mesh != nullptr ? MeshCells(*mesh, grid.first) : MeshCells());
  }
}

std::vector<Cell> ClothCells::atRest(const State& state) const {
  std::vector<Cell> cells;
  cells.reserve(state.particles());
  for (std::size_t sheet = 0; sheet < meshes_.size(); ++sheet) {
    if (state.meshes[sheet].mesh) {
      cells.insert(cells.end(), meshes_[sheet].whole().begin(), meshes_[sheet].whole().end());
    } else {
      forEachGridCell(state.grids[sheet], state.links,
                      [&](int, int, const Cell& cell) { cells.push_back(cell); });
    }
  }
  return cells;
}

std::vector<Cell> ClothCells::present(const State& state) const {
  std::vector<Cell> cells;
  cells.reserve(state.particles());
  std::vector<std::uint8_t> isBay(state.links.size());
  for (std::size_t sheet = 0; sheet < meshes_.size(); ++sheet) {
    if (state.meshes[sheet].mesh) {
      meshes_[sheet].appendPresent(state.meshes[sheet], cells);
      continue;
    }
    const Grid& grid = state.grids[sheet];
    markBays(grid, state.links, isBay);
    forEachGridCell(grid, state.links, [&](int u, int v, const Cell& cell) {
      cells.push_back(withParts(grid, state.links, u, v, cell));
      cells.back().add(Cell::kBay,
                       std::ranges::any_of(cell.corners, [&](int slot) { return isBay[slot] != 0; }));
    });
  }
  return cells;
}

std::vector<glm::vec3> restPlaces(const Scene& scene, const State& state) {
  std::vector<glm::vec3> places(state.links.size());
  for (std::size_t sheet = 0; sheet < scene.sheets.size(); ++sheet) {
    const Grid& grid = state.grids[sheet];
    if (const ClothMesh* mesh = state.meshes[sheet].mesh.get()) {
      std::ranges::transform(mesh->places, places.begin() + grid.first,
                             [&](glm::dvec3 place) { return glm::vec3(place - mesh->places[0]); });
      continue;
    }
    const glm::vec2 spacing = scene.sheets[sheet].spacing();
    Selection{}.forEach(grid.size(), [&](int u, int v) {
      places[grid.at(u, v)] = {glm::vec2(u, v) * spacing, 0};
    });
  }
  return places;
}

}  // namespace cloth
