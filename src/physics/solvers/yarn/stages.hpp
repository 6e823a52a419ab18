// The stages of a substep of `fast`. Each adds to the substep's displacement.
#pragma once

#include "physics/forces/surroundings.hpp"
#include "physics/solvers/yarn/column_schedule.hpp"

namespace cloth {

/// The share of its tension that a link starts the next substep with. Carrying all of it makes cloth ring.
inline constexpr float kCarried = 0.9F;

/// How a sheet's stiffness is shared out among the stages, for one length of substep.
struct SheetPlan {
  Elasticity gentle;          ///< what is weak enough to act as a plain force, with damping per substep
  float shearDamping = 0;     ///< in substeps
  bool solvesHinges = false;  ///< its bending is too stiff for that
  float allowedRatio = 1;     ///< of a link's length to its rest length, if the sheet has a `Limit`
};

SheetPlan planSheet(const SheetModel& sheet, float h);

struct FastSubstep {
  const Model& model;
  const Surroundings& surroundings;
  std::span<const SheetPlan> plans;
  float h;
  State& state;
  Field3& displacement;
  Field3& spare;
  Field& shearStress;  ///< of each cell
  Relay& relay;
};

/// Sets the displacement to where the particles would coast, through the air.
void predict(const FastSubstep& substep);
/// Backward Euler on the hinges of each yarn along `axis`.
void solveBending(const FastSubstep& substep, int axis);
/// Finds the stress with which the cells resist shear.
void solveShear(const FastSubstep& substep);
/// Applies that stress, and the gentle elements.
void applyCellForces(const FastSubstep& substep);
/// Applies gravity, and most of the last substep's tension.
void carryTension(const FastSubstep& substep);
/// Finds the tension that gives each link along `axis` its right length, a whole yarn at once.
void solveYarns(const FastSubstep& substep, int axis);
/// Sets the velocity to that of the displacement.
void deriveVelocity(const FastSubstep& substep);

}  // namespace cloth
