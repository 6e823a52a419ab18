// How the air meets the cloth.
#if defined(CLOTH_AIRFLOW_INL_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef CLOTH_AIRFLOW_INL_HPP
#undef CLOTH_AIRFLOW_INL_HPP
#else
#define CLOTH_AIRFLOW_INL_HPP
#endif

#include "physics/constants.hpp"
#include "physics/forces/surroundings.hpp"
#include "physics/model/simd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

/// Four times as long as the particle's area. A missing neighbour is replaced by the particle itself.
HWY_INLINE Vec3 rawNormal(Reader position, const Links* links, std::ptrdiff_t slot, int stride) {
  const Flags flags(links + slot);
  if (HWY_LIKELY(flags.allAre(Links::kWhole))) {
    return cross(position.between(slot - stride, slot + stride), position.between(slot - 1, slot + 1));
  }
  const Vec3 self = position[slot];
  const auto neighbour = [&](Side side, int offset)
                             CLOTH_INLINE { return choose(flags.has(side), position[slot + offset], self); };
  return cross(neighbour(Side::Up, stride) - neighbour(Side::Down, -stride),
               neighbour(Side::Right, 1) - neighbour(Side::Left, -1));
}

/// A particle's velocity through the air, and the rates (1/s) at which the air takes its two parts away.
struct Airflow {
  Vec3 normal;
  Vec through;  ///< the speed along the normal
  Vec3 along;   ///< the rest of the velocity
  Vec pressureRate;
  Vec frictionRate;
};

/// `airPerMass` is the air's density times the particle's area, over its mass.
HWY_INLINE Airflow airflow(Vec3 rawNormal, Vec3 relativeVelocity, Vec airPerMass) {
  const Vec3 normal = rawNormal * reciprocal(length(rawNormal));
  const Vec through = dot(relativeVelocity, normal);
  const Vec3 along = subScaled(relativeVelocity, normal, through);
  return {normal, through, along, airPerMass * splat(kPressureCoefficient / 2) * hn::Abs(through),
          airPerMass * splat(kSkinFrictionCoefficient / 2) * length(along)};
}

HWY_INLINE Vec airPerMass(const Surroundings& surroundings, const SheetModel& sheet, int u, int v,
                          Vec inverseMass) {
  if (sheet.mesh) return splat(surroundings.air * sheet.cellArea() / sheet.innerMass);
  const float rowAir = surroundings.air * sheet.cellArea() * sheet.share(kAxisV, v);
  return splat(rowAir) * load(sheet.sharesFrom(kAxisU, u)) * inverseMass;
}

HWY_INLINE Vec3 windAt(const Surroundings& surroundings, std::ptrdiff_t slot) {
  return surroundings.windy ? reader(surroundings.wind)[slot] : zero3();
}

/// The speed that is left after `h` seconds in the air, by backward Euler. `fall` is the speed that gravity
/// is still to add, so that the terminal speed is exact.
HWY_INLINE Vec3 slowedByAir(Vec3 speed, const Airflow& flow, Vec3 fall, Vec h) {
  const auto taken = [&](Vec rate) CLOTH_INLINE { return rate * h / hn::MulAdd(rate, h, splat(1)); };
  speed = subScaled(speed, flow.normal, (flow.through + dot(fall, flow.normal)) * taken(flow.pressureRate));
  return subScaled(speed, flow.along, taken(flow.frictionRate));
}

/// The classic drag and wind, which act along the normal alone.
HWY_INLINE Vec3 classicAcceleration(const Surroundings& surroundings, Vec3 rawNormal, Vec3 velocity,
                                    std::ptrdiff_t slot, Vec inverseMass) {
  Vec along = dot(velocity, rawNormal) * splat(-surroundings.dragRate);
  if (surroundings.windy && surroundings.air == 0)
    along = hn::MulAdd(dot(windAt(surroundings, slot), rawNormal), inverseMass, along);
  return rawNormal * (along / square(rawNormal));
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
