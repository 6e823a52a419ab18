// Per-particle arrays as the vector kernels want them: float32, one per component, on cache lines.
#pragma once

#include <cstddef>
#include <glm/vec3.hpp>
#include <new>
#include <vector>

namespace cloth {

/// In floats. Rows are solved in square tiles of this size.
inline constexpr int kWidestVector = 8;
inline constexpr int kCacheLineFloats = 16;

template <typename Integer>
constexpr Integer divideUp(Integer value, int divisor) {
  return (value + divisor - 1) / divisor;
}
template <typename Integer>
constexpr Integer roundUp(Integer value, int multiple) {
  return divideUp(value, multiple) * multiple;
}

template <typename T>
struct CacheLineAllocator {
  using value_type = T;
  static constexpr std::align_val_t kAlignment{64};

  CacheLineAllocator() = default;
  template <typename Other>
  explicit CacheLineAllocator(const CacheLineAllocator<Other>& /*other*/) {}
  T* allocate(std::size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), kAlignment)); }
  void deallocate(T* memory, std::size_t /*count*/) { ::operator delete(memory, kAlignment); }
  bool operator==(const CacheLineAllocator&) const = default;
};

using Field = std::vector<float, CacheLineAllocator<float>>;

/// Three Fields in one allocation.
class Field3 {
 public:
  /// Makes it `size` zero vectors.
  void reset(int size) {
    size_ = size;
    values_.assign(3 * static_cast<std::size_t>(size), 0.0F);
  }
  /// For scratch: makes it that long, and leaves it alone if it is already.
  void fit(int size) {
    if (size != size_) reset(size);
  }
  int size() const { return size_; }
  float* component(int axis) { return values_.data() + static_cast<std::ptrdiff_t>(axis) * size_; }
  const float* component(int axis) const {
    return values_.data() + static_cast<std::ptrdiff_t>(axis) * size_;
  }

  glm::vec3 operator[](int i) const { return {component(0)[i], component(1)[i], component(2)[i]}; }
  void set(int i, glm::vec3 value) {
    for (int axis = 0; axis < 3; ++axis) component(axis)[i] = value[axis];
  }
  void add(int i, glm::vec3 value) { set(i, (*this)[i] + value); }
  bool operator==(const Field3&) const = default;

 private:
  Field values_;
  int size_ = 0;
};

}  // namespace cloth
