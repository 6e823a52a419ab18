#include "physics/forces/forces.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/forces/force_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/forces/airflow-inl.hpp"
#include "physics/forces/element_forces-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

/// The change in ElasticLaw's forces per change in `velocity`, with stiffnesses already scaled by the step.
struct ResponseLaw : ElasticLaw {
  static HWY_INLINE Vec3 spring(const MeasuredSpan& link, Vec stiffness, Vec damping, Vec rest, Mask exists) {
    const Vec taut = hn::Max(link.distance - rest, zero()) * link.distance * link.inverseSquare;
    const Vec sideways = where(exists, stiffness * taut);
    const Vec lengthways = (stiffness + damping - sideways) * link.rateAlong * link.inverseSquare;
    return addScaled(link.span.rate * sideways, link.span.value, where(exists, lengthways));
  }
  static HWY_INLINE Vec3 moment(Span curvature, Vec stiffness, float /*dampingTime*/) {
    return curvature.rate * stiffness;
  }
  static HWY_INLINE Vec shearStress(std::ptrdiff_t /*slot*/, Vec /*cosine*/, Vec cosineRate, Vec stiffness,
                                    Vec /*dampingTime*/) {
    return stiffness * cosineRate;
  }
};

Elasticity scaledByStep(Elasticity elasticity, float h) {
  for (SpringModel& spring : elasticity.springs) {
    spring.stiffness *= h * h;
    spring.damping *= h;
  }
  for (float* stiffness :
       {&elasticity.bend[kAxisU], &elasticity.bend[kAxisV], &elasticity.twist, &elasticity.shear}) {
    *stiffness *= h * (h + elasticity.dampingTime);
  }
  return elasticity;
}

HWY_INLINE Vec3 normalAt(const ForceContext& context, const SheetModel& sheet, Reader position,
                         std::ptrdiff_t slot) {
  return sheet.mesh ? reader(context.meshLoads.normal)[slot] * splat(4)
                    : rawNormal(position, context.links.data(), slot, sheet.grid.stride);
}

/// Calls body(v, forces) for each row, with its internal forces by u.
template <typename Law, typename Body>
HWY_INLINE void forEachRowOfForces(const ForceContext& context, const Law& law, const Elasticity& elasticity,
                                   const Block& rows, const Body& body) {
  const SheetModel& sheet = context.model.sheets[rows.sheet];
  std::optional<ElementForces<Law>> ofGrid;
  if (!sheet.mesh) ofGrid.emplace(law, context.model, sheet, elasticity, rows.begin);
  const Writer ofMeshes = writer(context.meshLoads.force);
  for (int v = rows.begin; v < rows.end; ++v)
    body(v, ofGrid ? ofGrid->row(v) : Writer{ofMeshes.first + sheet.grid.at(0, v), ofMeshes.gap});
}

/// Turns the internal forces on row v into accelerations, in place.
void accelerateRow(const ForceContext& context, Phase phase, int sheetIndex, int v, float maxAirRate,
                   Writer row) {
  const SheetModel& sheet = context.model.sheets[sheetIndex];
  const Surroundings& surroundings = context.surroundings;
  const Reader position = reader(phase.position);
  const Reader velocity = reader(phase.velocity);
  const float* inverseMass = context.model.inverseMass.data();
  const float pressure = surroundings.pressures[sheetIndex];
  const Vec3 gravity = splat(surroundings.gravity);
  const Vec viscosity = splat(surroundings.viscosity);
  const bool needsNormals = surroundings.needsNormals(sheetIndex);
  const bool hasAir = surroundings.air > 0;

  forEachVector({0, v, v + 1}, sheet.grid, [&](std::ptrdiff_t slot, int u, int /*v*/) CLOTH_INLINE {
    const Vec w = load(inverseMass + slot);
    const Vec3 speed = velocity[slot];
    Vec3 acceleration = addScaled(subScaled(gravity, speed, viscosity), row[u], w);
    if (needsNormals) {
      const Vec3 normal = normalAt(context, sheet, position, slot);
      if (pressure != 0) acceleration = addScaled(acceleration, normal, w * splat(pressure / 4));
      acceleration = acceleration + classicAcceleration(surroundings, normal, speed, slot, w);
      if (hasAir) {
        const Airflow flow =
            airflow(normal, speed - windAt(surroundings, slot), airPerMass(surroundings, sheet, u, v, w));
        acceleration = subScaled(acceleration, flow.normal,
                                 hn::Min(flow.pressureRate, splat(maxAirRate)) * flow.through);
        acceleration = subScaled(acceleration, flow.along, hn::Min(flow.frictionRate, splat(maxAirRate)));
      }
    }
    row.set(u, where(w > zero(), acceleration));
  });
}

void updateRow(const Update& update, Reader rate, std::ptrdiff_t row, int count) {
  const Writer to = writer(*update.to);
  const Vec scale = splat(update.scale);
  if (update.base == nullptr) {
    for (int u = 0; u < count; u += kLanes) to.set(row + u, rate[u] * scale);
  } else {
    const Reader base = reader(*update.base);
    for (int u = 0; u < count; u += kLanes) to.set(row + u, addScaled(base[row + u], rate[u], scale));
  }
}

}  // namespace

void forcesOfRows(const ForceContext& context, Phase phase, float maxAirRate, std::span<const Update> updates,
                  const Block& rows) {
  const SheetModel& sheet = context.model.sheets[rows.sheet];
  const Reader velocity = reader(phase.velocity);
  const ElasticLaw law{reader(phase.position), velocity};
  forEachRowOfForces(context, law, sheet.elasticity, rows, [&](int v, Writer accelerations) CLOTH_INLINE {
    accelerateRow(context, phase, rows.sheet, v, maxAirRate, accelerations);
    const std::ptrdiff_t row = sheet.grid.at(0, v);
    for (const Update& update : updates) {
      const Reader rate = update.rate == Update::kVelocity ? Reader{velocity.first + row, velocity.gap}
                                                           : Reader{accelerations.first, accelerations.gap};
      updateRow(update, rate, row, sheet.grid.sizeU);
    }
  });
}

void responseOfRows(const ForceContext& context, Phase phase, float h, const Field3& change, Field3& response,
                    const Block& rows) {
  const Model& model = context.model;
  const Surroundings& surroundings = context.surroundings;
  const SheetModel& sheet = model.sheets[rows.sheet];
  const Elasticity elasticity = scaledByStep(sheet.elasticity, h);
  const Reader position = reader(phase.position);
  const ResponseLaw law{{position, reader(change)}};
  const bool isResisted = surroundings.dragRate > 0 || surroundings.air > 0;
  forEachRowOfForces(context, law, elasticity, rows, [&](int v, Writer internal) CLOTH_INLINE {
    forEachVector({0, v, v + 1}, sheet.grid, [&](std::ptrdiff_t slot, int u, int /*v*/) CLOTH_INLINE {
      const Vec w = load(&model.inverseMass[slot]);
      const Vec3 own = reader(change)[slot];
      Vec3 result = subScaled(own * splat(1 + h * surroundings.viscosity), internal[u], w);
      if (isResisted) {
        const Vec3 relative = reader(phase.velocity)[slot] - windAt(surroundings, slot);
        const Airflow flow = airflow(normalAt(context, sheet, position, slot), relative,
                                     airPerMass(surroundings, sheet, u, v, w));
        // The air's forces go with the square of the speed, so they change at twice their rate.
        const Vec normalRate = hn::MulAdd(flow.pressureRate, splat(2 * h), splat(h * surroundings.dragRate));
        result = addScaled(result, flow.normal, normalRate * dot(own, flow.normal));
        result = addScaled(result, own, flow.frictionRate * splat(2 * h));
      }
      writer(response).set(slot, where(w > zero(), result));
    });
  });
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(forcesOfRows);
HWY_EXPORT(responseOfRows);

void evaluateForces(const ForceContext& context, Phase phase, float maxAirRate,
                    std::span<const Update> updates) {
  findMeshForces(context.model, phase.position, phase.velocity, context.meshLoads);
  context.model.forEachBand([&](const Block& rows, const SheetModel& /*sheet*/) {
    HWY_DYNAMIC_DISPATCH(forcesOfRows)(context, phase, maxAirRate, updates, rows);
  });
}

void evaluateResponse(const ForceContext& context, Phase phase, float h, const Field3& change,
                      Field3& response) {
  findMeshResponse(context.model, phase.position, h, change, context.meshLoads);
  context.model.forEachBand([&](const Block& rows, const SheetModel& /*sheet*/) {
    HWY_DYNAMIC_DISPATCH(responseOfRows)(context, phase, h, change, response, rows);
  });
}

}  // namespace cloth
#endif
