// A vector's worth of a batch's triangles.
#if defined(CLOTH_BATCH_LANES_INL_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef CLOTH_BATCH_LANES_INL_HPP
#undef CLOTH_BATCH_LANES_INL_HPP
#else
#define CLOTH_BATCH_LANES_INL_HPP
#endif

#include "physics/constants.hpp"
#include "physics/model/records-inl.hpp"
#include "physics/solvers/mesh/stages.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

/// A symmetric tensor in the axes of the weave.
struct Tensor {
  Vec uu, vv, uv;
};

HWY_INLINE Tensor addScaled(const Tensor& base, const Tensor& a, float scale) {
  return {hn::MulAdd(a.uu, splat(scale), base.uu), hn::MulAdd(a.vv, splat(scale), base.vv),
          hn::MulAdd(a.uv, splat(scale), base.uv)};
}

/// The derivatives of the position along u and v.
struct Deformation {
  Vec3 u, v;

  /// FᵀF - I
  HWY_INLINE Tensor strain() const {
    const auto squareLessOne = [](Vec3 a) CLOTH_INLINE {
      return hn::MulAdd(a.x, a.x, hn::MulAdd(a.y, a.y, hn::MulSub(a.z, a.z, splat(1))));
    };
    return {squareLessOne(u), squareLessOne(v), dot(u, v)};
  }
};

/// A tensor's eigenvalues are its mean, plus and minus the radius.
struct MohrCircle {
  Vec mean, half, radius;

  HWY_INLINE explicit MohrCircle(const Tensor& tensor)
      : mean((tensor.uu + tensor.vv) * splat(0.5F)),
        half(tensor.uu - mean),
        radius(hn::Sqrt(hn::MulAdd(half, half, hn::MulAdd(tensor.uv, tensor.uv, splat(kTiny))))) {}
};

struct BatchLanes {
  int batch;
  int first;

  HWY_INLINE int place() const { return batch * kWidestVector + first; }
  template <typename Values>
  HWY_INLINE Vec at(const Values& values, int index = 0) const {
    return load(&values[index][first]);
  }
  template <typename Values>
  HWY_INLINE void set(Values& values, int index, Vec value) const {
    store(value, &values[index][first]);
  }
  template <typename Values>
  HWY_INLINE Vec3 vectorAt(const Values& values, int index = 0) const {
    return {at(values, index), at(values, index + 1), at(values, index + 2)};
  }
  template <typename Values>
  HWY_INLINE void set(Values& values, int index, Vec3 value) const {
    set(values, index, value.x);
    set(values, index + 1, value.y);
    set(values, index + 2, value.z);
  }
  HWY_INLINE Tensor tensorAt(const ByLane<float, 3>& values) const {
    return {at(values, 0), at(values, 1), at(values, 2)};
  }
  HWY_INLINE void set(ByLane<float, 3>& values, const Tensor& value) const {
    set(values, 0, Vec3{value.uu, value.vv, value.uv});
  }

  template <typename Batch>
  HWY_INLINE Vec4 corner(const Batch& triangles, int index, const Float4* records) const {
    return gatherRecords([&](int lane) CLOTH_INLINE {
      return *reinterpret_cast<const Float4*>(reinterpret_cast<const float*>(records) +
                                              triangles.corners[index][first + lane]);
    });
  }
  template <typename Batch>
  HWY_INLINE void addToCorner(const Batch& triangles, int index, Vec3 change, Float4* records) const {
    addToRecords(change, [&](int lane) CLOTH_INLINE -> Float4& {
      return *reinterpret_cast<Float4*>(reinterpret_cast<float*>(records) +
                                        triangles.corners[index][first + lane]);
    });
  }

  /// The compliance that a single pass adds along a yarn. Its stretch is halfway between what the triangle
  /// found and what it left.
  HWY_INLINE Vec lagOfYarn(const StretchBatch& triangles, int axis) const {
    return at(triangles.mobility, 1 + axis) *
           splat(float((1 - kCarriedStress) * (1 - 0.5 / kUnderRelaxation)));
  }

  /// `base`, and the deformation of a triangle with these two sides from its corner 0.
  HWY_INLINE Deformation deformed(const StretchBatch& triangles, Deformation base, Vec3 side1,
                                  Vec3 side2) const {
    const auto& g = triangles.gradients;
    return {addScaled(addScaled(base.u, side1, at(g, 0)), side2, at(g, 2)),
            addScaled(addScaled(base.v, side1, at(g, 1)), side2, at(g, 3))};
  }
  HWY_INLINE Deformation atBase(const StretchBatch& triangles) const {
    return {vectorAt(triangles.deformation), vectorAt(triangles.deformation, 3)};
  }
};

/// Calls body(lanes) for the batches from `begin` to `end`.
template <typename Body>
HWY_INLINE void forEachLanes(int begin, int end, const Body& body) {
  for (int batch = begin; batch < end; ++batch) {
    for (int first = 0; first < kWidestVector; first += kLanes) body(BatchLanes{batch, first});
  }
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
