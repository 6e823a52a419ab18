// What ParticleLines does for a mesh. Vertices are numbered within the sheet, and each has a particle.
#pragma once

#include "engine/topology.hpp"
#include "scene/sheet.hpp"

namespace cloth {

/// Up to four, which lie furthest towards the corners of its bounding box.
std::vector<int> cornersOfMesh(const Sheet& sheet);
Hole holeInMesh(const Sheet& sheet, const std::array<int, 3>& vertices, glm::vec3 weights);
DiscCut gashInMesh(const Sheet& sheet, int vertex, double angle);
/// A Hole for each loose particle, and a Cut for each other edge that is gone.
void appendMeshDamage(const Topology& topology, int sheet, const ShapedMesh& shaped,
                      std::vector<ParticleEdit>& lines);

}  // namespace cloth
