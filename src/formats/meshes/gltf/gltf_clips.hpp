// Assimp drops a track's kind of interpolation and a spline's tangents, so a glTF's clips are read here.
#pragma once

#include "formats/meshes/gltf/gltf_file.hpp"

namespace cloth {

/// `animations` are those of a lowered `file`, and `rig` is what Assimp made of the rest of it.
/// Returns what to say of a channel that it passed over, or nothing.
std::string addGltfClips(GltfFile& file, const Json& animations, Rig& rig);

}  // namespace cloth
