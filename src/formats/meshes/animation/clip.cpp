#include "formats/meshes/animation/clip.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "cloth/error.hpp"
#include "core/source_text.hpp"

namespace cloth {
namespace {

constexpr std::size_t kMostClipsListed = 40;

bool isSpline(const Track& track) { return track.interpolation == Track::Interpolation::CubicSpline; }
std::size_t numbersPerKey(const Track& track) { return (isSpline(track) ? 3 : 1) * track.width; }

const float* valueOfKey(const Track& track, std::size_t key) {
  return track.values.data() + key * numbersPerKey(track) + (isSpline(track) ? track.width : 0);
}

glm::dquat rotationOfKey(const float* numbers) {
  return glm::normalize(glm::dquat(numbers[3], numbers[0], numbers[1], numbers[2]));
}

void sampleSpline(const Track& track, std::size_t key, double t, std::span<double> value) {
  const double seconds = track.times[key + 1] - track.times[key];
  const float* from = valueOfKey(track, key);
  const float* tangentOut = from + track.width;
  const float* tangentIn = tangentOut + track.width;
  const float* to = tangentIn + track.width;
  const double rise = t * t * (3 - 2 * t);
  for (std::size_t i = 0; i < track.width; ++i) {
    value[i] = (1 - rise) * from[i] + rise * to[i] +
               seconds * t * (1 - t) * ((1 - t) * tangentOut[i] - t * tangentIn[i]);
  }
}

/// Empty if there is none.
std::string_view faultOfKey(const Track& track, std::size_t key) {
  const std::span numbers = std::span(track.values).subspan(key * numbersPerKey(track), numbersPerKey(track));
  if (!std::isfinite(track.times[key])) return "has a time that is not a finite number";
  if (key > 0 && track.times[key] < track.times[key - 1]) return "is earlier than the one before it";
  if (!std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); }))
    return "is not a finite number";
  const float* value = valueOfKey(track, key);
  if (track.property == Track::Property::Rotation && std::count(value, value + 4, 0.0F) == 4)
    return "is all zeros";
  return {};
}

}  // namespace

void sampleTrack(const Track& track, double time, std::span<double> value) {
  const auto next =
      static_cast<std::size_t>(std::ranges::upper_bound(track.times, time) - track.times.begin());
  const std::size_t key = std::max<std::size_t>(next, 1) - 1;
  const float* from = valueOfKey(track, key);
  if (next == 0 || next == track.times.size() || track.interpolation == Track::Interpolation::Step) {
    std::copy_n(from, track.width, value.begin());
    return;
  }
  const double t = (time - track.times[key]) / (track.times[next] - track.times[key]);
  if (isSpline(track)) return sampleSpline(track, key, t, value);
  const float* to = valueOfKey(track, next);
  if (track.property == Track::Property::Rotation) {
    const glm::dquat between = glm::slerp(rotationOfKey(from), rotationOfKey(to), t);
    std::ranges::copy(std::array{between.x, between.y, between.z, between.w}, value.begin());
  } else {
    for (std::size_t i = 0; i < track.width; ++i) value[i] = (1 - t) * from[i] + t * to[i];
  }
}

void checkClip(const Clip& clip, std::span<const std::string> nodeNames) {
  constexpr std::array<std::string_view, 4> kProperties{"translation", "rotation", "scale", "morph weights"};
  const auto refusal = [&](std::string_view cause) {
    return InputError(fmt::format("in its clip '{}', {}", printable(clip.name), cause));
  };
  if (!clip.fault.empty()) throw refusal(clip.fault);
  for (const Track& track : clip.tracks) {
    const auto name = [&] {
      return fmt::format("the {} of '{}'", kProperties.at(static_cast<std::size_t>(track.property)),
                         printable(nodeNames[track.node]));
    };
    if (track.times.empty() || track.values.size() != track.times.size() * numbersPerKey(track)) {
      throw refusal(
          fmt::format("{} has {} times, but {} numbers", name(), track.times.size(), track.values.size()));
    }
    for (std::size_t key = 0; key < track.times.size(); ++key) {
      if (const std::string_view fault = faultOfKey(track, key); !fault.empty())
        throw refusal(fmt::format("key {} of {} {}", key, name(), fault));
    }
  }
}

const Clip* findClip(std::span<const Clip> clips, const std::string& name) {
  const auto exact = std::ranges::find(clips, name, &Clip::name);
  if (exact != clips.end()) return &*exact;
  for (const Clip& clip : clips) {
    const std::string_view take = std::string_view(clip.name).substr(clip.name.rfind('|') + 1);
    if (name.empty() || sameWord(clip.name, name) || sameWord(take, name)) return &clip;
  }
  for (std::size_t number = 0; number < clips.size(); ++number) {
    if (name == std::to_string(number)) return &clips[number];
  }
  return nullptr;
}

std::string listOfClips(std::span<const Clip> clips) {
  std::string list;
  const std::size_t shown = std::min(clips.size(), kMostClipsListed);
  for (std::size_t i = 0; i < shown; ++i)
    list += fmt::format("{}'{}'",
                        i == 0                 ? ""
                        : i + 1 < clips.size() ? ", "
                                               : " and ",
                        printable(clips[i].name));
  return shown == clips.size() ? list : fmt::format("{} and {} more", list, clips.size() - shown);
}

}  // namespace cloth
