#pragma once

#include <filesystem>

#include "formats/meshes/rig.hpp"

struct aiScene;

namespace cloth {

/// The base colour and its texture, of each of the scene's materials. Textures that are not in the file
/// itself are looked for from `folder`.
std::vector<Rig::Material> materialsOfScene(const aiScene& scene, const std::filesystem::path& folder);

}  // namespace cloth
