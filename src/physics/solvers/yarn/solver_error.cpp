#include "physics/solvers/yarn/solver_error.hpp"

#include <algorithm>
#include <cmath>

namespace cloth {
namespace {

double densityOf(const SheetModel& sheet) { return sheet.innerMass / sheet.cellArea(); }

/// By virtual work, a sheet sinks by its shear stress times the error in shear, over its weight per area.
double pinnedShearTolerance(const SheetErrors& errors, const SheetModel& sheet, double gravity) {
  const double stress = sheet.elasticity.shear * errors.elasticShear;
  const double allowedWork = kSagTolerance * sheet.diameter * densityOf(sheet) * gravity;
  if (gravity == 0 || stress == 0) return kPinnedShearTolerance;
  return std::clamp(allowedWork / stress, kTautShearTolerance, kPinnedShearTolerance);
}

}  // namespace

double strainError(const SheetErrors& errors, const SheetModel& sheet, bool pinned, double gravity) {
  const double tolerance = pinned ? pinnedShearTolerance(errors, sheet, gravity) : kUnpinnedShearTolerance;
  // Cloth that shears much anyway hides more error.
  return std::max(errors.stretch / kStretchTolerance, errors.shear / (tolerance + errors.elasticShear));
}

double drapeError(const SheetErrors& errors, const SheetModel& sheet, const SheetPlan& plan, double h,
                  double gravity) {
  const double density = densityOf(sheet);
  const double bend = sheet.elasticity.twist * sheet.cellArea() / 2;  // the geometric mean of the two
  if (bend == 0 || gravity == 0) return 0;
  const double bendingLength = std::cbrt(bend / (density * gravity));
  const double size = std::max(sheet.diameter / kWidestDrape, errors.depth / kDeepestDrape) / bendingLength;
  const double weight = std::clamp((kDrapeFade - size) / (kDrapeFade - 1), 0.0, 1.0);

  // Backward Euler is soft to bends that are shorter than this.
  const double softLength =
      plan.solvesHinges ? std::pow(h * (h + sheet.elasticity.dampingTime) * bend / density, 0.25) : 0;
  const double ofBending = std::pow(softLength / (kDrapeBendingTolerance * sheet.diameter), 4);
  const double ofShear = errors.shear / (kDrapeShearTolerance + kDrapeShearShare * errors.elasticShear);
  const double atHighestRate = std::pow(h * 60 * kHighestDrapeShearRate, 2);
  return weight * std::max(ofBending, std::min(ofShear, atHighestRate));
}

}  // namespace cloth
