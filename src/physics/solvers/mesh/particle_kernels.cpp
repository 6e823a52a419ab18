// What the mesh solver does to each particle by itself.
#include "physics/constants.hpp"
#include "physics/solvers/mesh/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/solvers/mesh/particle_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/forces/airflow-inl.hpp"
#include "physics/model/records-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

HWY_INLINE Vec3 loadRecords(const Records& records, std::ptrdiff_t slot) {
  return gatherRecords([&](int lane) CLOTH_INLINE { return records[slot + lane]; }).xyz;
}

/// That at the end of the last substep.
HWY_INLINE Vec3 presentVelocity(const MeshSubstep& substep, std::ptrdiff_t slot, Vec inverseMass) {
  return reader(substep.state.velocity)[slot] +
         where(inverseMass > zero(), reader(substep.memory.lead)[slot]);
}

/// From the base to the position, to the last bit.
HWY_INLINE Vec3 startOffset(const State& state, std::ptrdiff_t slot, Vec3 base) {
  return reader(state.position)[slot] - base + reader(state.roundoff)[slot];
}

}  // namespace

void placeBaseOfRows(const MeshSubstep& substep, const Block& rows) {
  MeshParticles& particles = substep.particles;
  const Vec h = splat(substep.passSeconds);
  const Vec lookAhead = splat((substep.seconds - substep.passSeconds) / 2);
  forEachVector(rows, substep.state.grids[rows.sheet], [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE {
    const Vec w = load(&substep.model.inverseMass[slot]);
    const Vec3 velocity = presentVelocity(substep, slot, w);
    const Vec3 base = addScaled(reader(substep.state.position)[slot], velocity, lookAhead);
    const Vec3 offset = startOffset(substep.state, slot, base);
    const Vec3 pull = where(w > zero(), reader(substep.memory.pull)[slot]);
    storeRecords(base, zero(), &particles.base[slot]);
    storeRecords(offset, w, &particles.offset[slot]);
    storeRecords(subScaled(offset, velocity, h), w, &particles.previous[slot]);
    storeRecords(subScaled(offset, pull, h * h), w, &particles.coasting[slot]);
    std::fill_n(&particles.load[slot], kLanes, Float4{});
    std::fill_n(&particles.normal[slot], kLanes, Float4{});
  });
}

// Bending that was spread over the passes would lag behind the cloth's fastest waves, and feed them. Pressure
// must be timed for their middle, or it would spin a balloon up or down.
void outerLoadsOfRows(const MeshSubstep& substep, const Block& rows) {
  const SheetModel& sheet = substep.model.sheets[rows.sheet];
  const Surroundings& surroundings = substep.surroundings;
  MeshParticles& particles = substep.particles;
  const Vec seconds = splat(substep.seconds);
  const Vec hSquared = splat(substep.passSeconds * substep.passSeconds);
  const Vec viscosity = splat(surroundings.viscosity / (1 + surroundings.viscosity * substep.seconds));
  const Vec pressure = splat(surroundings.pressures[rows.sheet] / 6);
  const bool needsNormals = surroundings.needsNormals(rows.sheet);
  const Vec3 gravity = splat(surroundings.gravity);
  forEachVector(rows, sheet.grid, [&](std::ptrdiff_t slot, int u, int v) CLOTH_INLINE {
    const Vec w = load(&substep.model.inverseMass[slot]);
    const Vec3 kick = loadRecords(particles.load, slot) * (w * seconds);
    storeRecords(subScaled(loadRecords(particles.previous, slot), kick, splat(substep.passSeconds)), w,
                 &particles.previous[slot]);
    const Vec3 velocity = addScaled(presentVelocity(substep, slot, w), kick,
                                    splat(0.5F - substep.passSeconds / substep.seconds / 2));
    Vec3 acceleration = subScaled(gravity, velocity, viscosity);
    if (needsNormals) {
      const Vec3 normal = loadRecords(particles.normal, slot);
      acceleration = addScaled(acceleration, normal, w * pressure) +
                     classicAcceleration(surroundings, normal, velocity, slot, w);
      if (surroundings.air > 0) {
        const Airflow flow =
            airflow(normal, velocity - windAt(surroundings, slot), airPerMass(surroundings, sheet, u, v, w));
        acceleration = addScaled(acceleration, slowedByAir(zero3(), flow, gravity * seconds, seconds),
                                 reciprocal(seconds));
      }
    }
    storeRecords(where(w > zero(), acceleration * hSquared), zero(), &particles.load[slot]);
  });
}

// The inverse masses are alike in all three records, and so pass through unchanged.
void coastRows(const MeshSubstep& substep, const Block& rows) {
  const Grid& grid = substep.state.grids[rows.sheet];
  const auto floatsOf = [&](Records& records) {
    return reinterpret_cast<float*>(&records[grid.at(0, rows.begin)]);
  };
  float* offsets = floatsOf(substep.particles.offset);
  float* previous = floatsOf(substep.particles.previous);
  float* coasting = floatsOf(substep.particles.coasting);
  const float* loads = floatsOf(substep.particles.load);
  for (int i = 0, end = 4 * grid.stride * (rows.end - rows.begin); i < end; i += kLanes) {
    const Vec now = load(offsets + i);
    const Vec next = now + (now - load(previous + i) + load(loads + i));
    store(hn::MulAdd(now - load(coasting + i), splat(kCarriedStress), next), offsets + i);
    store(now, previous + i);
    store(next, coasting + i);
  }
}

void motionOfRows(const MeshSubstep& substep, const Block& rows, Field3& displacement) {
  const MeshParticles& particles = substep.particles;
  const Vec perSubstep = splat(1 / substep.seconds);
  const Vec perPass = splat(1 / substep.passSeconds);
  forEachVector(rows, substep.state.grids[rows.sheet], [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE {
    const Mask isFree = load(&substep.model.inverseMass[slot]) > zero();
    const Vec3 offset = loadRecords(particles.offset, slot);
    const Vec3 moved = offset - startOffset(substep.state, slot, loadRecords(particles.base, slot));
    const Vec3 mean = choose(isFree, moved * perSubstep, reader(substep.state.velocity)[slot]);
    writer(displacement).set(slot, mean * splat(substep.seconds));
    writer(substep.state.velocity).set(slot, mean);
    writer(substep.memory.lead)
        .set(slot, where(isFree, (offset - loadRecords(particles.previous, slot)) * perPass - mean));
    writer(substep.memory.pull)
        .set(slot, (offset - loadRecords(particles.coasting, slot)) * (perPass * perPass));
  });
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(placeBaseOfRows);
HWY_EXPORT(outerLoadsOfRows);
HWY_EXPORT(coastRows);
HWY_EXPORT(motionOfRows);

void placeBase(const MeshSubstep& substep) {
  substep.forEachBlock([&](const Block& rows) { HWY_DYNAMIC_DISPATCH(placeBaseOfRows)(substep, rows); });
}

void addOuterLoads(const MeshSubstep& substep) {
  substep.forEachBlock([&](const Block& rows) { HWY_DYNAMIC_DISPATCH(outerLoadsOfRows)(substep, rows); });
}

void coast(const MeshSubstep& substep) {
  substep.forEachBlock([&](const Block& rows) { HWY_DYNAMIC_DISPATCH(coastRows)(substep, rows); });
}

void collectMotion(const MeshSubstep& substep, Field3& displacement) {
  substep.forEachBlock([&](const Block& rows) {
    HWY_DYNAMIC_DISPATCH(motionOfRows)(substep, rows, displacement);
  });
}

}  // namespace cloth
#endif
