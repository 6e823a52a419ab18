// `Substeps auto` for meshes. Their stretch needs passes, of which a substep has several; their bending,
// their pressure and their contact need substeps.
#pragma once

#include "physics/solvers/step.hpp"

namespace cloth {

class PassRate {
 public:
  /// Comes first in each step, as edits may have changed the range.
  void keepInRange(const Step& step);
  /// No fewer than `least`.
  int substepsFor(const Step& step, int least) const;

  int passesIn(double seconds) const;
  /// Once in each substep of `seconds`. The `error` of passes of `passSeconds` is in multiples of what is
  /// acceptable.
  void adapt(double error, double passSeconds, double seconds);

  std::size_t bytes() const { return sizeof(*this); }

 private:
  // In passes per 1/60 s.
  double rate_ = 0;
  double lowest_ = 0;
};

}  // namespace cloth
