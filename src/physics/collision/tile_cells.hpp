// A tile in full detail: the particles, edges and triangles of each of its cells, laid out for vectors.
#pragma once

#include <array>

#include "physics/collision/tiles.hpp"

namespace cloth {

/// One number for each cell of a row.
using CellLanes = std::array<float, kTileCells>;
using CellVectors = std::array<CellLanes, 3>;

inline glm::vec3 laneOf(const CellVectors& vectors, int u) {
  return {vectors[0][u], vectors[1][u], vectors[2][u]};
}

struct CellBoxes {
  CellVectors low;
  CellVectors high;
};

struct MovingCellBoxes {
  CellBoxes start;
  CellBoxes end;
};

struct alignas(64) CellRow {
  std::array<CellVectors, 4> start;  ///< by corner; one that the cell's parts do not use repeats another
  std::array<CellVectors, 4> end;
  CellVectors normal;
  /// The lowest and highest corner along the normal at the start, and at the end.
  std::array<CellLanes, 4> slab;
  MovingCellBoxes bounds;  ///< empty for a cell that takes no part in self collision
  std::array<MovingCellBoxes, 3> edges;
  CellBoxes alongU;  ///< as in Patch
  CellBoxes alongV;
};

struct TileCells {
  std::array<CellRow, kTileCells> rows;
  std::array<MovingBounds, kTileCells> rowBounds;
  const Tile* tile = nullptr;
  const TiledSheet* sheet = nullptr;

  CellParts parts(int u, int v) const { return tile->parts[v * kTileCells + u]; }
  /// Of a cell that has parts, however far it is stretched.
  MovingBounds boundsOf(int u, int v) const {
    MovingBounds bounds;
    for (int k = 0; k < 4; ++k) {
      bounds.start.add(toFloat4(laneOf(rows[v].start[k], u)));
      bounds.end.add(toFloat4(laneOf(rows[v].end[k], u)));
    }
    return bounds;
  }
  std::array<int, 4> particles(int u, int v) const {
    const int first = sheet->grid.at(tile->corner.x + u, tile->corner.y + v);
    return {first, first + 1, first + sheet->grid.stride, first + sheet->grid.stride + 1};
  }
};

/// Fills in the cells of `cells.tile`: a vector kernel.
void measureCells(const ClothMotion& cloth, TileCells& cells);

}  // namespace cloth
