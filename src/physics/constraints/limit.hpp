// `Limit`: keeps a substep from stretching the cloth by more than a fraction.
#pragma once

#include "physics/constraints/tethers.hpp"

namespace cloth {

class Limiter {
 public:
  /// Tethers the particles to their pins, shortens the links and cells that are too long, and takes away the
  /// velocity that stretched them.
  void limit(const Model& model, const State& state, Field3& displacement, Field3& velocity, float h);

  /// For each sheet, the longest that a line may be over its rest length, as far as obstacles let it.
  static std::vector<float> ownRatios(const Model& model, const State& state);
  /// The same for this substep, and as far as the pins of grids let it too.
  std::span<const float> findRatios(const Model& model, const State& state, const Field3& displacement);
  /// After that, one pass for a solver that holds the links itself and derives the velocity afterwards.
  void limitAllButLinks(const Model& model, const State& state, Field3& displacement, float h);
  const Tethers& tethers() const { return tethers_; }

  /// After a step, lets the limit give way where obstacles force the cloth beyond it. Returns whether they,
  /// or the pins, now keep any sheet from meeting it.
  bool review(const Model& model, bool isInContact, State& state);

 private:
  void tether(const Model& model, const State& state, Field3& displacement, float h);

  Tethers tethers_;
  std::vector<float> ratios_;
  Field3 proposed_;
  Field3 noMotion_;
};

}  // namespace cloth
