// `Substeps auto`: a rate that rises quickly with the solver's error, and sinks slowly.
#pragma once

#include <algorithm>

#include "physics/model/model.hpp"
#include "physics/solvers/substep_error.hpp"

namespace cloth {

class SubstepRate {
 public:
  /// Comes first in each step, as edits may have changed the range.
  void keepInRange(const Model& model);
  int substepsIn(double seconds) const;
  void adapt(SubstepError error);

  std::size_t bytes() const { return sizeof(*this); }

 private:
  double rate() const { return std::max(forStrain_, forDrape_); }

  // In substeps per 1/60 s.
  double forStrain_ = 0;
  double forDrape_ = 0;
  double lowest_ = 0;
  double highestForDrape_ = 0;
};

}  // namespace cloth
