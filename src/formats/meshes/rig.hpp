// A model whose shape depends on a pose: a tree of nodes, and meshes that hang on a node, follow a skeleton,
// or blend between morph targets. An animation is a Pose for each moment.
#pragma once

#include <glm/mat4x4.hpp>
#include <optional>

#include "formats/meshes/animation/clip.hpp"
#include "geometry/polygon_mesh.hpp"
#include "scene/asset.hpp"

namespace cloth {

struct Pose {
  std::vector<glm::mat4> nodeToParent;
  std::vector<std::vector<float>> morphWeights;  ///< by instance, and then by target
};

struct Rig {
  static constexpr int kNoParent = -1;

  struct Influence {
    std::uint32_t vertex;
    float weight;
  };
  struct Joint {
    int node;
    glm::mat4 inverseBind;  ///< from the mesh to the joint's node, as they stood when they were bound
    std::vector<Influence> influences;
  };
  struct Material {
    std::optional<glm::vec3> color;  ///< linear
    ImageAsset texture;              ///< it has no path if it lies within the file
  };
  struct Part {
    PolygonMesh mesh;                ///< its UVs, if it has any, are by vertex, with no `cornerUvs`
    std::vector<std::string> names;  ///< its own and its material's
    std::vector<std::vector<glm::vec3>> morphOffsets;  ///< by target, and then by vertex; or empty
    std::vector<Joint> joints;
    Material material;
    std::vector<glm::vec3> colors;  ///< by vertex; or empty
  };
  struct Instance {
    int part;
    int node;  ///< which places only the vertices that no joint does
  };

  std::vector<int> parents;  ///< by node; each comes before its children
  std::vector<std::string> nodeNames;
  std::vector<Part> parts;
  std::vector<Instance> instances;
  Pose defaultPose;
  std::vector<NodeTransform> defaultTransforms;  ///< the same, for a clip to change a part of
  std::vector<Clip> clips;

  std::size_t bytes() const;
};

std::vector<glm::mat4> nodesToWorld(const Rig& rig, const Pose& pose);

/// Each instance in turn, in the default pose: morphed, and then skinned by linear blending. The faces of a
/// mirrored instance are reversed, so that the front stays the front.
PolygonMesh posedMesh(const Rig& rig);

}  // namespace cloth
