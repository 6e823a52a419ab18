// Which samples of a moving mesh become morph targets, and how precisely.
#pragma once

#include <functional>
#include <glm/vec3.hpp>
#include <optional>
#include <vector>

namespace cloth {

struct MeshPose {
  std::vector<glm::vec3> positions;
  std::vector<glm::vec3> normals;
};

struct MeshSamples {
  std::vector<float> times;
  std::function<MeshPose(std::size_t)> at;
};

struct MorphPlan {
  std::vector<std::size_t> keys;  ///< samples, with the first and the last
  std::size_t stride = 1;         ///< above 1 if there were too many, and one in this many is kept
  std::size_t mostTargets = 0;
  /// If set, a target is the step from the key before, in bytes that stand for up to this length.
  std::optional<float> byteRange;
  float error = 0;  ///< a bound on how far a vertex strays, in the samples that the stride keeps
};

/// A small animation is kept exactly, and so is any if `exact` is set.
MorphPlan planMorphs(const MeshSamples& samples, bool exact);

}  // namespace cloth
