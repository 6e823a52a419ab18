#include "physics/model/riding_pins.hpp"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include "geometry/triangle_tree.hpp"
#include "scene/obstacle_motion.hpp"

namespace cloth {

/// Where a pin sits on its obstacle. On one that deforms, that is in the frame of its nearest triangle.
struct Seat {
  std::shared_ptr<const TriangleMesh> surface;  ///< null if the obstacle is rigid
  Triangle corners{};
  glm::dvec3 weights{0};
  glm::dvec3 offset{0};
};

namespace {

using Corners = std::span<const glm::vec3, 3>;

/// Orthonormal, so that a pin keeps its distance from a surface that stretches.
glm::dmat3 axesOf(Corners corners) {
  const glm::dvec3 along = corners[1] - corners[0];
  const glm::dvec3 normal = glm::cross(along, glm::dvec3(corners[2] - corners[0]));
  if (!(glm::length(normal) > 0)) return glm::dmat3(1);
  return {glm::normalize(along), glm::normalize(glm::cross(normal, along)), glm::normalize(normal)};
}

glm::dvec3 pointOf(Corners corners, glm::dvec3 weights) { return glm::dmat3(corners[0], corners[1], corners[2]) * weights; }

std::shared_ptr<const TriangleMesh> deformingSurfaceOf(const Obstacle& obstacle) {
  return deforms(obstacle) ? std::get<Mesh>(obstacle.shape).content : nullptr;
}

void seatNewPins(const Obstacle& obstacle, const ObstaclePose& pose, std::span<PinPlace* const> pins) {
  const std::shared_ptr<const TriangleMesh> surface = deformingSurfaceOf(obstacle);
  std::optional<TriangleTree> faces;
  for (PinPlace* pin : pins) {
    if (pin->seat && pin->seat->surface == surface) continue;
    Seat seat{.surface = surface, .offset = glm::conjugate(pose.rotation) * (pin->anchor - pose.centre)};
    if (surface) {
      if (!faces) faces.emplace(TriangleMesh{verticesAt(obstacle, pose.age), surface->triangles});
      const auto [triangle, weights] = faces->nearestFace(seat.offset / obstacle.scale);
      seat.corners = surface->triangles[triangle];
      seat.weights = weights;
      const std::vector<glm::vec3>& places = faces->mesh().vertices;
      const std::array corners{places[seat.corners[0]], places[seat.corners[1]], places[seat.corners[2]]};
      seat.offset = (seat.offset - pointOf(corners, weights) * obstacle.scale) * axesOf(corners);
    }
    pin->seat = std::make_shared<const Seat>(std::move(seat));
  }
}

void anchorAt(const Obstacle& obstacle, double age, std::span<PinPlace* const> pins) {
  std::vector<glm::vec3> places;
  if (deforms(obstacle)) {
    std::vector<std::uint32_t> vertices;
    for (const PinPlace* pin : pins) vertices.insert(vertices.end(), pin->seat->corners.begin(), pin->seat->corners.end());
    places.resize(vertices.size());
    placeVertices(obstacle, age, vertices, places);
  }
  const ObstaclePose pose = poseAt(obstacle, age);
  for (std::size_t index = 0; index < pins.size(); ++index) {
    const Seat& seat = *pins[index]->seat;
    glm::dvec3 local = seat.offset;
    if (seat.surface) {
      const Corners corners(&places[3 * index], 3);
      local = pointOf(corners, seat.weights) * obstacle.scale + axesOf(corners) * seat.offset;
    }
    pins[index]->anchor = pose.centre + pose.rotation * local;
  }
}

}  // namespace

void carryPins(const Scene& scene, State& state) {
  std::map<int, std::vector<PinPlace*>> riders;
  for (auto& [slot, pin] : state.pins) {
    if (pin.obstacle && scene.obstacles[*pin.obstacle].removed) pin.stopRiding();
    if (pin.obstacle) riders[*pin.obstacle].push_back(&pin);
  }
  for (const auto& [number, pins] : riders) {
    seatNewPins(scene.obstacles[number], state.obstacles[number], pins);
    anchorAt(scene.obstacles[number], state.obstacles[number].age + scene.world.timeStep, pins);
  }
}

}  // namespace cloth
