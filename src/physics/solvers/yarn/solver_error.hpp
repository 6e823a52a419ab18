// `fast` knows the strain that its forces account for. Whatever more the cloth shows is solver error.
#pragma once

#include <limits>
#include <vector>

#include "physics/solvers/yarn/stages.hpp"

namespace cloth {

/// Over some rows.
struct ErrorSums {
  /// Of the links' excess stretch, of the cells' excess shear, and of their elastic shear.
  glm::dvec3 squares{0};
  glm::dvec2 furthest{std::numeric_limits<float>::lowest()};  ///< along gravity, and against it
};

/// Root mean squares over a sheet.
struct SheetErrors {
  double stretch = 0;
  double shear = 0;
  double elasticShear = 0;  ///< that which its stress accounts for
  double depth = 0;         ///< from its highest particle to its lowest; not a mean
};

std::vector<SheetErrors> measureErrors(const Model& model, const State& state, const ElasticStrain& strain,
                                       glm::vec3 gravity);

/// The two parts of a SubstepError.
double strainError(const SheetErrors& errors, const SheetModel& sheet, bool pinned, double gravity);
double drapeError(const SheetErrors& errors, const SheetModel& sheet, const SheetPlan& plan, double h,
                  double gravity);

struct LinkId {
  int slot;
  int axis;
};

/// For each block of rows, the links that are outliers at the predicted position.
std::vector<std::vector<LinkId>> findOutliers(const YarnSubstep& substep);

}  // namespace cloth
