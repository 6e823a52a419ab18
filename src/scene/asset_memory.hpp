// Copies of a scene share their meshes and images, but each reading of its file brings new ones.
#pragma once

#include "scene/scene.hpp"

namespace cloth {

/// The memory in the meshes, animations and decoded images that `scene` holds and `other` does not.
std::size_t bytesOfOwnAssets(const Scene& scene, const Scene& other);

}  // namespace cloth
