// The stages of a substep of `fast` on grids. Each adds to the substep's displacement.
#pragma once

#include "physics/constants.hpp"
#include "physics/forces/surroundings.hpp"
#include "physics/solvers/yarn/column_schedule.hpp"
#include "physics/solvers/yarn/yarn_memory.hpp"

namespace cloth {

/// How a sheet's stiffness is shared out among the stages, for one length of substep.
struct SheetPlan {
  Elasticity explicitPart;    ///< what is weak enough to act as an explicit force, with damping per substep
  bool solvesHinges = false;  ///< its bending is too stiff for that
  float twistResponse = 0;    ///< if its twist is too: h² times its stiffness, the damper's included
  float shearResponse = 0;    ///< likewise, and raised to make room for the explicit forces
  float shearDamping = 0;     ///< in substeps
  float allowedRatio = 1;     ///< of a link's length to its rest length, if the sheet has a `Limit`

  bool solvesTwist() const { return twistResponse > 0; }
};

/// Of the stiffness that a spring and its damper have together over a substep, the spring's share.
inline float springShareOf(const SheetModel& sheet, float h) {
  return h / (h + sheet.elasticity.dampingTime);
}

SheetPlan planSheet(const SheetModel& sheet, float h);

struct YarnSubstep {
  const Model& model;
  const Surroundings& surroundings;
  std::span<const SheetPlan> plans;
  float h;
  State& state;
  YarnMemory& memory;
  Field3& displacement;
  Field3& scratch;      ///< each stage's own while it runs; zero in the padding
  Field& shearStress;   ///< of each cell
  Field3& twistMoment;  ///< likewise; empty until it is needed
  ColumnSchedule& schedule;
};

/// Sets the displacement to where the particles would coast, through the air.
void predict(const YarnSubstep& substep);
/// Finds the stress with which the cells resist shear.
void solveShear(const YarnSubstep& substep);
/// Applies that stress, and the explicit elements.
void applyExplicitForces(const YarnSubstep& substep);
/// Backward Euler on the hinges of each yarn along `axis`.
void solveBending(const YarnSubstep& substep, int axis);
/// The same on the twist of the cells.
void solveTwist(const YarnSubstep& substep);
/// Applies gravity, and most of the last substep's tension.
void carryTension(const YarnSubstep& substep);
/// Finds the tension that gives each link along `axis` its right length, a whole yarn at once.
void solveYarns(const YarnSubstep& substep, int axis);
/// Sets the velocity to that of the displacement.
void deriveVelocity(const YarnSubstep& substep);

}  // namespace cloth
