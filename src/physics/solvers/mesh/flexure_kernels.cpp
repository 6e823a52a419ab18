// The bending of meshes, as an explicit force. Each of its three sweeps needs what the one before found for a
// triangle's neighbours.
#include <numbers>

#include "physics/constants.hpp"
#include "physics/solvers/mesh/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/solvers/mesh/flexure_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/solvers/mesh/batch_lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

/// Each side at rest is square to the gradient of the opposite corner. These are the sides at the base, over
/// twice the area at rest.
HWY_INLINE std::array<Vec3, 3> scaledSides(const BatchLanes& lanes, const StretchBatch& triangles) {
  const Deformation deformation = lanes.atBase(triangles);
  const auto opposite = [&](int gradient) CLOTH_INLINE {
    return subScaled(deformation.u * lanes.at(triangles.gradients, gradient + 1), deformation.v,
                     lanes.at(triangles.gradients, gradient));
  };
  const Vec3 first = opposite(2);
  const Vec3 last = opposite(0);
  return {first, zero3() - first - last, last};
}

/// As foldBetween, to 0.00005. The tangent of a quarter of it is between 0 and 1, where a polynomial will do.
HWY_INLINE Vec foldOf(Vec3 own, Vec3 other, Vec3 side) {
  const Vec t = length(own - other) / (splat(2) + length(own + other));
  Vec series = splat(4 * 0.0208351F);
  for (const float term : {-0.0851330F, 0.1801410F, -0.3302995F, 0.9998660F})
    series = hn::MulAdd(series, t * t, splat(4 * term));
  return hn::CopySignToAbs(series * t, dot(cross(own, other), side));
}

}  // namespace

void measureSlab(const MeshSubstep& substep, const Slab& slab) {
  const Float4* base = substep.particles.base.data();
  const bool bends = !substep.meshOf(slab).flexures.empty();
  forEachLanes(slab.begin(), slab.end(), [&](const BatchLanes& lanes) CLOTH_INLINE {
    StretchBatch& triangles = substep.batches.stretch[lanes.batch];
    const Vec3 origin = lanes.corner(triangles, 0, base).xyz;
    const Vec3 side1 = lanes.corner(triangles, 1, base).xyz - origin;
    const Vec3 side2 = lanes.corner(triangles, 2, base).xyz - origin;
    const Deformation deformation = lanes.deformed(triangles, {zero3(), zero3()}, side1, side2);
    lanes.set(triangles.deformation, 0, deformation.u);
    lanes.set(triangles.deformation, 3, deformation.v);
    if (!bends) return;
    const Vec3 normal = cross(deformation.u, deformation.v);
    storeRecords(normal * reciprocal(length(normal)), zero(), &substep.faceNormals[lanes.place()]);
  });
}

void momentsOfSlab(const MeshSubstep& substep, const Slab& slab) {
  const Float4* normals = substep.faceNormals.data();
  const Vec stable = splat(substep.plans[slab.sheet].stableFrequency);
  const Vec damping = splat(substep.plans[slab.sheet].foldDamping);
  const Vec mostGrowth = splat(kFastestFolding * substep.seconds);
  const Vec turn = splat(2 * std::numbers::pi_v<float>);
  forEachLanes(slab.begin(), slab.end(), [&](const BatchLanes& lanes) CLOTH_INLINE {
    const BendBatch& flexures = substep.batches.bend[lanes.batch];
    const std::array<Vec3, 3> sides = scaledSides(lanes, substep.batches.stretch[lanes.batch]);
    const Vec3 own = gatherRecords([&](int lane) CLOTH_INLINE { return normals[lanes.place() + lane]; }).xyz;
    const auto turnAt = [&](int side) CLOTH_INLINE {
      const Vec3 other = gatherRecords([&](int lane) CLOTH_INLINE {
                           return normals[flexures.twins[side][lanes.first + lane] >> 2];
                         }).xyz;
      const Vec fold = foldOf(own, other, sides[side]) - lanes.at(flexures.restFold, side);
      const Vec nearest = hn::NegMulAdd(hn::Round(fold * reciprocal(turn)), turn, fold);
      TurnBatch& memory = substep.memory.turns[lanes.batch];
      const Vec growth =
          hn::Min(hn::Max(nearest - lanes.at(memory.fold, side), hn::Neg(mostGrowth)), mostGrowth);
      lanes.set(memory.fold, side, nearest);
      return hn::MulAdd(hn::MulAdd(growth, damping, nearest), lanes.at(flexures.share, side),
                        lanes.at(memory.shift, side));
    };
    const Vec3 turns{turnAt(0), turnAt(1), turnAt(2)};
    const Vec3 diagonal = lanes.vectorAt(flexures.stiffness);
    const Vec3 next = lanes.vectorAt(flexures.stiffness, 3);
    const Vec3 moments{dot({diagonal.x, next.x, next.z}, turns), dot({next.x, diagonal.y, next.y}, turns),
                       dot({next.z, next.y, diagonal.z}, turns)};
    const Vec kept = stable / hn::Max(lanes.at(flexures.squaredFrequency), stable);
    storeRecords(moments * kept, zero(), &substep.moments[lanes.place()]);
  });
}

void loadsOfSlab(const MeshSubstep& substep, const Slab& slab) {
  const bool bends = !substep.meshOf(slab).flexures.empty();
  const bool needsNormals = substep.surroundings.needsNormals(slab.sheet);
  const Float4* moments = substep.moments.data();
  forEachLanes(slab.begin(), slab.end(), [&](const BatchLanes& lanes) CLOTH_INLINE {
    const StretchBatch& triangles = substep.batches.stretch[lanes.batch];
    const Deformation deformation = lanes.atBase(triangles);
    const Vec3 normal = cross(deformation.u, deformation.v);
    if (needsNormals) {
      const Vec3 doubleArea = normal * (splat(2) / hn::Max(lanes.at(triangles.perArea), splat(kTiny)));
      for (int corner = 0; corner < 3; ++corner)
        lanes.addToCorner(triangles, corner, doubleArea, substep.particles.normal.data());
    }
    if (!bends) return;

    const BendBatch& flexures = substep.batches.bend[lanes.batch];
    auto& shifts = substep.memory.turns[lanes.batch].shift;
    const std::array<Vec3, 3> sides = scaledSides(lanes, triangles);
    const Vec3 own = gatherRecords([&](int lane) CLOTH_INLINE { return moments[lanes.place() + lane]; }).xyz;
    const auto torqueAt = [&](int side, Vec moment) CLOTH_INLINE {
      const auto twins = hn::LoadU(IntTag(), &flexures.twins[side][lanes.first]);
      const Vec other = hn::GatherIndex(Tag(), reinterpret_cast<const float*>(moments), twins);
      const Vec compliance = lanes.at(flexures.compliance, side);
      lanes.set(
          shifts, side,
          where(compliance > zero(), hn::NegMulAdd(moment - other, compliance, lanes.at(shifts, side))));
      return sides[side] *
             (hn::MulAdd(moment - other, lanes.at(flexures.share, side), other) / length(sides[side]));
    };
    const Vec3 torque = torqueAt(0, own.x) + torqueAt(1, own.y) + torqueAt(2, own.z);
    const Vec3 lever = normal * reciprocal(hn::Max(dot(normal, normal), splat(kCrushedArea * kCrushedArea)));
    for (int corner = 0; corner < 3; ++corner)
      lanes.addToCorner(triangles, corner, lever * dot(torque, sides[(corner + 1) % 3]),
                        substep.particles.load.data());
  });
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(measureSlab);
HWY_EXPORT(momentsOfSlab);
HWY_EXPORT(loadsOfSlab);

void bendAtBase(const MeshSubstep& substep) {
  substep.forEachSlab([&](const Slab& slab) { HWY_DYNAMIC_DISPATCH(measureSlab)(substep, slab); });
  substep.forEachSlab([&](const Slab& slab) {
    if (!substep.meshOf(slab).flexures.empty()) HWY_DYNAMIC_DISPATCH(momentsOfSlab)(substep, slab);
  });
  substep.forEachSlabInTurn([&](const Slab& slab) { HWY_DYNAMIC_DISPATCH(loadsOfSlab)(substep, slab); });
}

}  // namespace cloth
#endif
