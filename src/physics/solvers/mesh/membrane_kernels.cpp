// One pass over the triangles of meshes: backward Euler on each by itself, from the stress that it carries.
#include "physics/constants.hpp"
#include "physics/solvers/mesh/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/solvers/mesh/membrane_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/solvers/mesh/batch_lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

float complianceOf(double stiffness, double h) { return float(1 / std::max(stiffness * h * h, 1e-20)); }

/// The law along one axis. Compression has no damper, so its figures are scaled as the strain that is felt
/// is.
struct AxisLaw {
  float taut, slack, crushed;
  float crushOrigin;  ///< the strain from which the line of crushed cloth starts

  AxisLaw(const Membrane& membrane, int axis, double h) {
    const double felt = 1 + membrane.dampingTime / h;
    taut = complianceOf(membrane.stretch[axis], h);
    slack = complianceOf(membrane.compression[axis] / felt, h);
    crushed = complianceOf(membrane.crush[axis] / felt, h);
    crushOrigin = float(felt * kCrushStrain) * (1 - crushed / slack);
  }
};

/// stressOf, turned round. Strain is FᵀF - I, and compliances are over the area and the squared pass.
template <bool kIsWoven, bool kIsDamped>
class MembraneLaw {
 public:
  HWY_INLINE MembraneLaw(const Membrane& membrane, const MeshPlan& plan, double h, float carried)
      : axes_{AxisLaw(membrane, kAxisU, h), AxisLaw(membrane, kAxisV, h)},
        shear_(complianceOf(membrane.shear, h)),
        carried_(carried),
        damping_(float(membrane.dampingTime / h)),
        allowed_(plan.allowedRatio > 0 ? plan.allowedRatio * plan.allowedRatio - 1 : 1e10F),
        limitsBias_(membrane.limit > 0) {}

  /// Brings the stress up to date, and returns how much more that is than was carried.
  HWY_INLINE Tensor relax(const BatchLanes& lanes, const StretchBatch& triangles, const Tensor& strain,
                          StressBatch& memory) const {
    const Tensor last = lanes.tensorAt(memory.stress);
    const Tensor carried{last.uu * splat(carried_), last.vv * splat(carried_), last.uv * splat(carried_)};
    // A stretched triangle's strain changes faster as its corners move.
    const Vec growth = hn::Max(hn::Max(strain.uu, strain.vv), zero()) + hn::Abs(strain.uv) + splat(1);
    const Vec ofShear = lanes.at(triangles.mobility) * (kIsWoven ? growth : growth + growth);
    const Tensor mobility = kIsWoven ? Tensor{lanes.at(triangles.mobility, 1) * (growth + growth),
                                              lanes.at(triangles.mobility, 2) * (growth + growth), ofShear}
                                     : Tensor{ofShear, ofShear, ofShear};
    const Tensor unstressed{hn::MulAdd(mobility.uu, carried.uu, strain.uu),
                            hn::MulAdd(mobility.vv, carried.vv, strain.vv),
                            hn::MulAdd(mobility.uv, carried.uv, strain.uv)};
    const Tensor kept = kIsDamped ? lanes.tensorAt(memory.strain) : zeros<Tensor>();
    const Tensor felt =
        kIsDamped ? addScaled(unstressed, addScaled(unstressed, kept, -1), damping_) : unstressed;
    const Tensor give = kIsDamped ? addScaled(mobility, mobility, damping_) : mobility;
    const auto [stress, elastic] = kIsWoven ? wovenAnswer(lanes, triangles, strain, felt, give)
                                            : isotropicAnswer(lanes, triangles, strain, felt, give.uu);
    lanes.set(memory.stress, stress);
    if constexpr (kIsDamped)
      lanes.set(memory.strain, addScaled(kept, addScaled(elastic, kept, -1), 1 / (1 + damping_)));
    return addScaled(stress, carried, -1);
  }

 private:
  /// A stress, and the strain at which the spring alone would bear it. Only tension is damped: a damper that
  /// remembered compression would take the neighbours' jostling for it, and wind itself up.
  template <typename Value>
  struct Answer {
    Value stress;
    Value elastic;
  };

  /// One pass leaves the cloth softer than it is, by a known amount that is taken off here.
  static HWY_INLINE Vec lessLag(Vec compliance, Vec lag) { return hn::Max(compliance - lag, zero()); }

  HWY_INLINE Answer<Vec> answerAlong(const AxisLaw& law, Vec strain, Vec felt, Vec give, Vec perArea,
                                     Vec lag) const {
    const Vec softening = hn::MulAdd(strain, splat(1.5F), splat(2));
    const Vec compliance =
        hn::IfThenElse(felt > zero(), lessLag(perArea * splat(law.taut), lag), perArea * splat(law.slack));
    const Vec crush = hn::Min(felt - splat(law.crushOrigin), zero());
    const Vec ofCrush = hn::MulAdd(perArea * splat(law.crushed), softening, give);
    const Vec ofSpring = hn::MulAdd(compliance, softening, give);
    const Mask isCrushed = hn::And(crush < zero(), crush * ofSpring < felt * ofCrush);
    Vec stress = hn::IfThenElse(isCrushed, crush, felt) / hn::IfThenElse(isCrushed, ofCrush, ofSpring);
    const Vec excess = felt - splat(allowed_);
    if (HWY_UNLIKELY(!hn::AllFalse(Tag(), excess > zero())))
      stress = hn::IfThenElse(excess > zero(), hn::Max(stress, excess / give), stress);
    return {stress, hn::Max(hn::NegMulAdd(give, stress, felt), zero())};
  }

  HWY_INLINE Answer<Tensor> wovenAnswer(const BatchLanes& lanes, const StretchBatch& triangles,
                                        const Tensor& strain, const Tensor& felt, const Tensor& give) const {
    const Vec perArea = lanes.at(triangles.perArea);
    const auto ofYarn = [&](int axis, Vec own, Vec ownFelt, Vec ownGive) CLOTH_INLINE {
      return answerAlong(axes_[axis], own, ownFelt, ownGive, perArea, lanes.lagOfYarn(triangles, axis));
    };
    const Answer<Vec> u = ofYarn(kAxisU, strain.uu, felt.uu, give.uu);
    const Answer<Vec> v = ofYarn(kAxisV, strain.vv, felt.vv, give.vv);
    Vec shear = hn::Abs(felt.uv) / (give.uv + lessLag(perArea * splat(shear_), lanes.at(triangles.lag)));
    if (limitsBias_) {
      const Vec room = hn::Max(hn::NegMulAdd(strain.uu + strain.vv, splat(0.5F), splat(allowed_)), zero());
      shear = hn::Max(shear, (hn::Abs(felt.uv) - room) / give.uv);
    }
    shear = hn::CopySignToAbs(shear, felt.uv);
    return {{u.stress, v.stress, shear}, {u.elastic, v.elastic, hn::NegMulAdd(give.uv, shear, felt.uv)}};
  }

  HWY_INLINE Answer<Tensor> isotropicAnswer(const BatchLanes& lanes, const StretchBatch& triangles,
                                            const Tensor& strain, const Tensor& felt, Vec give) const {
    const Vec perArea = lanes.at(triangles.perArea);
    const Vec lag = lanes.at(triangles.lag);
    const MohrCircle circle(felt);
    const Vec perRadius = reciprocal(circle.radius);
    const Vec mean = (strain.uu + strain.vv) * splat(0.5F);
    const Vec radius = hn::MulAdd(strain.uu - mean, circle.half, strain.uv * felt.uv) * perRadius;
    const Answer<Vec> most =
        answerAlong(axes_[0], mean + radius, circle.mean + circle.radius, give, perArea, lag);
    const Answer<Vec> least =
        answerAlong(axes_[0], mean - radius, circle.mean - circle.radius, give, perArea, lag);
    const auto inWeave = [&](Vec first, Vec second) CLOTH_INLINE {
      const Vec centre = (first + second) * splat(0.5F);
      const Vec scale = (first - centre) * perRadius;
      return Tensor{hn::MulAdd(circle.half, scale, centre), hn::NegMulAdd(circle.half, scale, centre),
                    felt.uv * scale};
    };
    return {inWeave(most.stress, least.stress), inWeave(most.elastic, least.elastic)};
  }

  std::array<AxisLaw, 2> axes_;
  float shear_;
  float carried_;
  float damping_;
  float allowed_;
  bool limitsBias_;
};

// Each batch is one long chain of dependent instructions. In three short loops over a run, the processor
// overlaps the chains of several.
template <bool kIsWoven, bool kIsDamped>
HWY_NOINLINE void relaxRuns(const MeshSubstep& substep, const Slab& slab, float carried) {
  struct Pending {
    Deformation deformation;
    Vec3 inverseMasses;
    Tensor tensor;  ///< the strain, and then the change of stress
  };
  std::array<Pending, Run::kMostBatches * kWidestVector / kLanes> pending;
  const MembraneLaw<kIsWoven, kIsDamped> law(substep.meshOf(slab).membrane, substep.plans[slab.sheet],
                                             substep.passSeconds, carried);
  const StretchBatch* batches = substep.batches.stretch.data();
  StressBatch* stresses = substep.memory.stresses.data();
  Float4* offsets = substep.particles.offset.data();

  for (const Run run : slab.runs) {
    const auto sweep = [&](const auto& body) CLOTH_INLINE {
      Pending* next = pending.data();
      forEachLanes(run.begin, run.end,
                   [&](const BatchLanes& lanes) CLOTH_INLINE { body(lanes, batches[lanes.batch], *next++); });
    };
    sweep([&](const BatchLanes& lanes, const StretchBatch& triangles, Pending& own) CLOTH_INLINE {
      const Vec4 origin = lanes.corner(triangles, 0, offsets);
      const Vec4 second = lanes.corner(triangles, 1, offsets);
      const Vec4 third = lanes.corner(triangles, 2, offsets);
      const Deformation now =
          lanes.deformed(triangles, lanes.atBase(triangles), second.xyz - origin.xyz, third.xyz - origin.xyz);
      own = {now, {origin.w, second.w, third.w}, now.strain()};
    });
    sweep([&](const BatchLanes& lanes, const StretchBatch& triangles, Pending& own)
              CLOTH_INLINE { own.tensor = law.relax(lanes, triangles, own.tensor, stresses[lanes.batch]); });
    sweep([&](const BatchLanes& lanes, const StretchBatch& triangles, const Pending& own) CLOTH_INLINE {
      const auto pushAt = [&](int gradient) CLOTH_INLINE {
        const Vec u = lanes.at(triangles.gradients, gradient);
        const Vec v = lanes.at(triangles.gradients, gradient + 1);
        return addScaled(own.deformation.u * hn::MulAdd(own.tensor.uu, u, own.tensor.uv * v),
                         own.deformation.v, hn::MulAdd(own.tensor.uv, u, own.tensor.vv * v));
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

/// `carried` is the share of their last stress that has moved the particles already.
void relaxSlab(const MeshSubstep& substep, const Slab& slab, float carried) {
  const Membrane& membrane = substep.meshOf(slab).membrane;
  const auto damped = membrane.isWoven ? relaxRuns<true, true> : relaxRuns<false, true>;
  const auto undamped = membrane.isWoven ? relaxRuns<true, false> : relaxRuns<false, false>;
  (membrane.dampingTime > 0 ? damped : undamped)(substep, slab, carried);
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(relaxSlab);

void relaxTriangles(const MeshSubstep& substep) {
  substep.forEachSlabInTurn([&](const Slab& slab) {
    HWY_DYNAMIC_DISPATCH(relaxSlab)(substep, slab, kCarriedStress);
  });
}

void relaxAgain(const MeshSubstep& substep, const Slab& runs) {
  const FlushDenormals flush;
  HWY_DYNAMIC_DISPATCH(relaxSlab)(substep, runs, 1);
}

}  // namespace cloth
#endif
