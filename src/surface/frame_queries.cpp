#include "surface/frame_queries.hpp"

#include <algorithm>

namespace cloth {

std::vector<Segment> linkSegments(std::span<const Links> links, const Grid& grid) {
  std::vector<Segment> segments;
  for (int particle = grid.first; particle < grid.first + grid.count(); ++particle) {
    for (const Side side : {Side::Right, Side::Up}) {
      if (const std::optional<int> other = grid.neighbour(links, particle, side)) {
        segments.push_back({static_cast<std::uint32_t>(particle), static_cast<std::uint32_t>(*other)});
      }
    }
  }
  return segments;
}

int sheetOf(const Topology& topology, int particle) {
  const auto next = std::ranges::upper_bound(topology.grids, particle, {}, &Grid::first);
  return static_cast<int>(next - topology.grids.begin()) - 1;
}

const Pin* findPin(const Frame& frame, int particle) {
  const auto pin = std::ranges::lower_bound(frame.pins, particle, {}, &Pin::particle);
  return pin != frame.pins.end() && pin->particle == particle ? &*pin : nullptr;
}

}  // namespace cloth
