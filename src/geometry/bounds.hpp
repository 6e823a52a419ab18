// Axis-aligned boxes, on four-float vectors because contact spends much of its time comparing them.
#pragma once

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace cloth {

#if defined(__GNUC__)
using Float4 = float __attribute__((vector_size(16)));
inline Float4 lesser(Float4 a, Float4 b) { return a < b ? a : b; }
inline Float4 greater(Float4 a, Float4 b) { return a > b ? a : b; }
#else
using Float4 = glm::vec4;
inline Float4 lesser(Float4 a, Float4 b) { return glm::min(a, b); }
inline Float4 greater(Float4 a, Float4 b) { return glm::max(a, b); }
#endif

inline Float4 splat(float value) { return Float4{value, value, value, value}; }
inline Float4 toFloat4(glm::vec3 v) { return Float4{v.x, v.y, v.z, 0}; }
inline glm::vec3 toVec3(Float4 v) { return {v[0], v[1], v[2]}; }
inline float largestOf3(Float4 v) { return std::max(std::max(v[0], v[1]), v[2]); }
inline float leastOf4(Float4 v) { return std::min(std::min(v[0], v[1]), std::min(v[2], v[3])); }
inline float dot3(Float4 a, Float4 b) {
  const Float4 product = a * b;
  return product[0] + product[1] + product[2];
}

/// The fourth lane means nothing.
struct Bounds {
  /// Beyond any scene, yet finite when two are added.
  static constexpr float kFar = 1e30F;
  Float4 low = splat(kFar);
  Float4 high = splat(-kFar);

  static Bounds around(Float4 point) { return {point, point}; }
  bool empty() const { return low[0] > high[0]; }
  glm::vec3 centre() const { return toVec3((low + high) * 0.5F); }
  glm::vec3 halfSize() const { return toVec3((high - low) * 0.5F); }
  int longestAxis() const {
    const Float4 size = high - low;
    return size[0] >= size[1] && size[0] >= size[2] ? 0 : size[1] >= size[2] ? 1 : 2;
  }
  /// The largest absolute coordinates of a point inside.
  Float4 magnitude() const { return greater(high, -low); }
  Bounds grown(float margin) const { return {low - margin, high + margin}; }
  bool overlaps(const Bounds& other) const {
    return largestOf3(greater(low - other.high, other.low - high)) <= 0;
  }

  void add(Float4 point) { add(around(point)); }
  void add(const Bounds& other) {
    low = lesser(low, other.low);
    high = greater(high, other.high);
  }
};

/// The box of something whose points move in straight lines from a start to an end.
struct MovingBounds {
  Bounds start;
  Bounds end;

  void add(const MovingBounds& other) {
    start.add(other.start);
    end.add(other.end);
  }
  Bounds swept() const { return {lesser(start.low, end.low), greater(start.high, end.high)}; }
  /// Whether one axis keeps the two more than `distance` apart throughout. Shared motion does not matter.
  bool staysApart(const MovingBounds& other, float distance) const {
    const Float4 above = lesser(start.low - other.start.high, end.low - other.end.high);
    const Float4 below = lesser(other.start.low - start.high, other.end.low - end.high);
    return largestOf3(greater(above, below)) > distance;
  }
};

}  // namespace cloth
