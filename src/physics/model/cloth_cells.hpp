// The cloth as collision sees it: cells of triangles, with no rows or columns.
#pragma once

#include "geometry/cells.hpp"
#include "physics/model/state.hpp"

namespace cloth {

/// What stays the same of a sheet while it runs.
struct SheetOutline {
  int firstSlot = 0;
  int endSlot = 0;
  float spacing = 1;  ///< the typical distance between neighbours, where they are nearest
  float longestEdge = 1;
  float leastAltitude = 1;  ///< of a triangle: how near its parts lie to each other at rest
  float size = 1;           ///< the longest side of the whole
};

struct ClothAtRest {
  std::vector<SheetOutline> sheets;
  std::vector<Cell> cells;  ///< their corners alone
};

ClothAtRest clothAtRest(const Scene& scene, const State& state);

/// By slot; each sheet in a frame of its own.
std::vector<glm::vec3> restPlaces(const Scene& scene, const State& state);

/// The cells of clothAtRest, with the parts that they have now.
std::vector<Cell> presentCells(const State& state);

}  // namespace cloth
