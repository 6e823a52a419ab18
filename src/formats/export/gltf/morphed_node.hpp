#pragma once

#include "formats/export/gltf/gltf_document.hpp"
#include "formats/export/gltf/morph_plan.hpp"

namespace cloth {

/// Adds a node whose mesh is the first sample, and moves through the others by morph targets. Each of
/// `primitives` gains the positions, normals and targets. Returns the node's index.
///
/// With a `byteRange`, that is the node's scale and the unit of its mesh.
int addMorphedNode(GltfDocument& document, GltfDocument::Json node, GltfDocument::Json primitives,
                   const MeshSamples& samples, const MorphPlan& plan);

}  // namespace cloth
