#include "physics/model/riding_pins.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>

#include "geometry/triangle_tree.hpp"
#include "scene/obstacle_motion.hpp"

namespace cloth {

/// Where a pin sits on its obstacle. On one that deforms, that is from the nearest point of its surface.
struct Seat {
  std::shared_ptr<const TriangleMesh> surface;  ///< null if the obstacle is rigid
  Triangle corners{};
  glm::dvec3 weights{0};
  Triangle footing{};  ///< vertices around that point, with which the offset turns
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

glm::dvec3 pointOf(Corners corners, glm::dvec3 weights) {
  return glm::dmat3(corners[0], corners[1], corners[2]) * weights;
}

std::shared_ptr<const TriangleMesh> deformingSurfaceOf(const Obstacle& obstacle) {
  return deforms(obstacle) ? std::get<Mesh>(obstacle.shape).content : nullptr;
}

std::array<glm::vec3, 3> placesOf(const TriangleMesh& mesh, const Triangle& corners) {
  return {mesh.vertices[corners[0]], mesh.vertices[corners[1]], mesh.vertices[corners[2]]};
}

/// Vertices that lie about as far around the point as the pin does above it. On a smaller footing, the pin
/// would swing with every wobble of one triangle. Those on a part that faces another way, like a chin, are no
/// use.
Triangle footingFor(const TriangleTree& faces, const Triangle& own, glm::dvec3 point, double height) {
  const auto areaOf = [&](const Triangle& corners) {
    const auto [a, b, c] = placesOf(faces.mesh(), corners);
    return glm::length(glm::cross(b - a, c - a));
  };
  const glm::dmat3 axes = axesOf(placesOf(faces.mesh(), own));
  const std::array<glm::dvec3, 3> around{{{1, 0, 0}, {-0.5, 0.87, 0}, {-0.5, -0.87, 0}}};
  Triangle wide{};
  for (int k = 0; k < 3; ++k) {
    wide[k] = own[k];
    for (const double reach : {height, height / 2, height / 4}) {
      const TriangleTree::FacePoint found = faces.nearestFace(point + axes * around[k] * reach);
      const Triangle& corners = faces.mesh().triangles[found.triangle];
      if (glm::dot(axesOf(placesOf(faces.mesh(), corners))[2], axes[2]) < 0.5) continue;
      wide[k] = corners[std::ranges::max(std::array{0, 1, 2}, {},
                                         [&](int corner) { return found.weights[corner]; })];
      break;
    }
  }
  return areaOf(wide) > areaOf(own) ? wide : own;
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
      const glm::dvec3 point = pointOf(placesOf(faces->mesh(), seat.corners), weights);
      const glm::dvec3 above = seat.offset - point * obstacle.scale;
      seat.footing = footingFor(*faces, seat.corners, point, glm::length(above) / obstacle.scale);
      seat.offset = above * axesOf(placesOf(faces->mesh(), seat.footing));
    }
    pin->seat = std::make_shared<const Seat>(std::move(seat));
  }
}

void anchorAt(const Obstacle& obstacle, double age, std::span<PinPlace* const> pins) {
  std::vector<glm::vec3> places;
  if (deforms(obstacle)) {
    std::vector<std::uint32_t> vertices;
    for (const PinPlace* pin : pins) {
      for (const Triangle& three : {pin->seat->corners, pin->seat->footing})
        vertices.insert(vertices.end(), three.begin(), three.end());
    }
    places.resize(vertices.size());
    placeVertices(obstacle, age, vertices, places);
  }
  const ObstaclePose pose = poseAt(obstacle, age);
  for (std::size_t index = 0; index < pins.size(); ++index) {
    const Seat& seat = *pins[index]->seat;
    glm::dvec3 local = seat.offset;
    if (seat.surface) {
      local = pointOf(Corners(&places[6 * index], 3), seat.weights) * obstacle.scale +
              axesOf(Corners(&places[6 * index + 3], 3)) * seat.offset;
    }
    pins[index]->anchor = pose.centre + pose.rotation * local;
  }
}

}  // namespace

void archiveSeat(Archive& archive, const Scene& scene, PinPlace& pin) {
  if (!archive.exchange(pin.seat != nullptr) || !pin.obstacle) return;
  Seat seat = pin.seat ? *pin.seat : Seat{deformingSurfaceOf(scene.obstacles[*pin.obstacle])};
  archive(seat.corners, seat.weights, seat.footing, seat.offset);
  pin.seat = std::make_shared<const Seat>(std::move(seat));
}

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
