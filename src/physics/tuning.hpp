#pragma once
#include "physics/constants.hpp"
namespace cloth {
// Meshes: the model.

/// m/s. Real cloth buckles under compression, in wrinkles that are finer than a mesh. So triangles resist it
/// only so much that a push travels at this speed. Stiffer ones lock, and fold along their edges alone.
inline constexpr double kCompressionWaveSpeed = 20;
/// `Bend` over the squared spacing. Stiff sheets bear this much more before they buckle.
inline constexpr double kCompressionOfBend = 500;
/// A factor from a triangle's own stiffness in bending to that of the fastest vibration that it takes part in.
inline constexpr double kHingeOverlap = 4;
/// Share of the area. The substeps suit so much of a mesh, and the rest, its slivers, is softened to suit them.
inline constexpr double kSoundShare = 0.97;
/// Share of its area at rest. A triangle that is crushed further loses its grip on its hinges, which would
/// otherwise grow without bound.
inline constexpr float kCrushedArea = 0.7F;
/// Share of the way to balance that the angle at a hinge shifts in one sweep. At 1, it would swing for ever.
inline constexpr float kHingeRelaxation = 0.8F;
/// Sweeps in which the classic integrators find that balance, to within a percent.
inline constexpr int kHingeSweeps = 16;

// Seams.

/// Seconds in which a seam is drawn shut.
inline constexpr double kSewingSeconds = 1;
/// Share of that time, in which the edges of a flat sheet that is sewn to itself are also lifted. Pulled
/// within its plane, it would crumple instead of rolling up.
inline constexpr double kLiftingShare = 0.4;
/// Spacings. A stitch moves no further at once, so that one that cannot close flings nothing.
inline constexpr float kLongestPull = 0.5F;

// `fast` on meshes. A rate is in passes, or substeps, per 1/60 s.

/// Share of its stress that a triangle starts the next pass with. From a half on, long waves grow.
inline constexpr float kCarriedStress = 0.45F;
/// A factor on how far a woven triangle's shear is tied to its yarns. With less, slivers on the bias overshoot.
inline constexpr double kShearCoupling = 5.7;
/// Shares of a substep. Bending acts where the cloth will be by then, and all beyond a half damps it.
inline constexpr double kLeastBendingLookAhead = 0.6;
inline constexpr double kMostBendingLookAhead = 2;
/// Triangles that one thread solves at a time. Their particles stay in its first cache.
inline constexpr int kTrianglesOfSlab = 1024;
/// Passes in a substep: with `Substeps` given, at most where anything can touch, and at most otherwise.
inline constexpr int kFixedPasses = 8;
inline constexpr int kPassesInContact = 4;
inline constexpr int kMostPassesOfSubstep = 20;
/// Passes that cost as much as all else in a substep.
inline constexpr double kPassesLikeSubstep = 3;
/// Particles times the lowest rate of passes, and that rate's range.
inline constexpr double kLowestPassWork = 160'000;
inline constexpr double kLeastLowestPasses = 32;
inline constexpr double kMostLowestPasses = 512;
/// The highest rate of passes.
inline constexpr double kHighestPasses = 512;
/// The lowest rate of substeps, and the highest that bending gets unless the sheet is a drape.
inline constexpr double kLowestMeshRate = 3;
inline constexpr double kHighestBendingRate = 16;
inline constexpr double kHighestMeshDrapeRate = 1024;
/// Strain. Triangles may stretch this much more than their stress accounts for; with a `Limit`, a share of
/// that, but no less than the third.
inline constexpr double kMeshStretchTolerance = 0.01;
inline constexpr double kToleranceOfLimit = 0.25;
inline constexpr double kLeastStretchTolerance = 0.0025;
}
