// `Substeps auto`: a rate that rises quickly with the solver's error, and sinks slowly.
#pragma once

#include "physics/model/model.hpp"

namespace cloth {

class SubstepRate {
 public:
  /// Comes first in each step, as edits may have changed the range.
  void keepInRange(const Model& model);
  int substepsIn(double seconds) const;
  /// `error` is a multiple of what is acceptable.
  void adapt(double error);

  std::size_t bytes() const { return sizeof(*this); }

 private:
  double rate_ = 0;  ///< substeps per 1/60 s
  double lowest_ = 0;
};

}  // namespace cloth
