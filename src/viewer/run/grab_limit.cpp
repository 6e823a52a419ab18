#include "viewer/run/grab_limit.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <limits>
#include <queue>

#include "surface/frame_queries.hpp"

namespace cloth {
namespace {

/// The tension, in N/m, that a firm pull puts into the cloth.
constexpr double kFirmPull = 60;
constexpr double kMostGive = 0.5;
constexpr int kRestrainPasses = 4;

/// From one particle to each of its sheet, at rest, along links and across cells (Dijkstra).
std::vector<float> distancesThroughCloth(std::span<const Links> links, const Grid& grid, glm::vec2 spacing,
                                         int from) {
  std::vector<float> distances(grid.count(), std::numeric_limits<float>::infinity());
  using Step = std::pair<float, int>;
  std::priority_queue<Step, std::vector<Step>, std::greater<>> open;
  const auto reach = [&](std::optional<int> particle, float distance) {
    if (!particle || distance >= distances[*particle - grid.first]) return;
    distances[*particle - grid.first] = distance;
    open.emplace(distance, *particle);
  };
  for (reach(from, 0); !open.empty();) {
    const auto [distance, particle] = open.top();
    open.pop();
    if (distance > distances[particle - grid.first]) continue;
    for (const Side upright : {Side::Down, Side::Up})
      reach(grid.neighbour(links, particle, upright), distance + spacing.y);
    for (const Side level : {Side::Left, Side::Right}) {
      const std::optional<int> beside = grid.neighbour(links, particle, level);
      if (!beside) continue;
      reach(beside, distance + spacing.x);
      for (const Side upright : {Side::Down, Side::Up})
        reach(grid.neighbour(links, *beside, upright), distance + glm::length(spacing));
    }
  }
  return distances;
}

}  // namespace

GrabLimit::GrabLimit(const Frame& frame, int particle) {
  const int index = sheetOf(*frame.topology, particle);
  const Sheet& sheet = frame.scene->sheets[index];
  const auto& [alongU, alongV] = sheet.mechanics.stretch;
  if (!alongU || !alongV || sheet.mechanics.breaking > 0) return;
  const double give = std::min(kFirmPull / std::max(std::min(*alongU, *alongV), 1.0), kMostGive);
  const Grid& grid = frame.topology->grids[index];
  const std::vector<float> distances =
      distancesThroughCloth(frame.topology->links, grid, sheet.spacing(), particle);
  for (const Pin& pin : frame.pins) {
    if (pin.particle == particle || sheetOf(*frame.topology, pin.particle) != index) continue;
    const double already = glm::distance(frame.positions[pin.particle], frame.positions[particle]);
    reaches_.push_back({pin.particle, std::max(already, (1 + give) * distances[pin.particle - grid.first])});
  }
}

glm::dvec3 GrabLimit::restrain(glm::dvec3 wish, const Frame& frame) const {
  for (int pass = 0; pass < kRestrainPasses; ++pass) {
    for (const auto& [pin, length] : reaches_) {
      const glm::dvec3 centre = frame.positions[pin];
      const double distance = glm::distance(wish, centre);
      if (distance > length && findPin(frame, pin) != nullptr)
        wish = glm::mix(centre, wish, length / distance);
    }
  }
  return wish;
}

}  // namespace cloth
