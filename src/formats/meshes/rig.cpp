#include "formats/meshes/rig.hpp"

#include <algorithm>
#include <cmath>
#include <glm/matrix.hpp>

#include "formats/meshes/group_list.hpp"

namespace cloth {
namespace {

std::vector<glm::vec3> morphed(const Rig::Part& part, std::span<const float> weights) {
  std::vector<glm::vec3> vertices = part.mesh.vertices;
  for (std::size_t target = 0; target < weights.size(); ++target) {
    const std::vector<glm::vec3>& offsets = part.morphOffsets[target];
    if (weights[target] == 0) continue;
    for (std::size_t i = 0; i < offsets.size(); ++i) vertices[i] += weights[target] * offsets[i];
  }
  return vertices;
}

std::vector<glm::vec3> posedVertices(const Rig& rig, std::span<const glm::mat4> toWorld) {
  std::vector<glm::vec3> posed;
  for (std::size_t index = 0; index < rig.instances.size(); ++index) {
    const Rig::Instance& instance = rig.instances[index];
    const Rig::Part& part = rig.parts[instance.part];
    const std::vector<glm::vec3> vertices = morphed(part, rig.defaultPose.morphWeights[index]);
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

/// A node's group takes in all that hangs below it.
std::vector<FaceGroup> groupsOfRig(const Rig& rig) {
  GroupList groups;
  IndexRun faces;
  IndexRun vertices;
  for (const Rig::Instance& instance : rig.instances) {
    const Rig::Part& part = rig.parts[instance.part];
    faces = {faces.end, faces.end + static_cast<std::uint32_t>(part.mesh.faceEnds.size())};
    vertices = {vertices.end, vertices.end + static_cast<std::uint32_t>(part.mesh.vertices.size())};
    for (int node = instance.node; node != Rig::kNoParent; node = rig.parents[node])
      groups.add(rig.nodeNames[node], faces, vertices);
    for (const std::string& name : part.names) groups.add(name, faces, vertices);
  }
  return groups.take();
}

/// For a mesh of all instances, whose corners are in place.
void addUvsOfRig(const Rig& rig, PolygonMesh& whole) {
  if (std::ranges::all_of(rig.parts, [](const Rig::Part& part) { return part.mesh.uvs.empty(); })) return;
  std::vector<std::uint32_t> uvOfVertex;
  for (const Rig::Instance& instance : rig.instances) {
    const PolygonMesh& mesh = rig.parts[instance.part].mesh;
    for (const glm::vec2 uv : mesh.uvs) {
      uvOfVertex.push_back(static_cast<std::uint32_t>(whole.uvs.size()));
      whole.uvs.push_back(std::isfinite(uv.x + uv.y) ? uv : glm::vec2(0));
    }
    if (mesh.uvs.empty()) uvOfVertex.insert(uvOfVertex.end(), mesh.vertices.size(), PolygonMesh::kNoUv);
  }
  for (const std::uint32_t vertex : whole.corners) whole.cornerUvs.push_back(uvOfVertex[vertex]);
}

}  // namespace

std::size_t Rig::bytes() const {
  std::size_t sum = 0;
  for (const Part& part : parts) {
    sum += part.mesh.bytes() + bytesIn(part.colors);
    for (const std::vector<glm::vec3>& offsets : part.morphOffsets) sum += bytesIn(offsets);
    for (const Joint& joint : part.joints) sum += bytesIn(joint.influences);
  }
  for (const Clip& clip : clips) {
    for (const Track& track : clip.tracks) sum += bytesIn(track.times, track.values);
  }
  return sum;
}

std::vector<glm::mat4> nodesToWorld(const Rig& rig, const Pose& pose) {
  std::vector<glm::mat4> toWorld = pose.nodeToParent;
  for (std::size_t node = 0; node < toWorld.size(); ++node) {
    if (rig.parents[node] != Rig::kNoParent) toWorld[node] = toWorld[rig.parents[node]] * toWorld[node];
  }
  return toWorld;
}

PolygonMesh posedMesh(const Rig& rig) {
  const std::vector<glm::mat4> toWorld = nodesToWorld(rig, rig.defaultPose);
  PolygonMesh whole{posedVertices(rig, toWorld), {}, {}};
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
  addUvsOfRig(rig, whole);
  whole.groups = groupsOfRig(rig);
  return whole;
}

}  // namespace cloth
