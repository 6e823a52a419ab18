// The cloth and the obstacles of a .glb.
#pragma once

#include "formats/export/exported_obstacle.hpp"
#include "formats/export/gltf/morphed_node.hpp"

namespace cloth {

struct GltfTake {
  std::vector<float> times;
  std::function<Sample(std::size_t)> at;
  Frame last;
  const ExportOptions& options;
};

/// All sheets are one node. A glTF material cannot tell its sides apart, so backs that look different are a
/// second. Returns the plan of both.
MorphPlan addClothNodes(GltfDocument& document, const GltfTake& take);

void addObstacleNode(GltfDocument& document, const GltfTake& take, ExportedObstacle& obstacle);

}  // namespace cloth
