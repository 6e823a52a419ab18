// A taut link resists sideways motion with a stiffness of tension over length, far too much for a plain
// force; so every tension is applied implicitly, through a Laplacian with those weights.
#if defined(CLOTH_SPREAD_INL_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef CLOTH_SPREAD_INL_HPP
#undef CLOTH_SPREAD_INL_HPP
#else
#define CLOTH_SPREAD_INL_HPP
#endif

#include "physics/model/simd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

/// A particle's move is `own + follows *` that of its next neighbour.
struct Spread {
  Vec3 own;
  Vec follows;
};

/// Gaussian elimination of (1 + h² W Laplacian) move = push, a particle at a time.
struct Spreader {
  Vec free;
  Vec3 own;
  Vec loadBehind;

  /// `reach` is h²/m; `loadAhead` is that of the link to the next particle.
  HWY_INLINE Spread eliminate(Vec3 push, Vec reach, Vec loadAhead) {
    const Vec behind = reach * std::exchange(loadBehind, loadAhead);
    const Vec ahead = reach * loadAhead;
    // Keeping 1 - follows, rather than follows, leaves no difference that could cancel.
    const Vec inverse = reciprocal(hn::MulAdd(behind, free, ahead + splat(1)));
    free = hn::MulAdd(behind, free, splat(1)) * inverse;
    own = addScaled(push, own, behind) * inverse;
    return {own, ahead * inverse};
  }
};

/// Its back substitution.
struct Follower {
  Vec3 move;

  HWY_INLINE Vec3 follow(const Spread& spread) { return move = addScaled(spread.own, move, spread.follows); }
};

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
