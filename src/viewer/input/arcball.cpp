#include "viewer/input/arcball.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cloth {
namespace {

constexpr float kZoomPerNotch = 0.88F;
constexpr float kQuarterTurn = std::numbers::pi_v<float> / 2;
constexpr float kFarthestEye = 1e13F;

/// A sphere that goes over into a hyperbola, so that there is no jump at its rim (Bell's trackball).
glm::vec3 onBall(glm::vec2 pixel, glm::vec2 viewport) {
  const glm::vec2 p = (2.0F * pixel - viewport) / std::min(viewport.x, viewport.y);
  const float square = glm::dot(p, p);
  return glm::normalize(
      glm::vec3(p.x, -p.y, square < 0.5F ? std::sqrt(1 - square) : 0.5F / std::sqrt(square)));
}

/// In the camera's axes: twice the arc between the two points, as in Shoemake's arcball.
glm::quat arcOf(const Stroke& stroke) {
  const glm::vec3 from = onBall(stroke.from, stroke.viewport);
  const glm::vec3 to = onBall(stroke.to, stroke.viewport);
  return {glm::dot(from, to), glm::cross(from, to)};
}

}  // namespace

void rollScene(View& view, const Stroke& stroke) {
  view.camera.orientation = glm::normalize(view.camera.orientation * glm::conjugate(arcOf(stroke)));
}

void orbitLevel(Camera& camera, const Stroke& stroke) {
  // At the pace of the arcball's middle.
  const glm::vec2 turn = 4.0F * (stroke.to - stroke.from) / std::min(stroke.viewport.x, stroke.viewport.y);
  const float yaw = std::atan2(-camera.right().z, camera.right().x) - turn.x;
  const float height = std::atan2(camera.back().y, std::abs(camera.up().y)) + turn.y;
  camera.orientation = glm::angleAxis(yaw, glm::vec3(0, 1, 0)) *
                       glm::angleAxis(-std::clamp(height, -kQuarterTurn, kQuarterTurn), glm::vec3(1, 0, 0));
}

void rollLight(View& view, const Stroke& stroke) {
  const glm::quat& camera = view.camera.orientation;
  view.toLight = glm::normalize(camera * arcOf(stroke) * glm::conjugate(camera) * view.toLight);
}

glm::vec3 atDepthOf(glm::vec3 point, const Camera& camera, glm::vec2 pixel, glm::vec2 viewport) {
  const Ray ray = camera.rayThrough(pixel, viewport);
  return ray.at(glm::dot(point - ray.origin, camera.back()) / glm::dot(ray.direction, camera.back()));
}

void pan(Camera& camera, const Stroke& stroke) {
  camera.target += atDepthOf(camera.target, camera, stroke.from, stroke.viewport) -
                   atDepthOf(camera.target, camera, stroke.to, stroke.viewport);
}

void zoom(Camera& camera, float notches, glm::vec2 pointer, glm::vec2 viewport) {
  // Any nearer, and a float could not tell the eye from the target.
  const float nearest = 1e-5F * (glm::length(camera.target) + 1e-3F);
  const float distance =
      std::max(std::min(camera.distance * std::pow(kZoomPerNotch, notches), kFarthestEye), nearest);
  const glm::vec3 under = atDepthOf(camera.target, camera, pointer, viewport);
  camera.target = glm::mix(under, camera.target, distance / camera.distance);
  camera.distance = distance;
}

}  // namespace cloth
