// Contact as the integrators see it: they propose a substep's motion, and contact corrects it.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "core/field.hpp"
#include "physics/model/grid.hpp"
#include "scene/obstacle_pose.hpp"
#include "scene/scene.hpp"

namespace cloth {

/// The cloth, in the solver's padded arrays. Slots whose links do not exist hold finite numbers.
struct ContactCloth {
  std::span<const Grid> grids;  ///< one for each sheet of the scene
  std::span<const Links> links;
  std::uint64_t topology = 0;  ///< equal values mean equal grids and links
  const Field& inverseMass;    ///< 0 for pins, which contact never moves
  glm::dvec3 origin{0};        ///< positions are relative to it, which keeps floats precise far from zero
  const Field3& position;      ///< at the start of the step or substep
};

/// One substep of `seconds`, which spans the fractions `begin` to `end` of the step.
struct ContactSubstep {
  float seconds = 0;
  double begin = 0;
  double end = 1;
  Field3& displacement;  ///< over the substep
  Field3& velocity;      ///< at its end
};

/// Holds scratch alone: what it does in a step depends on nothing but that step's arguments, so that a
/// restored checkpoint repeats the same bits.
class Contact {
 public:
  Contact();
  ~Contact();

  /// Prepares a step in which the obstacles go from `from` to their poses one `Time` older. `scene` and
  /// `from` outlive the step. Returns false if nothing can touch, and resolve is then not called.
  bool beginStep(const Scene& scene, std::span<const ObstaclePose> from, const ContactCloth& cloth);

  /// Corrects the displacement and the velocity, so that nothing passes through anything.
  void resolve(const ContactCloth& cloth, const ContactSubstep& substep);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace cloth
