// Looks up links, sheets and pins in a frame.
#pragma once

#include <span>
#include <vector>

#include "engine/frame.hpp"

namespace cloth {

/// Two particles that a link joins.
using Segment = std::array<std::uint32_t, 2>;

/// Every link of one sheet, once.
std::vector<Segment> linkSegments(std::span<const Links> links, const Grid& grid);

/// The sheet that a particle belongs to.
int sheetOf(const Topology& topology, int particle);

/// Null if the particle is not pinned.
const Pin* findPin(const Frame& frame, int particle);

}  // namespace cloth
