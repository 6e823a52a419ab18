// One pass over the chords of meshes. They keep no stress of their own, as the particles carry their pull
// over.
#include "physics/constants.hpp"
#include "physics/solvers/mesh/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/solvers/mesh/chord_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/solvers/mesh/batch_lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

void measureChordSlab(const MeshSubstep& substep, const Slab& slab) {
  const Float4* base = substep.particles.base.data();
  forEachLanes(slab.begin(), slab.end(), [&](const BatchLanes& lanes) CLOTH_INLINE {
    ChordBatch& chords = substep.batches.chords[lanes.batch];
    lanes.set(chords.span, 0, lanes.corner(chords, 1, base).xyz - lanes.corner(chords, 0, base).xyz);
  });
}

void pullChordSlab(const MeshSubstep& substep, const Slab& slab) {
  const Membrane& membrane = substep.meshOf(slab).membrane;
  const float ratio = substep.plans[slab.sheet].allowedRatio;
  const float hSquared = substep.passSeconds * substep.passSeconds;
  const Vec softness =
      splat(1 / std::max(substep.chordShare(slab.sheet) * hSquared * (1 - kCarriedStress), 1e-20F));
  const Vec allowed = splat(membrane.limit > 0 ? ratio * ratio : 1e10F);
  ChordBatch* batches = substep.batches.chords.data();
  Float4* offsets = substep.particles.offset.data();
  std::array<std::array<Vec3, 2>, Run::kMostBatches * kWidestVector / kLanes> moves;
  for (const Run run : slab.runs) {
    auto* move = moves.data();
    forEachLanes(run.begin, run.end, [&](const BatchLanes& lanes) CLOTH_INLINE {
      ChordBatch& chords = batches[lanes.batch];
      const Vec4 from = lanes.corner(chords, 0, offsets);
      const Vec4 to = lanes.corner(chords, 1, offsets);
      const Vec3 span = lanes.vectorAt(chords.span) + (to.xyz - from.xyz);
      const Vec squared = square(span);
      const Vec rest = lanes.at(chords.squaredLength);
      const Vec mobility = from.w + to.w + splat(kTiny);
      const Vec rigid = mobility * splat(float(kUnderRelaxation));
      const Vec elastic =
          hn::Max(rigid, hn::MulAdd(lanes.at(chords.compliance), softness, mobility * splat(0.5F)));
      const Vec excess = hn::Max(
          hn::Max((squared - rest) * (rigid / elastic), hn::NegMulAdd(rest, allowed, squared)), zero());
      const Vec pull = excess / hn::MulAdd(squared + rest, rigid, splat(kTiny));
      lanes.set(chords.pull, 0, pull);
      *move++ = {span * (pull * from.w), span * hn::Neg(pull * to.w)};
    });
    move = moves.data();
    forEachLanes(run.begin, run.end, [&](const BatchLanes& lanes) CLOTH_INLINE {
      lanes.addToCorner(batches[lanes.batch], 0, (*move)[0], offsets);
      lanes.addToCorner(batches[lanes.batch], 1, (*move++)[1], offsets);
    });
  }
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(measureChordSlab);
HWY_EXPORT(pullChordSlab);

namespace {

template <typename Body>
void forEachSlabOfChords(const MeshSubstep& substep, const Body& body) {
  substep.batches.ofChords.forEachInTurn(substep.work(), [&](const Slab& slab) {
    if (substep.needsChords(slab)) body(slab);
  });
}

}  // namespace

void measureChords(const MeshSubstep& substep) {
  forEachSlabOfChords(substep, [&](const Slab& slab) {
    HWY_DYNAMIC_DISPATCH(measureChordSlab)(substep, slab);
  });
}

void pullChords(const MeshSubstep& substep) {
  forEachSlabOfChords(substep, [&](const Slab& slab) { HWY_DYNAMIC_DISPATCH(pullChordSlab)(substep, slab); });
}

}  // namespace cloth
#endif
