#include "cli/rest_watch.hpp"

#include <algorithm>
#include <limits>

#include "scene/obstacle_motion.hpp"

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
  bool obstacleOnItsWay = false;
  for (std::size_t k = 0; k < frame.obstacles.size(); ++k) {
    const Obstacle& obstacle = frame.scene->obstacles[k];
    const bool moves = obstacle.velocity != glm::dvec3(0) ||
                       !keepsShape(obstacle, frame.obstacles[k].age, std::numeric_limits<double>::infinity());
    obstacleOnItsWay = obstacleOnItsWay || (moves && !obstacle.removed);
  }
  if (!reference_.scene || frame.time <= lastEvent_ || obstacleOnItsWay || strayed(frame)) reference_ = frame;
  return frame.time - reference_.time >= kStillSeconds;
}

}  // namespace cloth
