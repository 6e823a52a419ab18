#include "formats/meshes/assimp_clips.hpp"

#include <assimp/scene.h>

namespace cloth {
namespace {

/// What Assimp takes a file to mean that gives none.
constexpr double kUsualTicksPerSecond = 25;

class ClipReader {
 public:
  ClipReader(const aiAnimation& source, const NodesByName& nodes, Clip& clip)
      : ticksPerSecond_(source.mTicksPerSecond > 0 ? source.mTicksPerSecond : kUsualTicksPerSecond),
        nodes_(nodes),
        clip_(clip) {}

  void add(const aiNodeAnim& channel) {
    const auto node = nodes_.find(channel.mNodeName.C_Str());
    if (node == nodes_.end()) return;
    addKeys({node->second, Track::Property::Translation}, channel.mPositionKeys, channel.mNumPositionKeys);
    addKeys({node->second, Track::Property::Rotation}, channel.mRotationKeys, channel.mNumRotationKeys);
    addKeys({node->second, Track::Property::Scale}, channel.mScalingKeys, channel.mNumScalingKeys);
  }

  /// A key lists only the targets that have one at its time, so each target gets a track of its own.
  void add(const aiMeshMorphAnim& channel) {
    const std::string_view name = channel.mName.C_Str();
    auto node = nodes_.find(name);
    if (node == nodes_.end()) node = nodes_.find(name.substr(0, name.rfind('*')));  // an FBX's "node*mesh"
    if (node == nodes_.end()) return;
    std::map<std::size_t, Track> tracks;
    for (const aiMeshMorphKey& key : std::span(channel.mKeys, channel.mNumKeys)) {
      for (unsigned i = 0; i < key.mNumValuesAndWeights; ++i) {
        const Track empty{node->second, Track::Property::MorphWeights, Track::Interpolation::Linear, 1,
                          key.mValues[i]};
        Track& track = tracks.try_emplace(key.mValues[i], empty).first->second;
        track.times.push_back(key.mTime / ticksPerSecond_);
        track.values.push_back(static_cast<float>(key.mWeights[i]));
      }
    }
    for (auto& entry : tracks) clip_.tracks.push_back(std::move(entry.second));
  }

 private:
  template <typename Key>
  void addKeys(Track track, const Key* keys, unsigned count) {
    if (count == 0) return;
    for (const Key& key : std::span(keys, count)) {
      track.times.push_back(key.mTime / ticksPerSecond_);
      track.values.insert(track.values.end(), {key.mValue.x, key.mValue.y, key.mValue.z});
      if constexpr (std::is_same_v<Key, aiQuatKey>) track.values.push_back(key.mValue.w);
    }
    track.width = track.values.size() / count;
    clip_.tracks.push_back(std::move(track));
  }

  double ticksPerSecond_;
  const NodesByName& nodes_;
  Clip& clip_;
};

}  // namespace

std::vector<Clip> clipsOfScene(const aiScene& scene, const NodesByName& nodes) {
  std::vector<Clip> clips;
  for (const aiAnimation* source : std::span(scene.mAnimations, scene.mNumAnimations)) {
    Clip clip{source->mName.length > 0 ? source->mName.C_Str() : std::to_string(clips.size())};
    ClipReader reader(*source, nodes, clip);
    for (const aiNodeAnim* channel : std::span(source->mChannels, source->mNumChannels)) reader.add(*channel);
    for (const aiMeshMorphAnim* channel :
         std::span(source->mMorphMeshChannels, source->mNumMorphMeshChannels))
      reader.add(*channel);
    clips.push_back(std::move(clip));
  }
  return clips;
}

}  // namespace cloth
