// A taut link resists sideways motion with a stiffness of tension over length, its force density, far too
// much for an explicit force; so every tension is applied implicitly, through a Laplacian with those weights.
#if defined(CLOTH_GEOMETRIC_STIFFNESS_INL_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef CLOTH_GEOMETRIC_STIFFNESS_INL_HPP
#undef CLOTH_GEOMETRIC_STIFFNESS_INL_HPP
#else
#define CLOTH_GEOMETRIC_STIFFNESS_INL_HPP
#endif

#include "physics/model/simd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

/// A particle's move is `own + follows *` that of its next neighbour.
struct EliminatedMove {
  Vec3 own;
  Vec follows;
};

/// Gaussian elimination of (1 + h² W Laplacian) move = push, a particle at a time.
struct MoveElimination {
  Vec free;
  Vec3 own;
  Vec densityBehind;

  /// `mobility` is h²/m; `densityAhead` is the force density of the link to the next particle.
  HWY_INLINE EliminatedMove eliminate(Vec3 push, Vec mobility, Vec densityAhead) {
    const Vec behind = mobility * std::exchange(densityBehind, densityAhead);
    const Vec ahead = mobility * densityAhead;
    // Keeping 1 - follows, rather than follows, leaves no difference that could cancel.
    const Vec inverse = reciprocal(hn::MulAdd(behind, free, ahead + splat(1)));
    free = hn::MulAdd(behind, free, splat(1)) * inverse;
    own = addScaled(push, own, behind) * inverse;
    return {own, ahead * inverse};
  }
};

/// Its back substitution.
struct MoveSubstitution {
  Vec3 move;

  HWY_INLINE Vec3 substitute(const EliminatedMove& eliminated) {
    return move = addScaled(eliminated.own, move, eliminated.follows);
  }
};

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
