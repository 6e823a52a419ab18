// Collision as the integrators see it: they propose a substep's motion, and it corrects that.
#pragma once

#include <memory>

#include "geometry/bounds.hpp"
#include "physics/model/model.hpp"

namespace cloth {

struct ContactImpulses;

/// One substep of `seconds`, which spans the fractions `begin` to `end` of the step.
struct CollisionSubstep {
  float seconds = 0;
  double begin = 0;
  double end = 1;
  Field3& displacement;  ///< over the substep; the velocity at its end is the State's
};

/// Holds scratch alone. What lasts from step to step is in the State's memory, so that a restored checkpoint
/// repeats the same bits.
class Collision {
 public:
  Collision();
  ~Collision();

  /// Prepares a step in which the obstacles go to their poses one `Time` older. The arguments outlive the
  /// step. Returns false if nothing can touch, and the rest is then not called. It adds to
  /// `impulses`, unless that is null.
  bool beginStep(const Scene& scene, const Model& model, State& state, ContactImpulses* impulses = nullptr);

  /// Corrects the displacement and the velocity. When the step ends, nothing has passed through anything.
  void resolve(const CollisionSubstep& substep);

  /// Whether it has given up in this step, as too much cloth lies in one place. It is then fit only to be
  /// thrown away, and the step to be undone.
  bool isOvercrowded() const;

  /// The numbers of the obstacles that may come into a region in this step, until the next call.
  std::span<const int> obstaclesIn(const Bounds& region);
  /// Whether anything pushed on the cloth as the last step ended.
  bool hasContacts() const;
  /// Those at which it has just found cloth passing through cloth or an obstacle.
  std::span<const int> tangledSlots() const;

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace cloth
