#pragma once

#include <memory>

#include "formats/meshes/rig.hpp"
#include "scene/animation/animation.hpp"

namespace cloth {

/// Plays one of the rig's clips on the vertices of its posedMesh. Throws as checkClip does.
std::shared_ptr<const Animation> skinnedClip(std::shared_ptr<const Rig> rig, const Clip& clip);

}  // namespace cloth
