// Vectors of particles, and three-component maths on them. Highway compiles this once per instruction set.
#if defined(CLOTH_SIMD_INL_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef CLOTH_SIMD_INL_HPP
#undef CLOTH_SIMD_INL_HPP
#else
#define CLOTH_SIMD_INL_HPP
#endif

#include <hwy/highway.h>

#include <cstring>
#include <utility>

#include "physics/model/model.hpp"

#ifndef CLOTH_INLINE
/// For lambdas in hot loops: one that is left as a call passes its vectors through memory.
#if defined(__GNUC__)
#define CLOTH_INLINE __attribute__((always_inline))
#else
#define CLOTH_INLINE
#endif
#endif

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<float, kWidestVector>;
using IntTag = hn::RebindToSigned<Tag>;
using Vec = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;
inline constexpr int kLanes = static_cast<int>(hn::MaxLanes(Tag()));

/// Keeps a division by a squared length of zero finite.
inline constexpr float kTiny = 1e-30F;

HWY_INLINE Vec splat(float value) { return hn::Set(Tag(), value); }
HWY_INLINE Vec zero() { return hn::Zero(Tag()); }
HWY_INLINE Vec load(const float* from) { return hn::LoadU(Tag(), from); }
HWY_INLINE void store(Vec value, float* to) { hn::StoreU(value, Tag(), to); }
HWY_INLINE Vec reciprocal(Vec value) { return splat(1) / value; }
HWY_INLINE Vec where(Mask mask, Vec value) { return hn::IfThenElseZero(mask, value); }
HWY_INLINE float sumOfLanes(Vec value) { return hn::GetLane(hn::SumOfLanes(Tag(), value)); }
HWY_INLINE float maxOfLanes(Vec value) { return hn::GetLane(hn::MaxOfLanes(Tag(), value)); }

/// Calls visit(lane) for each lane that is set. Quick when none is.
template <typename Visit>
HWY_INLINE void forEachLane(Mask mask, const Visit& visit) {
  if (HWY_LIKELY(hn::AllFalse(Tag(), mask))) return;
  std::array<float, kLanes> lanes;
  store(where(mask, splat(1)), lanes.data());
  for (int lane = 0; lane < kLanes; ++lane) {
    if (lanes[lane] != 0) visit(lane);
  }
}

/// A byte of flags for each lane.
class Flags {
 public:
  HWY_INLINE explicit Flags(const std::uint8_t* from)
      : bits_(hn::PromoteTo(IntTag(), hn::LoadU(hn::Rebind<std::uint8_t, Tag>(), from))) {}
  HWY_INLINE explicit Flags(const Links* from) : Flags(&from->bits) {}
  HWY_INLINE Mask test(int bit) const {
    return hn::RebindMask(Tag(), hn::TestBit(bits_, hn::Set(IntTag(), bit)));
  }
  HWY_INLINE Mask any(int bits) const {
    return hn::RebindMask(Tag(), hn::And(bits_, hn::Set(IntTag(), bits)) != hn::Zero(IntTag()));
  }
  HWY_INLINE bool allAre(int bits) const { return hn::AllTrue(IntTag(), bits_ == hn::Set(IntTag(), bits)); }
  HWY_INLINE Mask has(int element) const { return test(bitOf(element)); }
  HWY_INLINE Mask has(Side side) const { return test(static_cast<int>(side)); }

 private:
  hn::Vec<IntTag> bits_;
};

/// A struct of vectors that are all zero. Never write `{}` for one, or leave members out of its braces:
/// NEON's vectors then stay undefined. Default member initialisers would also clear the kernels' scratch
/// arrays.
template <typename Vectors>
HWY_INLINE Vectors zeros() {
  Vectors all;
  std::memset(static_cast<void*>(&all), 0, sizeof all);
  return all;
}

struct Vec3 {
  Vec x, y, z;
};

HWY_INLINE Vec3 splat(glm::vec3 value) { return {splat(value.x), splat(value.y), splat(value.z)}; }
HWY_INLINE Vec3 zero3() { return {zero(), zero(), zero()}; }
HWY_INLINE Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
HWY_INLINE Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
HWY_INLINE Vec3 operator*(Vec3 a, Vec scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
/// base + a * scale
HWY_INLINE Vec3 addScaled(Vec3 base, Vec3 a, Vec scale) {
  return {hn::MulAdd(a.x, scale, base.x), hn::MulAdd(a.y, scale, base.y), hn::MulAdd(a.z, scale, base.z)};
}
/// base - a * scale
HWY_INLINE Vec3 subScaled(Vec3 base, Vec3 a, Vec scale) {
  return {hn::NegMulAdd(a.x, scale, base.x), hn::NegMulAdd(a.y, scale, base.y),
          hn::NegMulAdd(a.z, scale, base.z)};
}
HWY_INLINE Vec dot(Vec3 a, Vec3 b) { return hn::MulAdd(a.x, b.x, hn::MulAdd(a.y, b.y, a.z * b.z)); }
/// The squared length, kept above zero so that it can divide.
HWY_INLINE Vec square(Vec3 a) {
  return hn::MulAdd(a.x, a.x, hn::MulAdd(a.y, a.y, hn::MulAdd(a.z, a.z, splat(kTiny))));
}
HWY_INLINE Vec length(Vec3 a) { return hn::Sqrt(square(a)); }
HWY_INLINE Vec3 cross(Vec3 a, Vec3 b) {
  return {hn::NegMulAdd(a.z, b.y, a.y * b.z), hn::NegMulAdd(a.x, b.z, a.z * b.x),
          hn::NegMulAdd(a.y, b.x, a.x * b.y)};
}
HWY_INLINE Vec3 where(Mask mask, Vec3 a) { return {where(mask, a.x), where(mask, a.y), where(mask, a.z)}; }
HWY_INLINE Vec3 choose(Mask mask, Vec3 a, Vec3 b) {
  return {hn::IfThenElse(mask, a.x, b.x), hn::IfThenElse(mask, a.y, b.y), hn::IfThenElse(mask, a.z, b.z)};
}

/// Three arrays of components, `gap` floats apart.
template <typename Float>
struct View3 {
  Float* first = nullptr;
  std::ptrdiff_t gap = 0;

  HWY_INLINE Vec3 operator[](std::ptrdiff_t slot) const {
    return {load(first + slot), load(first + gap + slot), load(first + 2 * gap + slot)};
  }
  HWY_INLINE void set(std::ptrdiff_t slot, Vec3 value) const {
    store(value.x, first + slot);
    store(value.y, first + gap + slot);
    store(value.z, first + 2 * gap + slot);
  }
  HWY_INLINE void add(std::ptrdiff_t slot, Vec3 value) const { set(slot, (*this)[slot] + value); }
  HWY_INLINE Vec3 between(std::ptrdiff_t from, std::ptrdiff_t to) const {
    return (*this)[to] - (*this)[from];
  }
};
using Reader = View3<const float>;
using Writer = View3<float>;

HWY_INLINE Reader reader(const Field3& field) { return {field.component(0), field.size()}; }
HWY_INLINE Writer writer(Field3& field) { return {field.component(0), field.size()}; }

/// Where the particles are headed. Differences are taken before the sum, which would round the motion away.
struct Predicted {
  Reader position;
  Reader displacement;

  HWY_INLINE Vec3 operator[](std::ptrdiff_t slot) const { return position[slot] + displacement[slot]; }
  HWY_INLINE Vec3 between(std::ptrdiff_t from, std::ptrdiff_t to) const {
    return position.between(from, to) + displacement.between(from, to);
  }
};

/// Likewise some `share` of the way there.
struct PartWay {
  Reader position;
  Reader displacement;
  Vec share;

  HWY_INLINE Vec3 between(std::ptrdiff_t from, std::ptrdiff_t to) const {
    return addScaled(position.between(from, to), displacement.between(from, to), share);
  }
};

struct CellShape {
  Vec yarnProduct;  ///< the mean edge along u, dotted with that along v
  Vec3 twist;
};

template <typename Positions>
HWY_INLINE CellShape cellShape(const Positions& positions, std::ptrdiff_t slot, int stride) {
  const Vec3 bottom = positions.between(slot, slot + 1);
  const Vec3 twist = positions.between(slot + stride, slot + stride + 1) - bottom;
  const Vec3 left = positions.between(slot, slot + stride);
  return {dot(addScaled(bottom, twist, splat(0.5F)), addScaled(left, twist, splat(0.5F))), twist};
}

/// Calls body(slot, u, v) for each vector of a block of rows. The last of a row runs over into its padding.
template <typename Body>
HWY_INLINE void forEachVector(const Block& rows, Grid grid, const Body& body) {
  for (int v = rows.begin, end = rows.end; v < end; ++v) {
    const std::ptrdiff_t row = grid.at(0, v);
    for (int u = 0; u < grid.sizeU; u += kLanes) body(row + u, u, v);
  }
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
