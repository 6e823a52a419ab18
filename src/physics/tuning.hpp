#pragma once
#include <cstdlib>
#include "physics/constants.hpp"
namespace cloth {
inline float envf(const char*n,float d){const char*v=getenv(n);return v?float(atof(v)):d;}
// Meshes: the model.

/// m/s. Real cloth buckles under compression, in wrinkles that are finer than a mesh. So triangles resist it
/// only so much that a push travels at this speed. Stiffer ones lock, and fold along their edges alone.
inline constexpr double kCompressionWaveSpeed = 20;
/// `Bend` over the squared spacing. Stiff sheets bear this much more before they buckle.
inline constexpr double kCompressionOfBend = 500;
/// Squared stretch less one, and a factor. Beyond this compression, which is more than a mesh needs in order
/// to bend, triangles are so much stiffer. Otherwise a heap of cloth would shrink instead of folding.
inline const double kCrushStrain = envf("CRUSH",-0.04F);
inline const double kCrushStiffening = envf("CS",25);
/// Share of Gershgorin's bound on the squared frequency of bending. Regular, jittered and real meshes turn
/// unstable below about 0.38.
inline const float kTrueShareOfBound = envf("GB",0.45F);
/// Share of a neighbour's mass. A lighter particle takes some of that, or contact would fling it.
inline constexpr float kLightestShare = 0.125F;
inline constexpr int kMassSweeps = 6;
/// Share of the area. The substeps suit so much of a mesh, and the rest, its slivers, is softened to suit them.
inline constexpr double kSoundShare = 0.97;
/// Share of its area at rest. A triangle that is crushed further loses its grip on its hinges, which would
/// otherwise grow without bound.
inline constexpr float kCrushedArea = 0.7F;
/// A factor on the stiffness that suits that share. The classic integrators soften nothing below it.
inline constexpr double kSliverFactor = 4;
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

inline const float kCarriedStress = envf("BETA",0.47F);
/// A factor on a triangle's mobility, so that it corrects only some of its error. With less, neighbours that
/// take turns feed each other's vibration.
inline const double kUnderRelaxation = envf("RELAX",1.1F);
/// A factor by which the rate of passes may stay above what is needed, so that it stands still at rest.
inline const double kPassSlack = envf("SLACK",1.12F);
/// A factor in 1/60 s. Beyond that it sinks so fast, as loads come and go with each swing.
inline const double kPassDecay = envf("DECAY",0.97F);
/// A factor on how far a woven triangle's shear is tied to its yarns. With less, slivers on the bias overshoot.
inline constexpr double kShearCoupling = 5.7;
/// Chords likewise.
inline constexpr int kChordsOfSlab = 2048;
/// Spacings. Each chord reaches for a length in this range, so that they stiffen long and short waves alike.
inline const double kShortestReach = envf("KMIN",6);
inline const double kLongestReach = envf("KMAX",20);
/// Corners of triangles for each chord, in cloth with no weave. A particle has about six.
inline const int kCornersOfChord = int(envf("CORN",3));
/// A sine. A chord that slants further from the yarns would stiffen their shear.
inline constexpr float kChordSlant = 0.04F;
/// Triangles that a chord may cross, which bounds the work on slivers.
inline constexpr int kMostTrianglesOfChord = 96;
/// Strain. A batch is relaxed once more in each pass for each time that its error would be this much.
inline const float kHotError = envf("HOT",0.04F);
inline const int kMostExtraSweeps = int(envf("SWEEPS",24));
/// A factor by which its error must fall before it is relaxed less. With none, cloth at rest would shiver.
inline const float kHotSlack = envf("HS",2);
/// Share of the batches, and a number on top, which bound that work.
inline const float kHotShare = envf("SHARE",0.25F);
inline constexpr int kFreeHotBatches = 32;
/// Radians a second. A fold that changes faster has jumped, as at the start, and is damped no harder.
inline constexpr float kFastestFolding = 100;
/// Triangles that one thread solves at a time. Their particles stay in its first cache.
inline constexpr int kTrianglesOfSlab = 1024;
/// Passes in a substep: with `Substeps` given, at most where anything can touch, and at most otherwise.
inline constexpr int kFixedPasses = 8;
inline constexpr int kPassesInContact = 4;
inline constexpr int kMostPassesOfSubstep = 20;

/// Particles times the lowest rate of passes, and the least that it is.
inline constexpr double kLowestPassWork = 98'304;
inline const double kLeastLowestPasses = envf("LOW",16);

/// The lowest rate for each spacing across the largest mesh. A first jerk comes too fast for the rate to follow.
inline const double kPassesOfSpacing = envf("PS",0.22F);
/// The highest rate of passes.
inline constexpr double kHighestPasses = 512;
/// The lowest rate of substeps while anything touches. Longer ones leave contact more to do than they save.
inline const double kLowestRateInContact = envf("SC",16);
/// The lowest rate of substeps, and the highest that bending gets unless the sheet is a drape.
inline const double kLowestMeshRate = envf("SUB",2);
inline constexpr double kHighestBendingRate = 16;
inline constexpr double kHighestMeshDrapeRate = 1024;
/// Strain. Triangles may stretch this much more than their stress accounts for; with a `Limit`, a share of
/// that, but no less than the third.
inline const double kMeshStretchTolerance = envf("TOL",0.016F);
inline constexpr double kToleranceOfLimit = 0.25;
inline constexpr double kLeastStretchTolerance = 0.0025;
}
