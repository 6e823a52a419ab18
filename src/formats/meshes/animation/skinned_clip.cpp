#include "formats/meshes/animation/skinned_clip.hpp"

#include <algorithm>

#include "formats/meshes/animation/clip_pose.hpp"

namespace cloth {
namespace {

/// Exporters that count frames from 1 put the first key one frame in. A longer wait is part of the clip.
constexpr double kLongestFrame = 0.1;

Animation::Extent extentOfClip(const Clip& clip) {
  Animation::Extent extent;
  double firstKey = clip.tracks.empty() ? 0 : clip.tracks.front().times.front();
  for (const Track& track : clip.tracks) {
    firstKey = std::min(firstKey, track.times.front());
    extent.end = std::max(extent.end, track.times.back());
  }
  if (firstKey > 0 && firstKey <= kLongestFrame) extent.start = extent.frame = firstKey;
  return extent;
}

/// The rig's weights, listed by vertex, so that a few vertices cost little.
class SkinnedClip : public Animation {
 public:
  SkinnedClip(std::shared_ptr<const Rig> rig, const Clip& clip)
      : rig_(std::move(rig)), clip_(clip), extent_(extentOfClip(clip)) {
    for (std::uint32_t instance = 0; instance < rig_->instances.size(); ++instance) addInstance(instance);
  }

  Extent extent() const override { return extent_; }
  std::size_t bytes() const override { return rig_->bytes() + bytesIn(bones_, vertices_, weights_); }

  void place(const Moment& moment, std::span<const std::uint32_t> vertices,
             std::span<glm::vec3> places) const override {
    const Pose pose = poseInClip(*rig_, clip_, moment);
    const std::vector<glm::mat4> toWorld = nodesToWorld(*rig_, pose);
    std::vector<glm::mat4> palette;
    palette.reserve(bones_.size());
    for (const Bone& bone : bones_) palette.push_back(toWorld[bone.node] * bone.inverseBind);
    for (std::size_t i = 0; i < vertices.size(); ++i) {
      const Vertex& vertex = vertices_[vertices[i]];
      const glm::vec4 unposed(vertex.morphs ? morphedPlace(vertices[i], pose) : vertex.place, 1);
      glm::vec4 sum(0);
      for (const Weight& weight : std::span(weights_).subspan(vertex.firstWeight, vertex.weightCount))
        sum += weight.share * (palette[weight.bone] * unposed);
      places[i] = sum;
    }
  }

 private:
  struct Bone {
    int node;
    glm::mat4 inverseBind;
  };
  struct Weight {
    std::uint32_t bone;
    float share;
  };
  struct Vertex {
    glm::vec3 place;
    std::uint32_t instance;
    bool morphs;
    std::uint32_t firstWeight = 0;
    std::uint32_t weightCount = 0;
  };

  std::uint32_t addBone(int node, const glm::mat4& inverseBind) {
    bones_.push_back({node, inverseBind});
    return static_cast<std::uint32_t>(bones_.size() - 1);
  }

  void addInstance(std::uint32_t instance) {
    const Rig::Part& part = rig_->parts[rig_->instances[instance].part];
    std::vector<std::vector<Weight>> weights(part.mesh.vertices.size());
    for (const Rig::Joint& joint : part.joints) {
      const std::uint32_t bone = addBone(joint.node, joint.inverseBind);
      for (const Rig::Influence& influence : joint.influences)
        weights[influence.vertex].push_back({bone, influence.weight});
    }
    const std::uint32_t ownNode = addBone(rig_->instances[instance].node, glm::mat4(1));
    firstVertices_.push_back(vertices_.size());
    for (std::size_t i = 0; i < weights.size(); ++i) {
      if (weights[i].empty()) weights[i].push_back({ownNode, 1});
      float total = 0;
      for (const Weight& weight : weights[i]) total += weight.share;
      vertices_.push_back({part.mesh.vertices[i], instance, !part.morphOffsets.empty(),
                           static_cast<std::uint32_t>(weights_.size()),
                           static_cast<std::uint32_t>(weights[i].size())});
      for (const Weight& weight : weights[i]) weights_.push_back({weight.bone, weight.share / total});
    }
  }

  glm::vec3 morphedPlace(std::uint32_t number, const Pose& pose) const {
    const Vertex& vertex = vertices_[number];
    const auto& offsets = rig_->parts[rig_->instances[vertex.instance].part].morphOffsets;
    const std::vector<float>& shares = pose.morphWeights[vertex.instance];
    glm::vec3 morphed = vertex.place;
    for (std::size_t target = 0; target < shares.size(); ++target) {
      if (shares[target] != 0 && !offsets[target].empty())
        morphed += shares[target] * offsets[target][number - firstVertices_[vertex.instance]];
    }
    return morphed;
  }

  std::shared_ptr<const Rig> rig_;
  const Clip& clip_;  ///< one of the rig's
  Extent extent_;
  std::vector<Bone> bones_;
  std::vector<Vertex> vertices_;
  std::vector<Weight> weights_;
  std::vector<std::size_t> firstVertices_;  ///< by instance
};

}  // namespace

std::shared_ptr<const Animation> skinnedClip(std::shared_ptr<const Rig> rig, const Clip& clip) {
  checkClip(clip, rig->nodeNames);
  return std::make_shared<const SkinnedClip>(std::move(rig), clip);
}

}  // namespace cloth
