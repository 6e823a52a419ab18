#pragma once

#include "formats/meshes/rig.hpp"
#include "scene/animation/animation.hpp"

namespace cloth {

/// For a clip that passed checkClip. Poses are mixed joint by joint, so that limbs keep their length.
Pose poseInClip(const Rig& rig, const Clip& clip, const Moment& moment);

}  // namespace cloth
