#include "viewer/arrange/stance.hpp"

#include "core/cases.hpp"
#include "geometry/direction.hpp"
#include "geometry/solids.hpp"
#include "render/camera/extents.hpp"

namespace cloth {
namespace {

glm::dmat3 axesWithY(glm::dvec3 way) {
  const glm::dvec3 y = directionOf(way, {0, 1, 0});
  const glm::dvec3 x = squareTo(y);
  return {x, y, glm::cross(x, y)};
}

void fitAround(Stance& stance, std::span<const glm::vec3> points) {
  const glm::mat3 toOwn = glm::inverse(stance.axes);
  Bounds bounds;
  for (const glm::vec3& point : points) bounds.add(toFloat4(toOwn * point));
  stance.middle = bounds.empty() ? stance.pivot : stance.axes * glm::dvec3(bounds.centre());
  if (!bounds.empty()) stance.halfSize = bounds.halfSize();
}

Stance stanceOfObstacle(const Obstacle& obstacle, const ObstaclePose& pose) {
  Stance stance{pose.centre, glm::mat3_cast(pose.rotation)};
  const auto stand = [&](glm::dvec3 way, std::array<int, 3> scalesWith) {
    stance.axes *= axesWithY(way);
    stance.scalesWith = scalesWith;
  };
  std::visit(Cases{[&](const Box&) {
                     stance.scalesWith = {0, 1, 2};
                   },
                   [&](const Plane& plane) {
                     stand(plane.normal, {Stance::kFixed, Stance::kFixed, Stance::kFixed});
                   },
                   [&](const Capsule& rod) {
                     stand(rod.to - rod.from, {0, 1, 0});
                   },
                   [&](const Cylinder& rod) {
                     stand(rod.to - rod.from, {0, 1, 0});
                   },
                   [](const auto&) {}},
             obstacle.shape);
  fitAround(stance, obstaclePoints(obstacle, pose));
  // A figure turns on its feet, but a model's origin may also lie anywhere.
  if (glm::distance(stance.pivot, stance.middle) > 1.1 * glm::length(stance.halfSize))
    stance.pivot = stance.middle;
  return stance;
}

Stance stanceOfSheet(const Frame& start, int index) {
  const Sheet& sheet = start.scene->sheets[index];
  Stance stance;
  if (!sheet.isMesh()) {
    const glm::dvec3 u = glm::normalize(sheet.axisU);
    const glm::dvec3 v = glm::normalize(sheet.axisV);
    stance.axes = {u, glm::normalize(glm::cross(v, u)), v};
    stance.scalesWith = {0, Stance::kFixed, 2};
  }
  if (sheet.isMesh() || sheet.pose) {
    const VertexRange vertices = start.layout().sheets[index].vertices;
    fitAround(stance, std::span(start.positions).subspan(vertices.first, vertices.count));
  } else {
    const glm::dvec2 half = sheet.spacing() * glm::dvec2(sheet.size - 1) / 2.0;
    stance.halfSize = {half.x, 0, half.y};
    stance.middle = sheet.base + stance.axes * stance.halfSize;
  }
  stance.pivot = stance.middle;
  return stance;
}

}  // namespace

Stance stanceOf(const Frame& frame, Item item) {
  return item.isSheet() ? stanceOfSheet(frame, item.index)
                        : stanceOfObstacle(frame.scene->obstacles[item.index], frame.obstacles[item.index]);
}

}  // namespace cloth
