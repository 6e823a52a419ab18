// The tuned numbers of the model and its solvers, each with its unit and reason. In the units, h is the
// length of a substep and m the mass of a particle.
#pragma once

#include <cstddef>

namespace cloth {

// The air.

/// No unit. The drag coefficient of a flat plate across the flow.
inline constexpr float kPressureCoefficient = 1.2F;
/// No unit. That of a rough sheet along the flow, for both of its sides.
inline constexpr float kSkinFrictionCoefficient = 0.02F;
/// Share of the wind's power. Without noise, a flat flag would never start to flutter.
inline constexpr double kWindNoise = 0.01;
/// Seconds. About how long a gust lasts outdoors.
inline constexpr double kEddyLifetime = 1.5;
/// Share of the wind's speed. Eddies near a surface lag behind the stream.
inline constexpr double kEddyDrift = 0.5;
/// Samples along a gust. With fewer, the interpolation between them shows.
inline constexpr double kSamplesPerEddy = 8;

// Every step.

/// Sizes of the cloth. Further from the origin than this, floats would lose two bits of its shape.
inline constexpr double kFarFromOrigin = 4;
/// Rest lengths. Sound cloth is rarely stretched so far, so only beyond it is the energy watched.
inline constexpr float kSuspectStretch = 3;
/// A factor of energy. Cloth whose energy has grown by this much with nothing to supply it has blown up.
inline constexpr double kBlowUpGrowth = 10;
/// A factor of energy. No one step counts for more, since a new obstacle may push cloth out at any speed.
inline constexpr double kMostGrowthOfStep = 5;
/// Multiples of the longest that a link could soundly become in a step. Beyond it, one step is proof enough.
inline constexpr double kBurstLength = 10;

// `Limit`.

/// Passes a substep, under the classic integrators. Further ones gain little.
inline constexpr int kMostLimitPasses = 16;
/// Multiples of the limit. Those passes stop once nothing is stretched further than this.
inline constexpr float kLimitSlack = 1.05F;
/// Pins. With no more than these, measuring to each is quicker than a search for the nearest.
inline constexpr std::size_t kFewPins = 32;

// The classic integrators.

/// Share of the substep that the error would just allow, so that the next try is seldom thrown away.
inline constexpr double kAdaptiveSafety = 0.85;
/// Factors from one try's substep to the next, because the estimate of the error holds only nearby.
inline constexpr double kAdaptiveLeastChange = 0.25;
inline constexpr double kAdaptiveMostChange = 2;
/// Particles times substeps in one step, and the range of substeps. So the program still answers.
inline constexpr int kAdaptiveWork = 1 << 26;
inline constexpr int kAdaptiveLeastBound = 256;
inline constexpr int kAdaptiveMostBound = 32768;
/// Share of Verlet's longest stable substep. Tension stiffens a sheet beyond its springs.
inline constexpr double kVerletSafety = 0.7;
/// Substeps a step. `Substeps auto` takes no more, however long `Time` is.
inline constexpr double kMostSubsteps = 100'000;
/// Iterations of `implicit`: Newton's, the conjugate gradients' in each, and halvings in its line search.
/// They bound the work on a step that will not converge.
inline constexpr int kMostNewtonSteps = 40;
inline constexpr int kMostGradientSteps = 400;
inline constexpr int kMostSearchSteps = 12;
/// Share of the residual that conjugate gradients may leave. Newton's next step removes it more cheaply.
inline constexpr double kGradientTolerance = 1e-2;
/// Spacings a step. Newton's method stops at a correction this small, which is near the floats' noise.
inline constexpr float kNewtonTolerance = 1e-4F;

// `fast`: the stages of a substep.

/// Share of its tension that a link starts the next substep with. Above about 0.95, fast motion blows up.
inline constexpr float kCarriedTension = 0.9F;
/// Share of a substep. Shear and the explicit forces act where the cloth will be by then. Backward Euler's 1
/// halves the stiffness that is stable, and 0 leaves the fastest vibrations undamped.
inline constexpr float kLookAhead = 0.25F;
/// Of the limit of stability, which is 4. Explicit forces may take this much, and the rest is left for shear.
inline constexpr float kExplicitBudget = 2.4F;
/// Share of what they take that falls on the same vibrations as shear does, so that shear must make room.
inline constexpr float kSharedWithShear = 0.5F;
/// h² k / m of a hinge or a twist. Beyond it, float32 loses the system.
inline constexpr float kStiffestHinge = 1e4F;
/// h² `Shear` / m. Stiffer shear is damped by backward Euler already, and a damper on top makes it shiver.
inline constexpr float kStiffestDampedShear = 2;
/// Shares of the motion that the cells' stress causes, along the surface and out of it where a cell is
/// twisted, that the shear solve reckons with. Less is stiffer, and (1 + 2 kLookAhead) / 4 is just stable.
inline constexpr float kShearMargin = 0.52F;
inline constexpr float kTwistedShearMargin = 0.43F;
/// Share of its neighbours' shift that a cell has at least. Below about a half, light cloth shivers.
inline constexpr float kShiftOfNeighbour = 0.6F;
/// A factor. A shift may stay this far above what is needed, so that it stands still once the cloth nearly
/// does.
inline constexpr float kShiftSlack = 1.3F;
/// Share of any further excess that it loses each substep. Ten times as much makes creases shiver.
inline constexpr float kShiftDecay = 0.01F;
/// h²/m. The compliance of a link past its `Limit`, so that pins too far apart still have an answer.
inline constexpr float kLimitCompliance = 1e-4F;
/// Share of a link's diagonal that is added to it, because a taut yarn between two pins is singular.
inline constexpr float kYarnRegularisation = 1e-6F;
/// Rest lengths. A shorter link counts as this long, since one of no length has no direction to pull in.
inline constexpr float kShortestLink = 1e-3F;
/// Share of its rest length by which a link must be too long to be shortened on its own. Less takes in so
/// many links that substeps are cheaper.
inline constexpr float kOutlierError = 0.12F;
/// Share of that error which it keeps. Going further would make a link at the bound flicker.
inline constexpr float kOutlierErrorKept = 0.9F;
/// Particles for each further link that may be shortened in turn, which bounds the work.
inline constexpr int kParticlesPerOutlier = 2;
/// Columns that are solved side by side. Memory is then read in long runs, which matters beyond the cache.
inline constexpr int kMostColumns = 64;
/// Rows that those columns advance together, so that each cache line is used while it is still there.
inline constexpr int kStepsAtOnce = 16;

// `fast`: `Substeps auto`. A rate is in substeps per 1/60 s, and an error is a root mean square over a sheet.

/// Particles times the lowest rate, and that rate's range. Small grids can afford more than they need.
inline constexpr double kLowestRateWork = 65536;
inline constexpr double kLeastLowestRate = 4;
inline constexpr double kMostLowestRate = 32;
/// The highest rate, at which the default sheet still runs in real time.
inline constexpr double kHighestRate = 64;
/// That for a drape's shear. It is enough for Cusick's disc, and the error of pinched cloth never falls.
inline constexpr double kHighestDrapeShearRate = 128;
/// That for a drape's bending, which a swatch of a few centimetres needs.
inline constexpr double kHighestDrapeRate = 256;
/// Particles times the highest rate of any drape. It lets Cusick's disc converge on 81×81 particles.
inline constexpr double kHighestDrapeWork = 720'000;
/// Factors on the rate in one step. It rises at once with the error, and sinks too slowly to be seen.
inline constexpr double kRateRise = 2;
inline constexpr double kRateDecay = 0.995;
/// Likewise for a drape's rate once it has no error at all, as when the sheet has sunk too deep to be one.
inline constexpr double kIdleRateDecay = 0.96;
/// Share of the tolerance below which the rate sinks. The gap keeps it from hunting.
inline constexpr double kComfortableError = 0.6;
/// Strain. Links may be this much longer than their tension accounts for, which the eye does not see.
inline constexpr double kStretchTolerance = 0.01;
/// Cosine. Error in shear shows as sag between pins; cloth that lies on something hides more of it.
inline constexpr double kPinnedShearTolerance = 0.015;
inline constexpr double kUnpinnedShearTolerance = 0.04;
/// Share of its diameter by which that error may let a taut sheet sink, which tightens the tolerance.
inline constexpr double kSagTolerance = 0.005;
/// Cosine. It is tightened no further, because wind and pulling pins also make a sheet taut, without sag.
inline constexpr double kTautShearTolerance = 0.0075;
/// Bending lengths, ∛(`Bend` / weight). A sheet that is no wider and hangs no lower than this stands by its
/// stiffness, and a little shear decides its folds. Larger ones hang by their weight, whatever the folds.
inline constexpr double kWidestDrape = 24;
inline constexpr double kDeepestDrape = 6;
/// Multiples of those, by which the tolerances for a drape have faded away.
inline constexpr double kDrapeFade = 4.0 / 3;
/// Cosine, and a share of the elastic shear on top. They keep Cusick's coefficient within 0.04 of its limit.
inline constexpr double kDrapeShearTolerance = 0.0007;
inline constexpr double kDrapeShearShare = 0.2;
/// Share of its diameter over which the solves for stiff bending may soften a drape. A swatch's corners
/// then sink to within a few percent of their limit.
inline constexpr double kDrapeBendingTolerance = 0.028;

}  // namespace cloth
