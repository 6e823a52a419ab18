#pragma once

#include <map>
#include <string_view>

#include "formats/meshes/animation/clip.hpp"

struct aiScene;

namespace cloth {

/// Assimp ties a bone or a track to its node by name.
using NodesByName = std::map<std::string_view, int>;

std::vector<Clip> clipsOfScene(const aiScene& scene, const NodesByName& nodes);

}  // namespace cloth
