// `fast` knows the strain that its forces account for. Whatever more the cloth shows is solver error.
#pragma once

#include <vector>

#include "physics/solvers/yarn/stages.hpp"

namespace cloth {

/// The worst sheet's root-mean-square error, in stretch or in shear, as a multiple of what is acceptable.
double solverError(const Model& model, const State& state, const ElasticStrain& strain);

struct LinkId {
  int slot;
  int axis;
};

/// For each block of rows, the links that are outliers at the predicted position.
std::vector<std::vector<LinkId>> findOutliers(const YarnSubstep& substep);

}  // namespace cloth
