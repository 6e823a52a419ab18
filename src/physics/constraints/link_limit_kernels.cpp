#include <algorithm>
#include <cmath>

#include "physics/constraints/link_limit.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/constraints/link_limit_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/model/yarns-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

/// Where each lane's pin is headed. Neighbours mostly share one, which saves a slow gather.
class PinPlaces {
 public:
  HWY_INLINE PinPlaces(const State& state, float h, const std::int32_t* pins)
      : state_(state), h_(h), pins_(pins), slots_(hn::Set(IntTag(), -1)), places_(zero3()) {}

  HWY_INLINE Vec3 at(std::ptrdiff_t slot) {
    const auto slots = hn::LoadU(IntTag(), pins_ + slot);
    if (HWY_UNLIKELY(!hn::AllTrue(IntTag(), slots == slots_))) {
      const auto place = [&](int axis) CLOTH_INLINE {
        return hn::MulAdd(hn::GatherIndex(Tag(), state_.velocity.component(axis), slots), splat(h_),
                          hn::GatherIndex(Tag(), state_.position.component(axis), slots));
      };
      slots_ = slots;
      places_ = {place(0), place(1), place(2)};
    }
    return places_;
  }

 private:
  const State& state_;
  float h_;
  const std::int32_t* pins_;
  hn::Vec<IntTag> slots_;
  Vec3 places_;
};

struct YarnParticle {
  Vec3 position;
  Vec inverseMass;
  Vec linked;  ///< to the next one: 1 or 0
};

struct ShiftedParticle {
  YarnParticle particle;
  Vec3 shift;
};

HWY_INLINE void shortenLink(ShiftedParticle& a, ShiftedParticle& b, Vec longest) {
  const Vec3 link = (b.particle.position - a.particle.position) + (b.shift - a.shift);
  const Vec distance = length(link);
  const Vec weights = a.particle.inverseMass + b.particle.inverseMass;
  const Vec excess = hn::Max(distance - longest, zero()) * a.particle.linked;
  const Vec pull = where(weights > zero(), excess / (distance * weights));
  a.shift = addScaled(a.shift, link, pull * a.particle.inverseMass);
  b.shift = subScaled(b.shift, link, pull * b.particle.inverseMass);
}

/// Gauss-Seidel along the yarns, there and back.
template <int kAxis>
void shortenYarns(const YarnBundle<kAxis>& yarns, const Model& model, const State& state, Vec longest,
                  Field3& displacement) {
  const Predicted predicted{reader(state.position), reader(displacement)};
  const auto particles = yarns.template scratch<ShiftedParticle>();
  yarns.read(
      [&](std::ptrdiff_t slot, int) CLOTH_INLINE {
        return YarnParticle{predicted[slot], load(&model.inverseMass[slot]),
                            where(Flags(&model.elements[slot]).has(kNearU + kAxis), splat(1))};
      },
      [&](int i, const YarnParticle& particle) CLOTH_INLINE {
        particles[i] = {particle, zero3()};
        if (i > 0) shortenLink(particles[i - 1], particles[i], longest);
      });
  yarns.template write<kBackward>(
      [&](int i) CLOTH_INLINE {
        if (i > 0) shortenLink(particles[i - 1], particles[i], longest);
        return particles[i].shift;
      },
      [&](std::ptrdiff_t slot, int, const Vec3& shift)
          CLOTH_INLINE { writer(displacement).add(slot, shift); });
}

}  // namespace

// A pin's displacement is taken from its velocity: the thread that owns its row may be rewriting the real
// one.
void tetherRows(const Block& rows, const SheetModel& sheet, const State& state, Tethers& tethers,
                float allowedRatio, float h, Field3& displacement) {
  static_assert(Tethers::kPerParticle == 2);
  const Reader positions = reader(state.position);
  const Writer moved = writer(displacement);
  const Vec slack = splat(allowedRatio);
  PinPlaces nearest(state, h, tethers.pin[0].data());
  PinPlaces second(state, h, tethers.pin[1].data());
  const float* toNearest = tethers.length[0].data();
  const float* toSecond = tethers.length[1].data();
  forEachVector(rows, sheet.grid, [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE {
    const Vec3 position = positions[slot];
    Vec3 move = moved[slot];
    const auto holdWithin = [&](Vec3 pin, Vec length, float* drawn) CLOTH_INLINE {
      const Vec3 fromPin = position - pin + move;
      const Vec allowed = length * slack;
      const Vec squared = square(fromPin);
      const Mask taut = squared > allowed * allowed;
      if (hn::AllFalse(Tag(), taut)) return store(zero(), drawn);
      const Vec share = where(taut, splat(1) - allowed / hn::Sqrt(squared));
      store(share, drawn);
      move = subScaled(move, fromPin, share);
      moved.set(slot, move);
    };
    holdWithin(second.at(slot), load(toSecond + slot), &tethers.drawn[1][slot]);
    holdWithin(nearest.at(slot), load(toNearest + slot), &tethers.drawn[0][slot]);
  });
}

float worstLinkOfRows(const Block& rows, const SheetModel& sheet, const State& state,
                      const Field3& displacement) {
  const Predicted predicted{reader(state.position), reader(displacement)};
  Vec worst = zero();
  for (const int axis : {kAxisU, kAxisV}) {
    const Side side = forwardSide(axis);
    const int next = sheet.grid.offset(side);
    const Vec scale = splat(1 / (sheet.spacing[axis] * sheet.spacing[axis]));
    forEachVector(rows, sheet.grid, [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE {
      worst = hn::Max(worst, where(Flags(&state.links[slot]).has(side),
                                   square(predicted.between(slot, slot + next)) * scale));
    });
  }
  return std::sqrt(maxOfLanes(worst));
}

void shortenBlock(int axis, const Block& block, const Model& model, const State& state,
                  Field3& displacement) {
  const SheetModel& sheet = model.sheets[block.sheet];
  const Vec longest = splat(sheet.spacing[axis] * (1 + sheet.limit));
  forEachBundle(axis, block, sheet.grid, [&](const auto& yarns) CLOTH_INLINE {
    shortenYarns(yarns, model, state, longest, displacement);
  });
}

void stopRows(const Block& rows, const Grid& grid, const Field3& proposed, const Field3& displacement,
              float h, Field3& velocity) {
  forEachVector(rows, grid, [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE {
    const Vec3 moved = reader(displacement)[slot];
    const Vec3 correction = moved - reader(proposed)[slot];
    const Vec3 speed = reader(velocity)[slot];
    const Vec missing = dot(moved * splat(1 / h) - speed, correction) / square(correction);
    writer(velocity).set(slot, addScaled(speed, correction, hn::Min(hn::Max(missing, zero()), splat(2 / h))));
  });
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(tetherRows);
HWY_EXPORT(worstLinkOfRows);
HWY_EXPORT(shortenBlock);
HWY_EXPORT(stopRows);

void pullTethers(const Model& model, const State& state, Tethers& tethers,
                 std::span<const float> allowedRatios, float h, Field3& displacement) {
  model.forEachBlock(kAxisU, [&](const Block& rows, const SheetModel& sheet) {
    const float ratio = allowedRatios[rows.sheet];
    if (sheet.limit > 0)
      HWY_DYNAMIC_DISPATCH(tetherRows)(rows, sheet, state, tethers, ratio, h, displacement);
  });
}

void shortenLinks(const Model& model, const State& state, Field3& displacement) {
  for (const int axis : {kAxisU, kAxisV}) {
    model.forEachBlock(axis, [&](const Block& block, const SheetModel& sheet) {
      if (sheet.limit > 0) HWY_DYNAMIC_DISPATCH(shortenBlock)(axis, block, model, state, displacement);
    });
  }
}

float worstLinkRatio(const Block& rows, const SheetModel& sheet, const State& state,
                     const Field3& displacement) {
  return HWY_DYNAMIC_DISPATCH(worstLinkOfRows)(rows, sheet, state, displacement);
}

void stopAlongCorrections(const Model& model, const Field3& proposed, const Field3& displacement, float h,
                          Field3& velocity) {
  model.forEach(model.allRows, [&](const Block& rows, const SheetModel& sheet) {
    HWY_DYNAMIC_DISPATCH(stopRows)(rows, sheet.grid, proposed, displacement, h, velocity);
  });
}

}  // namespace cloth
#endif
