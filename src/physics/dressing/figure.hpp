// What garments are put on: the obstacles near them, as a smooth field of distances with and without arms.
#pragma once

#include <glm/mat3x3.hpp>

#include "geometry/bounds.hpp"
#include "geometry/voxels.hpp"
#include "physics/model/state.hpp"

namespace cloth {

/// Whether it can be part of a figure.
inline bool isBody(const Obstacle& obstacle) {
  return !obstacle.removed && !std::holds_alternative<Plane>(obstacle.shape);
}

/// Places are relative to the state's origin.
class Figure {
 public:
  enum Part : std::uint8_t { kWhole, kTrunk };

  struct Sample {
    float distance = 0;  ///< negative inside
    Float4 normal{};
  };

  /// Of the obstacles that reach into `region`, in their present poses, with voxels of about that size.
  Figure(const Scene& scene, const State& state, const Bounds& region, float voxel);

  bool isEmpty() const { return fields_[kWhole].values.empty(); }
  /// Against gravity, or along y if there is none.
  Float4 up() const { return toFloat4(axes_[2]); }
  /// From its left to its right, or the other way; and where its middle is along that.
  Float4 sideways() const { return toFloat4(axes_[1]); }
  float middle() const {
    return glm::dot(corner_, axes_[1]) + voxel_ * static_cast<float>(fields_[kWhole].size.y - 1) / 2;
  }
  /// Along `up`, where the arms leave the trunk. Without arms, it is the top of the figure.
  float armpitHeight() const { return armpitHeight_; }

  /// A quick test, which may err towards true.
  bool isWithin(Float4 place, Part part, float distance) const;
  Sample at(Float4 place, Part part) const;

 private:
  glm::vec3 toVoxels(Float4 place) const { return (toVec3(place) - corner_) * axes_ / voxel_; }
  SolidVoxels voxelsOf(const Scene& scene, const State& state, std::span<const int> obstacles,
                       glm::ivec3 size) const;

  glm::mat3 axes_{1};  ///< front to back, side to side, and up
  glm::vec3 corner_{0};
  float voxel_ = 1;
  float armpitHeight_ = Bounds::kFar;
  std::array<Voxels<float>, 2> fields_;
};

}  // namespace cloth
