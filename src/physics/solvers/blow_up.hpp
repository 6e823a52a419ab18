// Tells a blow-up while the cloth still shows what went wrong. Stretch alone proves nothing, as soft or
// hard-pulled cloth has plenty. What marks a blow-up is energy that keeps growing with nothing to supply it.
#pragma once

#include <optional>

#include "physics/model/field_math.hpp"

namespace cloth {

class BlowUpCheck {
 public:
  /// At the start of a step, with the pins on their way.
  BlowUpCheck(const Scene& scene, const Model& model, const State& state);

  /// At its end, with the obstacles still where they started.
  bool blewUp(const Extent& extent, State& state) const;

 private:
  /// What acts on the cloth from outside in this step, at most.
  struct Drive {
    double speed = 0;  ///< of pins, obstacles and the air
    double acceleration = 0;
  };

  Drive drive(const State& state) const;
  bool hasBurst(const Extent& extent, const State& state) const;
  double unexplainedGrowth(const State& state) const;

  const Scene& scene_;
  const Model& model_;
  LinkExtremes start_;
  std::optional<double> startEnergy_;  ///< for each unit of mass; measured only if the cloth is suspect
};

}  // namespace cloth
