#pragma once

#include <span>

#include "engine/topology.hpp"
#include "physics/model/grid.hpp"

namespace cloth {

SheetTessellation tessellateGrid(std::span<const Links> links, const Grid& grid);

}  // namespace cloth
