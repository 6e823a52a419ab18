#include "formats/meshes/rig.hpp"

#include <algorithm>
#include <glm/matrix.hpp>

namespace cloth {
namespace {

std::vector<glm::mat4> nodesToWorld(const Rig& rig, const Pose& pose) {
  std::vector<glm::mat4> toWorld = pose.nodeToParent;
  for (std::size_t node = 0; node < toWorld.size(); ++node) {
    if (rig.parents[node] != Rig::kNoParent) toWorld[node] = toWorld[rig.parents[node]] * toWorld[node];
  }
  return toWorld;
}

std::vector<glm::vec3> morphed(const Rig::Part& part, std::span<const float> weights) {
  std::vector<glm::vec3> vertices = part.mesh.vertices;
  for (std::size_t target = 0; target < weights.size(); ++target) {
    const std::vector<glm::vec3>& offsets = part.morphOffsets[target];
    if (weights[target] == 0) continue;
    for (std::size_t i = 0; i < offsets.size(); ++i) vertices[i] += weights[target] * offsets[i];
  }
  return vertices;
}

}  // namespace

std::vector<glm::vec3> posedVertices(const Rig& rig, const Pose& pose) {
  const std::vector<glm::mat4> toWorld = nodesToWorld(rig, pose);
  std::vector<glm::vec3> posed;
  for (std::size_t index = 0; index < rig.instances.size(); ++index) {
    const Rig::Instance& instance = rig.instances[index];
    const Rig::Part& part = rig.parts[instance.part];
    const std::vector<glm::vec3> vertices = morphed(part, pose.morphWeights[index]);
    // The fourth component sums the weights, which need not come to 1.
    std::vector<glm::vec4> sums(vertices.size(), glm::vec4(0));
    for (const Rig::Joint& joint : part.joints) {
      const glm::mat4 skinning = toWorld[joint.node] * joint.inverseBind;
      for (const auto& [vertex, weight] : joint.influences)
        sums[vertex] += weight * glm::vec4(glm::vec3(skinning * glm::vec4(vertices[vertex], 1)), 1);
    }
    for (std::size_t i = 0; i < vertices.size(); ++i)
      posed.emplace_back(sums[i].w > 0 ? sums[i] / sums[i].w
                                       : toWorld[instance.node] * glm::vec4(vertices[i], 1));
  }
  return posed;
}

PolygonMesh posedMesh(const Rig& rig, const Pose& pose) {
  const std::vector<glm::mat4> toWorld = nodesToWorld(rig, pose);
  PolygonMesh whole{posedVertices(rig, pose), {}, {}};
  std::uint32_t firstVertex = 0;
  for (const Rig::Instance& instance : rig.instances) {
    const Rig::Part& part = rig.parts[instance.part];
    const glm::mat4 placement = part.joints.empty()
                                    ? toWorld[instance.node]
                                    : toWorld[part.joints[0].node] * part.joints[0].inverseBind;
    const bool mirrored = glm::determinant(glm::dmat3(placement)) < 0;
    for (std::size_t index = 0; index < part.mesh.faceEnds.size(); ++index) {
      const std::span face = part.mesh.face(index);
      for (const std::uint32_t vertex : face) whole.corners.push_back(firstVertex + vertex);
      if (mirrored) std::reverse(whole.corners.end() - std::ssize(face), whole.corners.end());
      whole.endFace();
    }
    firstVertex += static_cast<std::uint32_t>(part.mesh.vertices.size());
  }
  return whole;
}

}  // namespace cloth
