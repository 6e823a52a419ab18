#include "formats/meshes/gltf/gltf_clips.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "cloth/error.hpp"
#include "core/source_text.hpp"

namespace cloth {
namespace {

/// Both in the order of their enums.
constexpr std::array<std::string_view, 4> kTrackPaths{"translation", "rotation", "scale", "weights"};
constexpr std::array<std::string_view, 3> kInterpolations{"STEP", "LINEAR", "CUBICSPLINE"};

/// As the file has it. Taking a matrix apart could put a mirroring on another axis than the keys do.
NodeTransform transformOfNode(const Json& node) {
  const auto t = node.value("translation", std::array{0.0, 0.0, 0.0});
  const auto r = node.value("rotation", std::array{0.0, 0.0, 0.0, 1.0});
  const auto s = node.value("scale", std::array{1.0, 1.0, 1.0});
  return {{t[0], t[1], t[2]}, glm::normalize(glm::dquat(r[3], r[0], r[1], r[2])), {s[0], s[1], s[2]}};
}

void readKeys(GltfFile& file, const Json& sampler, Track& track) {
  const std::string interpolation = sampler.value("interpolation", "LINEAR");
  const auto kind = std::ranges::find(kInterpolations, interpolation);
  if (kind == kInterpolations.end())
    throw InputError(fmt::format("the interpolation '{}' is unknown", printable(interpolation)));
  track.interpolation = static_cast<Track::Interpolation>(kind - kInterpolations.begin());
  const std::vector<float> times = file.numbersOf(sampler.at("input"));
  track.times.assign(times.begin(), times.end());
  track.values = file.numbersOf(sampler.at("output"));
  if (track.property == Track::Property::Rotation) track.width = 4;
  if (track.property == Track::Property::MorphWeights && !times.empty()) {
    const std::size_t valuesPerKey = track.interpolation == Track::Interpolation::CubicSpline ? 3 : 1;
    track.width = std::max<std::size_t>(track.values.size() / times.size() / valuesPerKey, 1);
  }
}

}  // namespace

std::string addGltfClips(GltfFile& file, const Json& animations, Rig& rig) {
  std::string doubt;
  std::map<std::string_view, int> nodes;
  for (int node = 0; node < std::ssize(rig.nodeNames); ++node) nodes[rig.nodeNames[node]] = node;
  for (const Json& animation : animations) {
    Clip& clip = rig.clips.emplace_back();
    try {
      clip.name = animation.value("name", "");
      for (const Json& channel : animation.at("channels")) {
        const Json& target = channel.at("target");
        const std::string property = target.at("path").get<std::string>();
        if (!target.contains("node") || property == "pointer") continue;  // an extension's
        const auto path = std::ranges::find(kTrackPaths, property);
        if (path == kTrackPaths.end()) {
          doubt = fmt::format("in its clip '{}', the path '{}' is not {}", printable(clip.name),
                              printable(property), listOfChoices(kTrackPaths));
          continue;
        }
        const Json& source = file.item("nodes", target["node"]);
        const auto node = nodes.find(source.at("name").get_ref<const std::string&>());
        if (node == nodes.end()) continue;  // it is not in the scene
        if (!source.contains("matrix")) rig.defaultTransforms[node->second] = transformOfNode(source);
        Track track{node->second, static_cast<Track::Property>(path - kTrackPaths.begin())};
        readKeys(file, animation.at("samplers").at(channel.at("sampler").get<std::size_t>()), track);
        clip.tracks.push_back(std::move(track));
      }
    } catch (const InputError& cause) {
      clip.fault = cause.what();
    } catch (const Json::exception&) {
      clip.fault = "a channel or its sampler is not valid glTF";
    }
    if (clip.name.empty()) clip.name = std::to_string(rig.clips.size() - 1);
  }
  return doubt;
}

}  // namespace cloth
