#include "viewer/input/pole_slide.hpp"

#include <algorithm>

#include "render/camera/camera.hpp"

namespace cloth {

std::optional<PoleSlide> findPoleSlide(const Frame& frame, int pin) {
  for (std::size_t k = 0; k < frame.obstacles.size(); ++k) {
    const Obstacle& obstacle = frame.scene->obstacles[k];
    const auto* pole = std::get_if<Capsule>(&obstacle.shape);
    if (pole == nullptr || !pole->isPole || obstacle.removed) continue;
    const glm::dmat4 toWorld = shapeToWorld(obstacle, frame.obstacles[k]);
    const glm::vec3 from = toWorld * glm::dvec4(pole->from, 1);
    const glm::vec3 to = toWorld * glm::dvec4(pole->to, 1);
    const Ray axis{from, directionOf(to - from, {0, 1, 0})};
    const float length = glm::distance(from, to);

    PoleSlide slide{{}, axis.direction, -length, length};
    for (const Pin& other : frame.pins) {
      const glm::vec3 position = frame.positions[other.particle];
      const float along = std::clamp(glm::dot(position - from, axis.direction), 0.0F, length);
      const double edge = frame.layout().sheets[frame.layout().sheetOf(other.particle)].longEdge();
      if (glm::distance(position, axis.at(along)) > pole->radius * obstacle.scale + edge) continue;
      slide.pins.push_back(other.particle);
      slide.least = std::max(slide.least, -along);
      slide.most = std::min(slide.most, length - along);
    }
    if (std::ranges::count(slide.pins, pin) > 0) return slide;
  }
  return std::nullopt;
}

}  // namespace cloth
