#include <algorithm>
#include <glm/gtc/color_space.hpp>

#include "formats/export/gltf/gltf_material.hpp"
#include "formats/export/gltf/gltf_nodes.hpp"
#include "formats/export/raw_bytes.hpp"

namespace cloth {
namespace {

/// A property of a node, in each sample.
struct NodeTrack {
  const char* property;
  std::size_t width;
  GltfDocument::Interpolation interpolation = GltfDocument::Interpolation::Linear;
  std::vector<float> numbers = {};

  void add(glm::vec4 value) { numbers.insert(numbers.end(), &value.x, &value.x + width); }
  std::vector<float> first() const { return {numbers.data(), numbers.data() + width}; }
  bool changes() const {
    return !std::equal(numbers.data() + width, numbers.data() + numbers.size(), numbers.data());
  }
};

}  // namespace

void addObstacleNode(GltfDocument& document, const GltfTake& take, ExportedObstacle& obstacle) {
  using Json = GltfDocument::Json;
  const MeshSamples samples{obstacle.deforms() ? take.times : std::vector<float>{0}, [&](std::size_t index) {
                              const ShapeMesh& shape = obstacle.shapeIn(take.at(index));
                              return MeshPose{shape.positions, shape.normals};
                            }};
  const MorphPlan plan = planMorphs(samples, take.options.exact);

  // glTF cannot hide a node, so one that is not in the scene has no size.
  std::array<NodeTrack, 3> tracks{
      {{"translation", 3}, {"rotation", 4}, {"scale", 3, GltfDocument::Interpolation::Step}}};
  for (std::size_t i = 0; i < take.times.size(); ++i) {
    const Frame frame = take.at(i).frame;
    const ObstaclePose pose = obstacle.poseIn(frame);
    tracks[0].add({pose.centre, 0});
    tracks[1].add({pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w});
    tracks[2].add(glm::vec4(obstacle.isIn(frame) ? plan.byteRange.value_or(1) : 0));
  }
  Json node{{"name", obstacle.name()}};
  for (const NodeTrack& track : tracks) node[track.property] = track.first();
  const GltfMaterial material{{glm::convertSRGBToLinear(obstacle.color()), 1}};
  const std::vector<Triangle>& triangles = obstacle.shapeIn(take.at(0)).triangles;
  const Json primitive{{"attributes", Json::object()},
                       {"indices", document.addIndices(fromRawBytes<std::uint32_t>(rawBytes(triangles)))},
                       {"material", material.addTo(document, obstacle.name(), true)}};
  const int index = addMorphedNode(document, std::move(node), Json::array({primitive}), samples, plan);
  for (const NodeTrack& track : tracks) {
    if (!track.changes()) continue;
    const int values =
        document.addKeyValues(track.numbers, track.width == 3 ? "VEC3" : "VEC4", take.times.size());
    document.animate(index, track.property, take.times, values, track.interpolation);
  }
}

}  // namespace cloth
