#pragma once

#include <algorithm>
#include <cstring>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

#include "geometry/bounds.hpp"

namespace cloth {

/// Packed vec3s with padding at the end, so that they can be moved as whole vector registers, four at a time.
class PointArray {
 public:
  void resize(std::size_t count) { points_.resize(count + kPadding); }
  void assign(std::span<const glm::vec3> points) {
    resize(points.size());
    std::copy(points.begin(), points.end(), points_.begin());
  }
  std::span<glm::vec3> span() { return {points_.data(), points_.size() - kPadding}; }
  std::span<const glm::vec3> span() const { return {points_.data(), points_.size() - kPadding}; }

  /// The fourth lane means nothing.
  Float4 load(std::size_t index) const {
    Float4 point;
    std::memcpy(&point, points_.data() + index, sizeof point);
    return point;
  }
  /// It spoils the next point, so store them in rising order.
  void store(std::size_t index, Float4 point) {
    std::memcpy(static_cast<void*>(points_.data() + index), &point, sizeof point);
  }

 private:
  static constexpr std::size_t kPadding = 4;

  std::vector<glm::vec3> points_ = std::vector<glm::vec3>(kPadding);
};

}  // namespace cloth
