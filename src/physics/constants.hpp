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
/// h² ω² + h c. Plain forces at the predicted position are stable up to 4/3, and the rest is left for shear.
inline constexpr float kExplicitBudget = 0.8F;
/// h² k / m of a hinge. Beyond it, float32 loses the system.
inline constexpr float kStiffestHinge = 1e4F;
/// h² `Shear` / m. Stiffer shear is damped by backward Euler already, and a damper on top makes it shiver.
inline constexpr float kStiffestDampedShear = 2;
/// A factor on the couplings of the shear solve, for what its two factors leave out: yarns that are not
/// square, and a shift that changes from cell to cell. It grows from the least to the most with h² `Shear` /
/// m.
inline constexpr float kLeastShearMargin = 1.25F;
inline constexpr float kMostShearMargin = 2.25F;
inline constexpr float kShearMarginSlope = 1.0F / 16;
/// Share of the bound on how much a twisted cell's stress moves its corners. Three quarters is just stable.
inline constexpr float kTwistMargin = 0.8F;
/// Share of its excess shift that a cell keeps each substep. Following every wobble makes creases shiver.
inline constexpr float kShiftKept = 0.99F;
/// h²/m. The compliance of a link past its `Limit`, so that pins too far apart still have an answer.
inline constexpr float kLimitCompliance = 1e-4F;
/// Share of a link's diagonal that is added to it, because a taut yarn between two pins is singular.
inline constexpr float kYarnRegularisation = 1e-6F;
/// Share of its rest length by which a link must be too long to be shortened on its own. Less takes in so
/// many links that substeps are cheaper.
inline constexpr float kOutlierError = 0.12F;
/// Share of that error which it keeps. Going further would make a link at the bound flicker.
inline constexpr float kOutlierErrorKept = 0.9F;
/// Particles for each further link that may be shortened in turn, which bounds the work.
inline constexpr int kParticlesPerOutlier = 4;

// `fast`: `Substeps auto`. A rate is in substeps per 1/60 s, and an error is a root mean square over a sheet.

/// Particles times the lowest rate, and that rate's range. Small grids can afford more than they need.
inline constexpr double kLowestRateWork = 65536;
inline constexpr double kLeastLowestRate = 4;
inline constexpr double kMostLowestRate = 32;
/// The highest rate, at which the default sheet still runs in real time.
inline constexpr double kHighestRate = 64;
/// Factors on the rate in one step. It rises at once with the error, and sinks too slowly to be seen.
inline constexpr double kRateRise = 2;
inline constexpr double kRateDecay = 0.995;
/// Share of the tolerance below which the rate sinks. The gap keeps it from hunting.
inline constexpr double kComfortableError = 0.6;
/// Strain. Links may be this much longer than their tension accounts for, which the eye does not see.
inline constexpr double kStretchTolerance = 0.01;
/// Cosine. Error in shear shows as sag between pins; cloth that lies on something hides more of it.
inline constexpr double kPinnedShearTolerance = 0.015;
inline constexpr double kUnpinnedShearTolerance = 0.04;

}  // namespace cloth
