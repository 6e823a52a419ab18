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
/// Factors of energy. No one step counts for more than the first, since an edit may jolt the cloth, unless it
/// passes the second.
inline constexpr double kMostGrowthOfStep = 5;
inline constexpr double kViolentGrowth = 1e4;
/// Multiples of the longest that a link could soundly become in a step. Beyond it, one step is proof enough.
inline constexpr double kBurstLength = 10;

// `Limit`.

/// Passes a substep, under the classic integrators. Further ones gain little.
inline constexpr int kMostLimitPasses = 16;
/// Multiples of the limit. Those passes stop once nothing is stretched further than this.
inline constexpr float kLimitSlack = 1.05F;
/// Pins. With no more than these, measuring to each is quicker than a search for the nearest.
inline constexpr std::size_t kFewPins = 32;
/// Factors. Cloth in contact whose longest link is this much beyond the `Limit` is forced there, and the
/// limit gives way until that link is only the second factor beyond it. The solver's own error stays below
/// the first.
inline constexpr float kForcedExcess = 1.2F;
inline constexpr float kYieldedExcess = 1.03F;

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

// Sleep.

/// Seconds. Cloth sleeps once it has kept still for this long.
inline constexpr double kStillSeconds = 0.5;
/// Sizes of the smallest sheet, by which particles may stray meanwhile, as a root mean square. Friction holds
/// what is in contact, so all that is left there is the solver's noise. Cloth in the air may still be on its
/// way, and gets nearer.
inline constexpr float kRestInContact = 2e-4F;
inline constexpr float kRestInAir = 1e-6F;
/// A factor on those for any one particle, since one in a pinched crease may tremble for ever.
inline constexpr float kRestOfOne = 10;

// `fast`: the stages of a substep.

/// Rest lengths. Real yarns have straightened by this length, and jam. Without that, soft cloth would draw
/// out into a pocket that holds a thrown ball for ever.
inline constexpr float kJamRatio = 1.6F;
/// m/s. Jammed cloth is so stiff that a pull travels through it at this speed, which is ten times that of a
/// thrown ball.
inline constexpr float kJammedWaveSpeed = 200;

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
inline constexpr double kDrapeBendingTolerance = 0.026;

// Meshes: the model.

/// m/s. Real cloth buckles under compression, in wrinkles that are finer than a mesh. So triangles resist it
/// only so much that a push travels at this speed. Stiffer ones lock, and fold along their edges alone.
inline constexpr double kCompressionWaveSpeed = 20;
/// `Bend` over the squared spacing. Stiff sheets bear this much more before they buckle.
inline constexpr double kCompressionOfBend = 500;
/// Squared stretch less one, and a factor. Beyond this compression, which is more than a mesh needs in order
/// to bend, triangles are so much stiffer. Otherwise a heap of cloth would shrink instead of folding.
inline constexpr double kCrushStrain = -0.04;
inline constexpr double kCrushStiffening = 25;
/// Share of a neighbour's mass, and sweeps. A lighter particle takes some of that, or contact would fling it.
inline constexpr float kLightestShare = 0.125F;
inline constexpr int kMassSweeps = 6;
/// Share of the area. The substeps suit so much of a mesh, and the rest, its slivers, is softened to suit
/// them.
inline constexpr double kSoundShare = 0.97;
/// A factor on the stiffness that suits that share. The classic integrators soften nothing below it.
inline constexpr double kSliverFactor = 4;
/// Share of Gershgorin's bound on the squared frequency of bending. Regular, jittered and real meshes turn
/// unstable below about 0.38.
inline constexpr float kTrueShareOfBound = 0.45F;
/// Share of its area at rest. A triangle that is crushed further loses its grip on its hinges, which would
/// otherwise grow without bound.
inline constexpr float kCrushedArea = 0.7F;
/// Sweeps in which the classic integrators let the turns at the hinges settle.
inline constexpr int kHingeSweeps = 16;

// Seams.

/// Seconds in which a seam is drawn shut.
inline constexpr double kSewingSeconds = 1;
/// Share of that time, in which the edges of a flat sheet that is sewn to itself are also lifted. Pulled
/// within its plane, it would crumple instead of rolling up.
inline constexpr double kLiftingShare = 0.4;
/// Spacings a second. A stitch that has been held up closes only this much faster than it would have.
inline constexpr float kCatchUpSpeed = 10;

// `fast` on meshes: a pass.

/// Share of its stress that a triangle starts the next pass with. From a half on, long waves grow.
inline constexpr float kCarriedStress = 0.47F;
/// A factor on a triangle's mobility, so that it corrects only some of its error. With less, neighbours that
/// take turns feed each other's vibration.
inline constexpr double kUnderRelaxation = 1.1;
/// A factor on how far a woven triangle's shear is tied to its yarns. With less, slivers on the bias
/// overshoot.
inline constexpr double kShearCoupling = 5.7;
/// Radians a second. A fold that changes faster has jumped, as at the start, and is damped no harder.
inline constexpr float kFastestFolding = 100;
/// Triangles, and chords, that one thread solves at a time. Their particles stay in its first cache.
inline constexpr int kTrianglesOfSlab = 1024;
inline constexpr int kChordsOfSlab = 2048;
/// Spacings. Each chord reaches for a length in this range, so that they stiffen long and short waves alike.
inline constexpr double kShortestReach = 6;
inline constexpr double kLongestReach = 20;
/// Corners of triangles for each chord, in cloth with no weave. A particle has about six.
inline constexpr int kCornersOfChord = 3;
/// A sine. A chord that slants further from the yarns would stiffen their shear.
inline constexpr float kChordSlant = 0.04F;
/// Triangles that a chord may cross, which bounds the work on slivers.
inline constexpr int kMostTrianglesOfChord = 96;
/// Strain, and sweeps. A batch is relaxed once more in each pass for each time that its error would be this
/// much.
inline constexpr float kHotError = 0.04F;
inline constexpr int kMostExtraSweeps = 24;
/// A factor by which its error must fall before it is relaxed less. With none, cloth at rest would shiver.
inline constexpr float kHotSlack = 2;
/// Share of the batches, and a number on top, which bound that work.
inline constexpr float kHotShare = 0.25F;
inline constexpr int kFreeHotBatches = 32;

// `fast` on meshes: how many passes and substeps. A rate is in either per 1/60 s.

/// Strain. Triangles may stretch this much more than their stress accounts for; with a `Limit`, a share of
/// that, but no less than the third.
inline constexpr double kMeshStretchTolerance = 0.016;
inline constexpr double kToleranceOfLimit = 0.25;
inline constexpr double kLeastStretchTolerance = 0.0025;
/// Strain. The most error that any one triangle may have before it is relaxed again, which leaves an eighth
/// of it.
inline constexpr double kHottestError = 2.4;
/// Particles times the lowest rate of passes. Small meshes can afford all of their stiffness.
inline constexpr double kLowestPassWork = 98'304;
/// The lowest rate for each spacing across the largest mesh. A first jerk comes too fast for the rate to
/// follow.
inline constexpr double kPassesOfSpacing = 0.17;
/// The range of the rate of passes.
inline constexpr double kLeastLowestPasses = 16;
inline constexpr double kHighestPasses = 512;
/// A factor by which that rate may stay above what is needed, so that it stands still at rest.
inline constexpr double kPassSlack = 1.12;
/// A factor in 1/60 s, by which it sinks. Any faster, it would follow the cloth's bouncing and feed it.
inline constexpr double kPassDecay = 0.97;
/// Passes in a substep: with `Substeps` given, at most where anything can touch, and at most otherwise.
inline constexpr int kFixedPasses = 8;
inline constexpr int kPassesInContact = 4;
inline constexpr int kMostPassesOfSubstep = 20;
/// The lowest rate of substeps.
inline constexpr double kLowestMeshRate = 2;
/// Particles times the lowest rate in contact, and that rate's range. In longer substeps, contact crushes
/// triangles faster than the passes mend them, and has more to do than is saved.
inline constexpr double kContactRateWork = 131'072;
inline constexpr double kLeastRateInContact = 16;
inline constexpr double kMostRateInContact = 32;
/// The highest rate of substeps that bending gets, and that for a drape.
inline constexpr double kHighestBendingRate = 16;
inline constexpr double kHighestMeshDrapeRate = 1024;

// Contact: distances.

/// Spacings. Were cloth thinner, rounding would decide which side of it another layer lies on.
inline constexpr double kLeastThickness = 1e-3;
/// Thicknesses. Edges come nearer to each other than points do to faces, so they have nothing to do where
/// smooth layers rest on each other, which is most of the contact in most scenes.
inline constexpr float kEdgeToEdge = 0.5F;
/// Thicknesses. Likewise faces come nearer to an obstacle than the half thickness that particles keep.
inline constexpr float kFaceToObstacle = 0.35F;
/// Share of their distance at rest that parts of one sheet keep at most, or thick cloth would push on itself.
inline constexpr float kShareOfRestDistance = 0.5F;
/// Last gaps. Pieces that touch at rest keep this much all the same, or they could pass through each other.
inline constexpr float kLeastReach = 0.1F;
/// Spacings. However thick the cloth, no parts further than this from a seam are neighbours across it.
inline constexpr float kDeepestSeamZone = 8;
/// Thicknesses, and spacings. The fail-safe steps in below the lesser of these.
inline constexpr float kLastGapInThicknesses = 0.1F;
inline constexpr float kLastGapInSpacings = 0.03F;
/// Last gaps. Parts that are nearer lie on each other, and have no sides to keep.
inline constexpr float kCoincident = 1e-3F;
/// Spacings. A cell stretched so far has burst, and only its corners still meet solids. That keeps a blow-up
/// quick, and lets through a ball that would otherwise draw the cloth out for ever.
inline constexpr float kBurstStretch = 8;
/// Edges. The same for a whole cluster, and for its corners too.
inline constexpr float kBurstCluster = 500;
/// Spacings. Where a piece of a mesh was modelled through itself, parts that lie this near do not collide.
inline constexpr float kWidthOfModelledCrossing = 5;

// Contact: the search.

/// Spacings. Points are listed this far beyond their reach, for the motion that was not foreseen.
inline constexpr float kPointMargin = 0.06F;
/// Spacings. The same for edges. It is less than they lack of the points' reach, so that resting layers list
/// none.
inline constexpr float kEdgeMargin = 0.02F;
/// Spacings. The pairs of slow cloth are listed this much farther still, and kept until it has drifted half
/// as far.
inline constexpr float kPadding = 0.06F;
/// Paddings. A cluster that moves less in an interval is slow.
inline constexpr float kSlowShareOfPadding = 0.25F;
/// Thicknesses, and spacings. Cloth that ends within the lesser of these of where it was foreseen has crossed
/// nothing that the search saw it keep clear of. Twice it, and the last gap, are within what edges keep.
inline constexpr float kForeseenInThicknesses = 0.17F;
inline constexpr float kForeseenInSpacings = 0.05F;
/// Cosine. A connected patch whose normals all agree this well with one direction cannot touch itself. Any
/// positive value is sound, and this one leaves room for rounding.
inline constexpr float kOpenPatchCosine = 0.05F;
/// Cosine. The faces around a corner can meet only if no direction sees them all from the front, and then two
/// of their normals differ by 109° or more.
inline constexpr float kCreaseCosine = -0.3F;
/// Cosine. A face that turns further than this between two searches is taken to be creased.
inline constexpr float kFlipCosine = 0.5F;
/// Spacings. Tension draws a particle up to this far into what it rests on, in a substep, before contact
/// answers.
inline constexpr float kPressedSwerve = 0.4F;
/// Spacings. A particle this far from where it was foreseen has strayed.
inline constexpr float kStrayDistance = 0.5F;
/// Share of the particles. When so many have strayed, the search is repeated.
inline constexpr float kMostStrays = 0.01F;
/// A factor. Intervals grow by this much while the cloth comes as foreseen, which is slow enough not to hunt.
inline constexpr double kIntervalGrowth = 1.25;
/// Radians. An obstacle's corners are taken to move straight between searches, which holds up to this turn.
inline constexpr double kMostTurn = 0.15;
/// Steps. Edits and pins can tangle cloth unnoticed, so it is looked over this often.
inline constexpr int kStepsBetweenInspections = 30;
/// A factor, and crossings on top. Tangles that grow by more within those steps are held for the rest of
/// them.
inline constexpr double kTangleGrowth = 2;
inline constexpr std::size_t kSpareCrossings = 32;
/// Pairs of clusters, and near pairs of their parts, that a search may find for each cluster. They are
/// several times what a heap has. The spare ones, some hundreds of megabytes, let a small cloth be far
/// denser.
inline constexpr std::size_t kMostPairsOfCluster = 48;
inline constexpr std::size_t kSpareClusterPairs = 1 << 20;
inline constexpr std::size_t kMostNearPairsOfCluster = 128;
inline constexpr std::size_t kSpareNearPairs = 1 << 22;

// Contact: the response.

/// Reaches. A contact that slides less between searches keeps its plane, and carries its force along.
inline constexpr float kSteadySlide = 0.5F;
/// Reaches. The same for a particle on a solid, by how far the solid curves away from that plane.
inline constexpr float kSteadyCurve = 0.03F;
/// Reaches. Sliding pairs this little beyond their reach are solved too, as other contacts may close the gap.
inline constexpr float kNearlyTouching = 0.05F;
/// 1/s. Parts that are too near are eased apart at this rate, which is too slow to add any jitter.
inline constexpr float kRecoveryRate = 60;
/// 1/s. A carried push fades at this rate. At less than the rate of recovery, tall stacks would ring.
inline constexpr float kPushFadeRate = 120;
/// Reaches in a substep. A contact bears a lasting push up to the first without giving way, which is some
/// hundred times a particle's weight. More than the second is not carried, or a grip that leaves no room
/// would wind it up.
inline constexpr float kFirmPush = 0.1F;
inline constexpr float kMostCarriedPush = 0.5F;
/// Depth for each length of push beyond that. A stiffer grip squeezes layers out sideways.
inline constexpr float kGiveOfPush = 2;
/// Reaches. It gives way no further than this, which keeps it clear of the fail-safe.
inline constexpr float kMostCrush = 0.6F;
/// Reaches. The fail-safe pushes parts this far apart. That is less than a load leaves them, or its pushes
/// would find no room among layers that are crushed in a grip.
inline constexpr float kReachOfFailSafe = 1.0F / 3;
/// Sizes of the sheet a second. Cloth leaves whatever it starts in or through at this speed.
inline constexpr double kEscapeSpeed = 0.25;
/// Escape speeds. Cloth is drawn out of cloth this fast, as it may have half its size to go.
inline constexpr float kUntanglingSpeed = 2;
/// Reaches. The solver's passes end when no contact changes by more.
inline constexpr float kSettledChange = 0.01F;
/// Passes of the solver in a substep, and the number of contacts for which one pass costs next to nothing.
inline constexpr int kMostPasses = 8;
inline constexpr int kCheapContacts = 1000;
/// Contacts in a slab of space that one thread solves. In thinner slabs, too many would span a wall.
inline constexpr int kContactsOfGroup = 3000;
/// Cosine. A contact takes over an old one's forces only if their normals agree so well, or it could be on
/// the other side.
inline constexpr float kSameSideCosine = 0.9F;
/// A factor. No particle moves further than this times its contact does, or one beside a pin would be flung.
inline constexpr float kLongestLever = 4;
/// Cosine. Buried cloth takes the nearest way out only if that agrees so well with its normal, and so does
/// not stretch it.
inline constexpr double kLeastExitCosine = 0.7;
/// Rounds of pushes that crossings get, before their particles are made to move as one.
inline constexpr int kRoundsOfPushes = 6;

// Contact: obstacles.

/// Thicknesses. How far a thinned mesh may stray from the real one: well inside the distance that cloth
/// keeps.
inline constexpr double kThinningTolerance = 0.25;
/// Poses in which a mesh that deforms is held to that.
inline constexpr int kPosesForThinning = 14;
/// Cosine, and thicknesses. Faces of one figure that oppose each other so well, and leave less room, pinch.
inline constexpr float kJawCosine = -0.5F;
inline constexpr float kLeastRoom = 0.7F;

}  // namespace cloth
