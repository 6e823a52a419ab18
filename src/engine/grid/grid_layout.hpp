// What a frame says of a grid. Here the links are by vertex, and the Grid has no padding.
#pragma once

#include "engine/grid/rim.hpp"
#include "engine/topology.hpp"

namespace cloth {

using SharedLinks = std::shared_ptr<const std::vector<Links>>;

/// Appends the sheet, with its UVs and the vertices to export.
void appendGridLayout(const Sheet& sheet, const Grid& grid, const SharedLinks& links,
                      std::span<const RimShift> rim, Layout& layout);
/// Appends its roles and its rim.
void appendGridRoles(std::span<const Links> links, const Grid& grid, std::span<const RimShift> rim,
                     Topology& topology);
std::vector<ClothEdge> gridEdges(std::span<const Links> links, const Grid& grid, glm::vec2 spacing);

}  // namespace cloth
