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
  for (const SheetLayout& sheet : frame.layout().sheets) {
    const double allowed = kStillFraction * sheet.longSide();
    for (int vertex = sheet.vertices.first; vertex < sheet.vertices.end(); ++vertex) {
      if (glm::distance(frame.positions[vertex], reference_.positions[vertex]) > allowed) return true;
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
