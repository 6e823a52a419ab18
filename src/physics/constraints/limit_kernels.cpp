#include <algorithm>
#include <glm/geometric.hpp>

#include "physics/constants.hpp"
#include "physics/constraints/cell_limit.hpp"
#include "physics/constraints/limit.hpp"
#include "physics/model/mesh_edges.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/constraints/limit_kernels.cpp"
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

/// The longest link of the rows, over its rest length.
float worstLinkRatio(const Block& rows, const SheetModel& sheet, const State& state,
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

/// Along its correction, a particle is left with the speed at which it really moved.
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
HWY_EXPORT(worstLinkRatio);
HWY_EXPORT(shortenBlock);
HWY_EXPORT(stopRows);

namespace {

/// By sheet, the ratio to which obstacles have forced its limit; 0 while they have not.
struct ForcedRatios {
  std::vector<float> ratios;
  std::size_t bytes() const { return ratios.size() * sizeof(float); }
  void archive(Archive& archive) { archive(ratios); }
};

bool hasLimit(const Model& model) {
  return std::ranges::any_of(model.sheets, [](const SheetModel& sheet) { return sheet.limit > 0; });
}

/// A mesh's first rows stand for all of it.
float longestLinkRatio(const Block& rows, const SheetModel& sheet, const State& state,
                       const Field3& displacement) {
  if (!sheet.mesh) return HWY_DYNAMIC_DISPATCH(worstLinkRatio)(rows, sheet, state, displacement);
  return rows.begin == 0 ? worstEdgeRatio(*sheet.mesh, state.position, displacement) : 0;
}

/// The worst link's or cell's stretch, over that which its sheet allows.
float worstExcess(const Model& model, const State& state, std::span<const float> ratios,
                  const Field3& displacement) {
  return std::ranges::max(model.map(model.allRows, [&](const Block& rows, const SheetModel& sheet) {
    if (sheet.limit == 0) return 0.0F;
    const float worst = std::max(longestLinkRatio(rows, sheet, state, displacement),
                                 worstCellRatio(model, state, rows, displacement));
    return (worst - 1) / std::max(ratios[rows.sheet] - 1, sheet.limit);
  }));
}

}  // namespace

std::vector<float> Limiter::ownRatios(const Model& model, const State& state) {
  std::vector<float> ratios;
  ratios.reserve(model.sheets.size());
  for (const SheetModel& sheet : model.sheets) ratios.push_back(1 + sheet.limit);
  if (const auto* forced = state.memory.find<ForcedRatios>())
    std::ranges::transform(ratios, forced->ratios, ratios.begin(),
                           [](float a, float b) { return std::max(a, b); });
  return ratios;
}

// Pins that are further apart than the limit allows would make it fight itself, so it gives way.
std::span<const float> Limiter::findRatios(const Model& model, const State& state,
                                           const Field3& displacement) {
  ratios_ = ownRatios(model, state);
  if (state.pins.empty()) return ratios_;
  tethers_.update(model, state);
  for (std::size_t sheet = 0; sheet < model.sheets.size(); ++sheet) {
    for (const auto [from, to, length] : tethers_.pinPairs[sheet]) {
      const glm::vec3 apart =
          state.position[to] - state.position[from] + displacement[to] - displacement[from];
      ratios_[sheet] = std::max(ratios_[sheet], glm::length(apart) / length);
    }
  }
  return ratios_;
}

// Once forced, the limit stays a little short of the longest link, and so draws the cloth back as soon as it
// can.
bool Limiter::review(const Model& model, bool isInContact, State& state) {
  if (!hasLimit(model)) return false;
  noMotion_.fit(state.slots());
  findRatios(model, state, noMotion_);
  std::vector<float>& forced = state.memory.get<ForcedRatios>().ratios;
  forced.resize(model.sheets.size());
  std::vector<float> worst(model.sheets.size());
  if (isInContact) {
    const auto ofBlocks = model.map(model.allRows, [&](const Block& rows, const SheetModel& sheet) {
      return std::pair(rows.sheet, sheet.limit > 0 ? longestLinkRatio(rows, sheet, state, noMotion_) : 0);
    });
    for (const auto& [sheet, ratio] : ofBlocks) worst[sheet] = std::max(worst[sheet], ratio);
  }
  bool gaveWay = false;
  for (std::size_t sheet = 0; sheet < forced.size(); ++sheet) {
    const float wanted = 1 + model.sheets[sheet].limit;
    const bool isForced = forced[sheet] > wanted || worst[sheet] > kForcedExcess * ratios_[sheet];
    forced[sheet] = isForced ? worst[sheet] / kYieldedExcess : 0;
    gaveWay |= wanted > 1 && ratios_[sheet] > kYieldedExcess * wanted;
  }
  return gaveWay;
}

void Limiter::tether(const Model& model, const State& state, Field3& displacement, float h) {
  if (state.pins.empty()) return;
  for (Field& drawn : tethers_.drawn) drawn.resize(tethers_.length[0].size());
  model.forEachBlock(kAxisU, [&](const Block& rows, const SheetModel& sheet) {
    if (sheet.limit > 0)
      HWY_DYNAMIC_DISPATCH(tetherRows)(rows, sheet, state, tethers_, ratios_[rows.sheet], h, displacement);
  });
}

void Limiter::limitAllButLinks(const Model& model, const State& state, Field3& displacement, float h) {
  if (!hasLimit(model)) return;
  shortenCells(model, state, ratios_, displacement);
  tether(model, state, displacement, h);
}

void Limiter::limit(const Model& model, const State& state, Field3& displacement, Field3& velocity, float h) {
  if (!hasLimit(model)) return;
  proposed_ = displacement;
  findRatios(model, state, displacement);
  tether(model, state, displacement, h);
  for (int pass = 0; pass < kMostLimitPasses; ++pass) {
    // Were the first pass to wait for a margin, the cloth would creep up to it and be jerked back, for ever.
    if (!(worstExcess(model, state, ratios_, displacement) > (pass == 0 ? 1 : kLimitSlack))) break;
    shortenCells(model, state, ratios_, displacement);
    for (std::size_t index = 0; index < model.sheets.size(); ++index) {
      const SheetModel& sheet = model.sheets[index];
      if (sheet.mesh && sheet.limit > 0)
        shortenEdges(*sheet.mesh, model.inverseMass, state.position, ratios_[index], displacement);
    }
    for (const int axis : {kAxisU, kAxisV}) {
      model.forEachBlock(axis, [&](const Block& block, const SheetModel& sheet) {
        if (sheet.limit > 0) HWY_DYNAMIC_DISPATCH(shortenBlock)(axis, block, model, state, displacement);
      });
    }
  }
  model.forEach(model.allRows, [&](const Block& rows, const SheetModel& sheet) {
    HWY_DYNAMIC_DISPATCH(stopRows)(rows, sheet.grid, proposed_, displacement, h, velocity);
  });
}

}  // namespace cloth
#endif
