// `fast` knows the strain that its forces account for. Whatever more the cloth shows is solver error.
#pragma once

#include <vector>

#include "physics/solvers/yarn/stages.hpp"

namespace cloth {

/// The worst sheet's root-mean-square error, in stretch or in shear, as a multiple of what is acceptable.
double solverError(const Model& model, const State& state);

/// A link is an outlier if it is too long by this share of its rest length.
inline constexpr float kOutlierError = 0.12F;

struct LinkId {
  int slot;
  int axis;
};

/// For each block of rows, the links that are outliers at the predicted position.
std::vector<std::vector<LinkId>> findOutliers(const FastSubstep& substep);

}  // namespace cloth
