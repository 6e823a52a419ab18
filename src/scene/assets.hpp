// The images and meshes that a scene names. A bare name that is not in `folder` is looked for among the
// examples' files, and then keeps that bare name as its path. Both throw InputError.
#pragma once

#include <filesystem>

#include "obstacle.hpp"

namespace cloth {

Asset<Image> loadImage(const std::filesystem::path& path, const std::filesystem::path& folder = {});
Mesh loadMesh(const std::filesystem::path& path, const std::filesystem::path& folder = {});

}  // namespace cloth
