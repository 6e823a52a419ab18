// Solves contacts, one to a lane.
#include "physics/collision/response/contact_batches.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/collision/response/contact_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/collision/colliders/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

/// A vector of a batch's contacts.
template <int kPoints, typename Batch>
struct ContactLanes {
  Batch& batch;
  int first;

  HWY_INLINE Vec operator()(const ContactBatch::Values& values) const { return load(&values[first]); }
  HWY_INLINE Vec3 operator()(const ContactBatch::Vectors& values) const {
    return Reader{values[0].data(), ContactBatch::kContacts}[first];
  }
  HWY_INLINE void set(ContactBatch::Values& values, Vec value) const { store(value, &values[first]); }
  HWY_INLINE void set(ContactBatch::Vectors& values, Vec3 value) const {
    Writer{values[0].data(), ContactBatch::kContacts}.set(first, value);
  }

  HWY_INLINE Vec3 weightedSum(const Path* paths, Float4 Path::*part) const {
    return gatherRecords([&](int lane) CLOTH_INLINE {
             const std::array<int, 4>& particles = batch.particles[first + lane];
             if constexpr (kPoints == 1) return paths[particles[0]].*part;
             const auto* weights = reinterpret_cast<const float*>(&batch.weights[first + lane]);
             return (paths[particles[0]].*part * weights[0] + paths[particles[1]].*part * weights[1]) +
                    (paths[particles[2]].*part * weights[2] + paths[particles[3]].*part * weights[3]);
           })
        .xyz;
  }

  HWY_INLINE Vec3 relativeMotion(const ContactPass& pass) const {
    return subScaled(weightedSum(pass.paths, &Path::moved), (*this)(batch.surfaceVelocity),
                     splat(pass.seconds));
  }

  HWY_INLINE void spread(Vec3 change, Path* paths) const {
    std::array<Float4, kLanes> changes;
    storeRecords(change, zero(), changes.data());
    for (int lane = 0, count = std::min(batch.count - first, kLanes); lane < count; ++lane) {
      const std::array<int, 4> particles = batch.particles[first + lane];
      const auto* shares = reinterpret_cast<const float*>(&batch.shares[first + lane]);
      const Float4 own = changes[lane];
      HWY_UNROLL(4)
      for (int k = 0; k < kPoints; ++k) paths[particles[k]].moved += kPoints == 1 ? own : own * shares[k];
    }
  }
};

template <int kPoints, typename Batch, typename Body>
HWY_INLINE void forEachVectorOf(std::span<Batch> batches, const Body& body) {
  for (Batch& batch : batches) {
    for (int first = 0; first < batch.count; first += kLanes)
      body(ContactLanes<kPoints, Batch>{batch, first});
  }
}

// Parts may close their gap. Those that start too near are eased apart: slowly, which adds no jitter, but
// firmly where they are crushed. Under a lasting load they give way like a spring, so that squeezed layers
// share the room, and a grip has a bounded force.
template <typename Lanes>
HWY_INLINE void aim(const Lanes& lanes, const ContactPass& pass) {
  auto& batch = lanes.batch;
  const Vec3 places =
      subScaled(lanes.weightedSum(pass.paths, &Path::start), lanes(batch.surfaceVelocity), splat(pass.age));
  const Vec depth = hn::Neg(dot(lanes(batch.normal), places) + lanes(batch.offset));
  const Vec crush = hn::Max(depth, zero()) * lanes(batch.perReach);
  const Vec share =
      hn::Min(hn::MulAdd(crush * crush, splat(0.5F), splat(kRecoveryRate * pass.seconds)), splat(0.5F));
  const Vec overload =
      hn::Max(hn::MulSub(lanes(batch.push), lanes(batch.perReach), splat(kFirmPush)), zero());
  const Vec loadedCrush = hn::Min(overload * splat(kGiveOfPush), splat(kMostCrush));
  const Vec needed = hn::Min(depth, zero()) + (crush - loadedCrush) * share / lanes(batch.perReach);
  lanes.set(batch.needed, hn::Min(needed, lanes(batch.escapeSpeed) * splat(pass.seconds)));
}

template <int kPoints>
HWY_NOINLINE float relaxAll(std::span<ContactBatch> batches, const ContactPass pass) {
  Vec largest = zero();
  forEachVectorOf<kPoints>(batches, [&](const auto& lanes) CLOTH_INLINE {
    ContactBatch& batch = lanes.batch;
    if (pass.aims) aim(lanes, pass);
    const Vec3 normal = lanes(batch.normal);
    const Vec3 relative = lanes.relativeMotion(pass);
    const Vec along = dot(relative, normal);
    const Vec oldPush = lanes(batch.push);
    const Vec push = hn::Max(oldPush + lanes(batch.needed) - along, zero());
    if (hn::AllTrue(Tag(), push + oldPush == zero())) return;

    const Vec3 oldDrag = lanes(batch.drag);
    Vec3 drag = oldDrag - subScaled(relative, normal, along);
    drag = drag * hn::Min(lanes(batch.friction) * push / length(drag), splat(1));
    const Vec3 change = addScaled(drag - oldDrag, normal, push - oldPush);
    lanes.set(batch.push, push);
    lanes.set(batch.drag, drag);
    lanes.spread(change, pass.paths);
    largest = hn::Max(largest, dot(change, change) * lanes(batch.perReach) * lanes(batch.perReach));
  });
  return std::sqrt(maxOfLanes(largest));
}

// Only a push that has lasted is carried: that of an impact would bounce. Friction is carried whole, and so
// holds like an anchor.
template <int kPoints>
HWY_NOINLINE void carryAll(std::span<ContactBatch> batches, const ContactPass pass, float scale) {
  const Vec fade = splat(std::min(kPushFadeRate * pass.seconds, 1.0F));
  forEachVectorOf<kPoints>(batches, [&](const auto& lanes) CLOTH_INLINE {
    ContactBatch& batch = lanes.batch;
    const Vec last = lanes(batch.push) * splat(scale);
    const Vec lasted = hn::Min(hn::Min(last, lanes(batch.lastPush) * splat(scale)),
                               splat(kMostCarriedPush) / lanes(batch.perReach));
    lanes.set(batch.lastPush, last);
    const Vec push = hn::NegMulAdd(lasted, fade, lasted);
    const Vec3 drag = where(push > zero(), lanes(batch.drag) * splat(scale));
    lanes.set(batch.push, push);
    lanes.set(batch.drag, drag);
    if (!hn::AllTrue(Tag(), push == zero()))
      lanes.spread(addScaled(drag, lanes(batch.normal), push), pass.paths);
  });
}

float relaxContacts(std::span<ContactBatch> batches, const ContactPass& pass) {
  return pass.ofPoints ? relaxAll<1>(batches, pass) : relaxAll<4>(batches, pass);
}

void carryContacts(std::span<ContactBatch> batches, const ContactPass& pass, float scale) {
  pass.ofPoints ? carryAll<1>(batches, pass, scale) : carryAll<4>(batches, pass, scale);
}

void listEasedPoints(std::span<const ContactBatch> batches, const ContactPass& pass,
                     std::vector<Easing>& easings) {
  constexpr float kRounding = 1e-4F;  // in reaches
  forEachVectorOf<1>(batches, [&](const auto& lanes) CLOTH_INLINE {
    const ContactBatch& batch = lanes.batch;
    const Vec needed = hn::Min(lanes(batch.needed), lanes(batch.push));
    const Mask eases = needed * lanes(batch.perReach) > splat(kRounding);
    if (HWY_LIKELY(hn::AllFalse(Tag(), eases))) return;
    const Vec along = hn::Max(dot(lanes.relativeMotion(pass), lanes(batch.normal)), zero());
    std::array<Float4, kLanes> moves;
    storeRecords(lanes(batch.normal) * hn::Min(needed, along), zero(), moves.data());
    forEachLane(eases, [&](int lane) {
      easings.push_back({batch.particles[lanes.first + lane][0], moves[lane]});
    });
  });
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(relaxContacts);
HWY_EXPORT(carryContacts);
HWY_EXPORT(listEasedPoints);

float relaxBatches(std::span<ContactBatch> batches, const ContactPass& pass) {
  return HWY_DYNAMIC_DISPATCH(relaxContacts)(batches, pass);
}

void carryBatches(std::span<ContactBatch> batches, const ContactPass& pass, float scale) {
  HWY_DYNAMIC_DISPATCH(carryContacts)(batches, pass, scale);
}

void findEasings(std::span<const ContactBatch> batches, const ContactPass& pass,
                 std::vector<Easing>& easings) {
  HWY_DYNAMIC_DISPATCH(listEasedPoints)(batches, pass, easings);
}

}  // namespace cloth
#endif
