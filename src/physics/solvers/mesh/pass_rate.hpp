// `Substeps auto` for meshes. Their stretch needs passes, of which a substep has several; their bending, their
// pressure and their contact need substeps.
#pragma once

#include "physics/solvers/step.hpp"

namespace cloth {

class PassRate {
 public:
  /// Comes first in each step, as edits may have changed the range.
  void keepInRange(const Model& model);
  /// No fewer than `least`.
  int substepsFor(const Step& step, int least) const;
  /// It is even, since passes go there and back.
  int passesIn(double seconds) const;
  /// `error` is in multiples of what is acceptable.
  void adapt(double error);

  std::size_t bytes() const { return sizeof(*this); }

 private:
  // In passes per 1/60 s.
  double rate_ = 0;
  double lowest_ = 0;
};

/// The share of a substep of `seconds` after which a mesh's bending acts.
double bendingLookAhead(const MeshModel& mesh, double seconds);

}  // namespace cloth
