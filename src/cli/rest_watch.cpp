#include "cli/rest_watch.hpp"

#include <algorithm>

namespace cloth {
namespace {

constexpr double kStillSeconds = 1;
constexpr double kStillFraction = 1e-3;

}  // namespace

RestWatch::RestWatch(const std::vector<Event>& timeline) {
  for (const Event& event : timeline) lastEvent_ = std::max(lastEvent_, event.rampEnd.value_or(event.time));
}

bool RestWatch::strayed(const Frame& frame) const {
  for (std::size_t i = 0; i < frame.scene->sheets.size(); ++i) {
    const Sheet& sheet = frame.scene->sheets[i];
    const glm::dvec2 extent = sheet.spacing() * glm::dvec2(glm::max(sheet.size - 1, 1));
    const double allowed = kStillFraction * std::max(extent.x, extent.y);
    const Grid& grid = frame.topology->grids[i];
    for (int particle = grid.first; particle < grid.first + grid.count(); ++particle) {
      if (glm::distance(frame.positions[particle], reference_.positions[particle]) > allowed) return true;
    }
  }
  return false;
}

bool RestWatch::atRest(const Frame& frame) {
  const bool obstacleOnItsWay = std::ranges::any_of(frame.scene->obstacles, [](const Obstacle& obstacle) {
    return !obstacle.removed && obstacle.velocity != glm::dvec3(0);
  });
  if (!reference_.scene || frame.time <= lastEvent_ || obstacleOnItsWay || strayed(frame)) reference_ = frame;
  return frame.time - reference_.time >= kStillSeconds;
}

}  // namespace cloth
