// Assimp misreads or passes over some of glTF in silence. So a file is first rewritten into a plainer one
// that shows the same.
#pragma once

#include "formats/meshes/gltf/gltf_file.hpp"

namespace cloth {

/// Afterwards positions, UVs and skin weights are floats, instances are nodes, morph weights stand on their
/// meshes, skins have their bind matrices, and each node has a name of its own.
void lowerGltf(GltfFile& file);

/// How often a node shows its mesh.
std::size_t instanceCount(const GltfFile& file, const Json& node);

}  // namespace cloth
