// The keys of one of a file's animations.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <span>
#include <string>
#include <vector>

namespace cloth {

/// From a node to its parent: scaled, then rotated, then translated.
struct NodeTransform {
  glm::dvec3 translation{0};
  glm::dquat rotation{1, 0, 0, 0};
  glm::dvec3 scale{1};
};

struct Track {
  enum class Property { Translation, Rotation, Scale, MorphWeights };
  enum class Interpolation { Step, Linear, CubicSpline };

  int node = 0;
  Property property = Property::Translation;
  Interpolation interpolation = Interpolation::Linear;
  std::size_t width = 3;           ///< the numbers in a value; a rotation's are x, y, z and w
  std::size_t firstTarget = 0;     ///< the morph target that its first weight is for
  std::vector<double> times = {};  ///< in seconds
  std::vector<float> values = {};  ///< a spline's key has three: the tangent in, the value, the tangent out
};

struct Clip {
  std::string name;
  std::vector<Track> tracks = {};
  std::string fault = {};  ///< why it could not be read; that stops only a line that plays it
};

/// Writes the track's `width` numbers. Before its first key and after its last, it holds still.
void sampleTrack(const Track& track, double time, std::span<double> value);

/// Throws an InputError that names the clip, the node and the key, if it cannot be played.
void checkClip(const Clip& clip, std::span<const std::string> nodeNames);

/// By its name, in any letter case and without an FBX's "Armature|", or by its number. No name is the first.
/// Null if there is none.
const Clip* findClip(std::span<const Clip> clips, const std::string& name);

/// "'walk' and 'turn'".
std::string listOfClips(std::span<const Clip> clips);

}  // namespace cloth
