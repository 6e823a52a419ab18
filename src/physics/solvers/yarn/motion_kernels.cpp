// From velocity to displacement at the start of a substep, and back at its end.
#include "physics/solvers/yarn/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/solvers/yarn/motion_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/forces/airflow-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

void predictRows(const YarnSubstep& substep, const Block& rows, const SheetModel& sheet) {
  const Surroundings& surroundings = substep.surroundings;
  const Reader position = reader(substep.state.position);
  const Reader velocity = reader(substep.state.velocity);
  const Writer displacement = writer(substep.displacement);
  const float* inverseMass = substep.model.inverseMass.data();
  const Links* links = substep.state.links.data();
  const int stride = sheet.grid.stride;
  const Vec h = splat(substep.h);
  const Vec kept = splat(1 / (1 + surroundings.viscosity * substep.h));
  const Vec3 fall = splat(surroundings.gravity * substep.h);
  const bool hasAir = surroundings.air > 0;
  const bool windPushes = surroundings.windy && !hasAir;
  const bool hasClassicForces = windPushes || surroundings.dragRate > 0;

  forEachVector(rows, sheet.grid, [&](std::ptrdiff_t slot, int u, int v) CLOTH_INLINE {
    const Vec w = load(inverseMass + slot);
    Vec3 speed = velocity[slot] * kept;
    if (hasAir || hasClassicForces) {
      const Vec3 normal = rawNormal(position, links, slot, stride);
      if (hasClassicForces)
        speed = addScaled(speed, classicAcceleration(surroundings, normal, speed, slot, w), h);
      if (hasAir) {
        const Airflow flow =
            airflow(normal, speed - windAt(surroundings, slot), airPerMass(surroundings, sheet, u, v, w));
        speed = slowedByAir(speed, flow, fall, h);
      }
    }
    displacement.set(slot, choose(w > zero(), speed, velocity[slot]) * h);
  });
}

void velocityOfRows(const YarnSubstep& substep, const Block& rows, const SheetModel& sheet) {
  const Reader displacement = reader(substep.displacement);
  const Writer velocity = writer(substep.state.velocity);
  const Vec perSecond = splat(1 / substep.h);
  forEachVector(rows, sheet.grid, [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE {
    velocity.set(slot, displacement[slot] * perSecond);
  });
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(predictRows);
HWY_EXPORT(velocityOfRows);

void predict(const YarnSubstep& substep) {
  substep.model.forEachBlock(kAxisU, [&](const Block& rows, const SheetModel& sheet) {
    HWY_DYNAMIC_DISPATCH(predictRows)(substep, rows, sheet);
  });
}

void deriveVelocity(const YarnSubstep& substep) {
  substep.model.forEachBlock(kAxisU, [&](const Block& rows, const SheetModel& sheet) {
    HWY_DYNAMIC_DISPATCH(velocityOfRows)(substep, rows, sheet);
  });
}

}  // namespace cloth
#endif
