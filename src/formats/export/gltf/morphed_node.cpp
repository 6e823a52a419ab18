#include "formats/export/gltf/morphed_node.hpp"

#include <glm/common.hpp>

namespace cloth {
namespace {

int addDifference(GltfDocument& document, std::vector<glm::vec3> points, std::span<const glm::vec3> base) {
  for (std::size_t i = 0; i < points.size(); ++i) points[i] -= base[i];
  return document.addPoints(points);
}

/// From where the steps so far have led, which it advances. So their rounding does not add up.
int addByteStep(GltfDocument& document, std::span<const glm::vec3> points, std::span<glm::vec3> reached) {
  constexpr float kLargest = 127;
  std::vector<glm::i8vec3> step(points.size());
  for (std::size_t i = 0; i < points.size(); ++i) {
    step[i] = glm::round(kLargest * glm::clamp(points[i] - reached[i], -1.0F, 1.0F));
    reached[i] += glm::vec3(step[i]) / kLargest;
  }
  return document.addBytePoints(step);
}

/// At each key its own target is on, and if they are steps, all before it too.
void animateWeights(GltfDocument& document, int node, const MeshSamples& samples, const MorphPlan& plan) {
  const std::size_t targets = plan.keys.size() - 1;
  std::vector<float> times(plan.keys.size());
  std::vector<float> weights(plan.keys.size() * targets);
  for (std::size_t key = 1; key <= targets; ++key) {
    times[key] = samples.times[plan.keys[key]];
    for (std::size_t target = plan.byteRange ? 0 : key - 1; target < key; ++target)
      weights[key * targets + target] = 1;
  }
  document.animate(node, "weights", times, document.addKeyValues(weights, "SCALAR", weights.size()));
}

}  // namespace

int addMorphedNode(GltfDocument& document, GltfDocument::Json node, GltfDocument::Json primitives,
                   const MeshSamples& samples, const MorphPlan& plan) {
  using Json = GltfDocument::Json;
  const float unit = plan.byteRange.value_or(1);
  const auto poseAtKey = [&](std::size_t key) {
    MeshPose pose = samples.at(key);
    for (glm::vec3& position : pose.positions) position /= unit;
    return pose;
  };
  MeshPose base = poseAtKey(0);
  const Json attributes{{"POSITION", document.addPoints(base.positions)},
                        {"NORMAL", document.addPoints(base.normals)}};
  Json targets;
  for (const std::size_t key : std::span(plan.keys).subspan(1)) {
    const MeshPose pose = poseAtKey(key);
    const auto add = [&](const std::vector<glm::vec3>& points, std::vector<glm::vec3>& from) {
      return plan.byteRange ? addByteStep(document, points, from) : addDifference(document, points, from);
    };
    targets.push_back(
        {{"POSITION", add(pose.positions, base.positions)}, {"NORMAL", add(pose.normals, base.normals)}});
  }
  for (Json& primitive : primitives) {
    primitive["attributes"].update(attributes);
    if (!targets.empty()) primitive["targets"] = targets;
  }
  Json mesh{{"name", node["name"]}, {"primitives", std::move(primitives)}};
  if (!targets.empty()) mesh["weights"] = std::vector<int>(targets.size());
  node["mesh"] = document.add("meshes", std::move(mesh));
  if (!node.contains("scale") && plan.byteRange) node["scale"] = {unit, unit, unit};
  const int index = document.addNode(std::move(node));
  if (!targets.empty()) animateWeights(document, index, samples, plan);
  return index;
}

}  // namespace cloth
