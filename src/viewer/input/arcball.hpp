// Turns movements of the pointer into movements of the camera and the light.
#pragma once

#include "render/camera/view.hpp"

namespace cloth {

/// A movement of the pointer in a viewport.
struct Stroke {
  glm::vec2 from;
  glm::vec2 to;
  glm::vec2 viewport;
};

/// Rolls the scene, as a ball under the pointer.
void rollScene(View& view, const Stroke& stroke);
/// Goes round the scene, and over it as far as the poles, with the horizon level.
void orbitLevel(Camera& camera, const Stroke& stroke);
void rollLight(View& view, const Stroke& stroke);
/// Keeps what is at the target's depth under the pointer.
void pan(Camera& camera, const Stroke& stroke);
/// Towards what is under the pointer.
void zoom(Camera& camera, float notches, glm::vec2 pointer, glm::vec2 viewport);

/// Where the pixel's ray meets the plane through `point` that faces the camera.
glm::vec3 atDepthOf(glm::vec3 point, const Camera& camera, glm::vec2 pixel, glm::vec2 viewport);

}  // namespace cloth
