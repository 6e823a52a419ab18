#pragma once

#include "engine/frame.hpp"
#include "render/camera/camera.hpp"

namespace cloth {

/// From the world to the eye's axes: x to the right, y down, and z ahead.
glm::dmat4 extrinsicsOf(const Camera& camera);
/// In pixels.
inline double focalLengthOf(glm::ivec2 size) { return size.y / (2.0 * Camera::kSlope); }

/// The z of what the ray through each pixel's centre meets first, top row first. It needs no OpenGL, and
/// measures the true solids and not their triangles.
std::vector<float> depthPicture(const Frame& frame, const Camera& camera, glm::ivec2 size);

}  // namespace cloth
