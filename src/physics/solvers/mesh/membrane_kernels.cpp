// One pass over the triangles of meshes: backward Euler on each by itself, from the stress that it carries.
#include "physics/solvers/mesh/stages.hpp"
#include "physics/tuning.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/solvers/mesh/membrane_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/solvers/mesh/batch_lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

/// stressOf, turned round. Strain is FᵀF - I, and compliances are over the area and the squared pass.
template <bool kIsWoven, bool kIsDamped>
class MembraneLaw {
 public:
  HWY_INLINE MembraneLaw(const Membrane& membrane, const MeshPlan& plan, double h)
      : taut_{complianceOf(membrane.stretch.x, h), complianceOf(membrane.stretch.y, h)},
        slack_{complianceOf(membrane.compression.x, h), complianceOf(membrane.compression.y, h)},
        shear_(complianceOf(membrane.shear, h)),
        damping_(float(membrane.dampingTime / h)),
        allowed_(plan.allowedRatio > 0 ? plan.allowedRatio * plan.allowedRatio - 1 : 1e10F),
        allowedBias_(membrane.limit > 0 ? allowed_ : 1e10F) {}

  /// Brings the stress up to date, and returns how much more that is than was carried.
  HWY_INLINE Tensor relax(const BatchLanes& lanes, const StretchBatch& triangles, const Tensor& strain,
                          StressBatch& memory) const {
    const Tensor last = lanes.tensorAt(memory.stress);
    const Tensor carried{last.uu * splat(kCarriedStress), last.vv * splat(kCarriedStress), last.uv * splat(kCarriedStress)};
    // A stretched triangle's strain changes faster as its corners move.
    const Vec growth = hn::Max(hn::Max(strain.uu, strain.vv), zero()) + hn::Abs(strain.uv) + splat(1);
    const Vec ofShear = lanes.at(triangles.mobility) * (kIsWoven ? growth : growth + growth);
    const Tensor mobility = kIsWoven ? Tensor{lanes.at(triangles.mobility, 1) * (growth + growth),
                                              lanes.at(triangles.mobility, 2) * (growth + growth), ofShear}
                                     : Tensor{ofShear, ofShear, ofShear};
    const Tensor unstressed{hn::MulAdd(mobility.uu, carried.uu, strain.uu), hn::MulAdd(mobility.vv, carried.vv, strain.vv),
                            hn::MulAdd(mobility.uv, carried.uv, strain.uv)};
    Tensor felt = unstressed;
    Tensor give = mobility;
    if constexpr (kIsDamped) {
      const Tensor before = lanes.tensorAt(memory.strain);
      const auto ahead = [&](Vec now, Vec then) CLOTH_INLINE { return hn::MulAdd(now - then, splat(damping_), now); };
      felt = {ahead(felt.uu, before.uu), ahead(felt.vv, before.vv), ahead(felt.uv, before.uv)};
      give = {give.uu * splat(1 + damping_), give.vv * splat(1 + damping_), give.uv * splat(1 + damping_)};
    }
    const Tensor stress = kIsWoven ? wovenStress(lanes, triangles, strain, felt, give) : isotropicStress(lanes, triangles, strain, felt, give.uu);
    lanes.set(memory.stress, stress);
    if constexpr (kIsDamped) {
      lanes.set(memory.strain, {hn::NegMulAdd(mobility.uu, stress.uu, unstressed.uu), hn::NegMulAdd(mobility.vv, stress.vv, unstressed.vv),
                                hn::NegMulAdd(mobility.uv, stress.uv, unstressed.uv)});
    }
    return {stress.uu - carried.uu, stress.vv - carried.vv, stress.uv - carried.uv};
  }

 private:
  static float complianceOf(double stiffness, double h) { return float(1 / std::max(stiffness * h * h, 1e-20)); }

  /// One pass leaves the cloth softer than it is, by a known amount that is taken off here.
  static HWY_INLINE Vec lessLag(Vec compliance, Vec lag, float share = 1) {
    return hn::Max(hn::NegMulAdd(lag, splat(share * (1 - kCarriedStress)), compliance), zero());
  }

  HWY_INLINE Vec stressAlong(Vec strain, Vec felt, Vec give, Vec perGive, Vec taut, Vec slack) const {
    const Vec compliance = hn::IfThenElse(felt > zero(), taut, slack);
    const Vec elastic = felt / hn::MulAdd(compliance, hn::MulAdd(strain, splat(1.5F), splat(2)), give);
    return hn::Max(elastic, hn::Max(felt - splat(allowed_), zero()) * perGive + hn::Min(elastic, zero()));
  }

  HWY_INLINE Tensor wovenStress(const BatchLanes& lanes, const StretchBatch& triangles, const Tensor& strain,
                                const Tensor& felt, const Tensor& give) const {
    const Vec perArea = lanes.at(triangles.perArea);
    const auto ofYarn = [&](int axis, Vec own, Vec ownFelt, Vec ownGive) CLOTH_INLINE {
      const Vec taut = lessLag(perArea * splat(taut_[axis]), lanes.at(triangles.mobility, 1 + axis), 0.5F);
      return stressAlong(own, ownFelt, ownGive, reciprocal(ownGive), taut, perArea * splat(slack_[axis]));
    };
    const Vec shear = hn::Abs(felt.uv);
    const Vec elastic = shear / (give.uv + lessLag(perArea * splat(shear_), lanes.at(triangles.lag)));
    const Vec room = hn::Max(hn::NegMulAdd(strain.uu + strain.vv, splat(0.5F), splat(allowedBias_)), zero());
    return {ofYarn(kAxisU, strain.uu, felt.uu, give.uu), ofYarn(kAxisV, strain.vv, felt.vv, give.vv),
            hn::CopySignToAbs(hn::Max(elastic, (shear - room) / give.uv), felt.uv)};
  }

  HWY_INLINE Tensor isotropicStress(const BatchLanes& lanes, const StretchBatch& triangles, const Tensor& strain,
                                    const Tensor& felt, Vec give) const {
    const Vec perArea = lanes.at(triangles.perArea);
    const Vec taut = lessLag(perArea * splat(taut_[0]), lanes.at(triangles.lag));
    const Vec slack = perArea * splat(slack_[0]);
    const MohrCircle circle(felt);
    const Vec perRadius = reciprocal(circle.radius);
    const Vec mean = (strain.uu + strain.vv) * splat(0.5F);
    const Vec radius = hn::MulAdd(strain.uu - mean, circle.half, strain.uv * felt.uv) * perRadius;
    const Vec perGive = reciprocal(give);
    const Vec most = stressAlong(mean + radius, circle.mean + circle.radius, give, perGive, taut, slack);
    const Vec least = stressAlong(mean - radius, circle.mean - circle.radius, give, perGive, taut, slack);
    const Vec centre = (most + least) * splat(0.5F);
    const Vec scale = (most - centre) * perRadius;
    return {hn::MulAdd(circle.half, scale, centre), hn::NegMulAdd(circle.half, scale, centre), felt.uv * scale};
  }

  std::array<float, 2> taut_;
  std::array<float, 2> slack_;
  float shear_;
  float damping_;
  float allowed_;
  float allowedBias_;
};

// Each batch is one long chain of dependent instructions. In three short loops over a run, the processor
// overlaps the chains of several.
template <bool kIsWoven, bool kIsDamped>
HWY_NOINLINE void relaxRuns(const MeshSubstep& substep, const Slab& slab, bool backwards) {
  struct Pending {
    Deformation deformation;
    Vec3 inverseMasses;
    Tensor tensor;  ///< the strain, and then the change of stress
  };
  std::array<Pending, Run::kMostBatches * kWidestVector / kLanes> pending;
  const MembraneLaw<kIsWoven, kIsDamped> law(substep.meshOf(slab).membrane, substep.plans[slab.sheet], substep.passSeconds);
  const StretchBatch* batches = substep.batches.stretch.data();
  StressBatch* stresses = substep.memory.stresses.data();
  Float4* offsets = substep.particles.offset.data();

  for (std::size_t turn = 0; turn < slab.runs.size(); ++turn) {
    const Run run = slab.runs[backwards ? slab.runs.size() - 1 - turn : turn];
    const auto sweep = [&](const auto& body) CLOTH_INLINE {
      Pending* next = pending.data();
      forEachLanes(run.begin, run.end, [&](const BatchLanes& lanes) CLOTH_INLINE { body(lanes, batches[lanes.batch], *next++); });
    };
    sweep([&](const BatchLanes& lanes, const StretchBatch& triangles, Pending& own) CLOTH_INLINE {
      const Vec4 origin = lanes.corner(triangles, 0, offsets);
      const Vec4 second = lanes.corner(triangles, 1, offsets);
      const Vec4 third = lanes.corner(triangles, 2, offsets);
      const Deformation now = lanes.deformed(triangles, lanes.atBase(triangles), second.xyz - origin.xyz, third.xyz - origin.xyz);
      own = {now, {origin.w, second.w, third.w}, now.strain()};
    });
    sweep([&](const BatchLanes& lanes, const StretchBatch& triangles, Pending& own) CLOTH_INLINE {
      own.tensor = law.relax(lanes, triangles, own.tensor, stresses[lanes.batch]);
    });
    sweep([&](const BatchLanes& lanes, const StretchBatch& triangles, const Pending& own) CLOTH_INLINE {
      const auto pushAt = [&](int gradient) CLOTH_INLINE {
        const Vec u = lanes.at(triangles.gradients, gradient);
        const Vec v = lanes.at(triangles.gradients, gradient + 1);
        return addScaled(own.deformation.u * hn::MulAdd(own.tensor.uu, u, own.tensor.uv * v), own.deformation.v,
                         hn::MulAdd(own.tensor.uv, u, own.tensor.vv * v));
      };
      const Vec3 second = pushAt(0);
      const Vec3 third = pushAt(2);
      lanes.addToCorner(triangles, 0, (second + third) * own.inverseMasses.x, offsets);
      lanes.addToCorner(triangles, 1, second * hn::Neg(own.inverseMasses.y), offsets);
      lanes.addToCorner(triangles, 2, third * hn::Neg(own.inverseMasses.z), offsets);
    });
  }
}

}  // namespace

void relaxSlab(const MeshSubstep& substep, const Slab& slab, bool backwards) {
  const Membrane& membrane = substep.meshOf(slab).membrane;
  const auto damped = membrane.isWoven ? relaxRuns<true, true> : relaxRuns<false, true>;
  const auto undamped = membrane.isWoven ? relaxRuns<true, false> : relaxRuns<false, false>;
  (membrane.dampingTime > 0 ? damped : undamped)(substep, slab, backwards);
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(relaxSlab);

void relaxTriangles(const MeshSubstep& substep, bool backwards) {
  substep.forEachSlabInTurn(backwards, [&](const Slab& slab) { HWY_DYNAMIC_DISPATCH(relaxSlab)(substep, slab, backwards); });
}

}  // namespace cloth
#endif
