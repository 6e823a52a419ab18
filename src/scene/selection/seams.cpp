#include "scene/selection/seams.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <limits>

#include "cloth/error.hpp"
#include "scene/selection/border_run.hpp"
#include "scene/shape/shaped_mesh.hpp"

namespace cloth {
namespace {

/// The points at which two ways of laying runs together are compared.
constexpr int kSeamSamples = 64;

/// How a fraction of the way along the first run leads to one along the second.
struct Alignment {
  double start = 0;
  double direction = 1;

  double forth(double fraction) const { return start + direction * fraction; }
  double back(double fraction) const { return direction * (fraction - start); }
};

struct SewnRuns {
  PlacedFault fault;
  std::array<int, 2> sheets{};
  std::array<BorderRun, 2> runs = {};
};

Fault faultOfOverlap(const std::array<BorderRun, 2>& runs, ParticleFinder& finder) {
  std::vector<int> others = runs[1].particles;
  std::ranges::sort(others);
  for (const int particle : runs[0].particles) {
    const bool sharedEnd =
        runs[0].endsAt(particle) && runs[1].endsAt(particle) && runs[0].particles != runs[1].particles;
    if (sharedEnd || !std::ranges::binary_search(others, particle)) continue;
    return fmt::format("the two runs of a seam may share only their ends, but both hold {}",
                       describeParticle(particle, finder, ParticleFinder::Places::Rest));
  }
  return {};
}

SewnRuns runsOfSeam(const Scene& scene, int sheet, const Seam& seam) {
  SewnRuns sewn{{}, {sheet, seam.otherSheet.value_or(sheet)}};
  if (Fault fault = faultOfSheetNumber(scene, sewn.sheets[1])) return {{std::move(fault), 1}};
  for (int side = 0; side < 2; ++side) {
    ParticleFinder finder(scene.sheets[sewn.sheets[side]]);
    const ParticleSet& set = side == 0 ? seam.own : seam.other;
    Fault fault = faultOfSet(set, finder, ParticleFinder::Places::Rest).fault;
    if (!fault) fault = findBorderRun(set, finder, sewn.runs[side]);
    if (!fault && side == 1 && sewn.sheets[0] == sewn.sheets[1]) fault = faultOfOverlap(sewn.runs, finder);
    if (fault) return {{std::move(fault), side}};
  }
  return sewn;
}

bool areOfOnePiece(const Scene& scene, const SewnRuns& sewn) {
  const Sheet& sheet = scene.sheets[sewn.sheets[0]];
  if (sewn.sheets[0] != sewn.sheets[1] || !sheet.isMesh()) return sewn.sheets[0] == sewn.sheets[1];
  const auto pieceOf = [&](const BorderRun& run) {
    return std::ranges::upper_bound(sheet.mesh->pieceStarts, run.particles.front());
  };
  return pieceOf(sewn.runs[0]) == pieceOf(sewn.runs[1]);
}

/// Both runs go anticlockwise round their cloth, so within one piece they must be sewn against each other:
/// the other way gives a half twist. Separate pieces may face either way, and are sewn as they lie nearest.
Alignment alignRuns(const BorderRun& first, const BorderRun& second, bool onePiece) {
  std::array<glm::dvec3, kSeamSamples> samples{};
  const auto fractionOf = [](int sample) { return (sample + 0.5) / kSeamSamples; };
  for (int sample = 0; sample < kSeamSamples; ++sample) samples[sample] = first.placeAt(fractionOf(sample));
  Alignment best;
  double least = std::numeric_limits<double>::infinity();
  const auto offer = [&](Alignment alignment) {
    double misfit = 0;
    for (int sample = 0; sample < kSeamSamples; ++sample) {
      const glm::dvec3 gap = second.placeAt(alignment.forth(fractionOf(sample))) - samples[sample];
      misfit += glm::dot(gap, gap);
    }
    if (misfit >= least * (1 - 1e-7)) return;  // rounding decides no tie
    least = misfit;
    best = alignment;
  };
  for (const double direction : {-1.0, 1.0}) {
    if (onePiece && direction > 0) break;
    if (!second.isLoop) offer({direction > 0 ? 0.0 : 1.0, direction});
    for (std::size_t i = 0; second.isLoop && i < second.particles.size(); ++i)
      offer({second.fractions[i], direction});
  }
  return best;
}

}  // namespace

PlacedFault faultOfSeam(const Scene& scene, int sheet, const Seam& seam) {
  return runsOfSeam(scene, sheet, seam).fault;
}

std::vector<SeamMatch> matchSeam(const Scene& scene, int sheet, const Seam& seam) {
  SewnRuns sewn = runsOfSeam(scene, sheet, seam);
  if (sewn.fault.fault) throw InputError(*sewn.fault.fault);
  if (sewn.runs[0].isLoop && !sewn.runs[1].isLoop) {  // only a loop can start anywhere
    std::swap(sewn.runs[0], sewn.runs[1]);
    std::swap(sewn.sheets[0], sewn.sheets[1]);
  }
  const Alignment alignment = alignRuns(sewn.runs[0], sewn.runs[1], areOfOnePiece(scene, sewn));
  std::vector<SeamMatch> matches;
  for (int side = 0; side < 2; ++side) {
    const BorderRun& own = sewn.runs[side];
    const BorderRun& other = sewn.runs[1 - side];
    for (std::size_t i = 0; i < own.particles.size(); ++i) {
      double fraction = side == 0 ? alignment.forth(own.fractions[i]) : alignment.back(own.fractions[i]);
      if (own.isLoop) fraction -= std::floor(fraction);
      const auto [from, to, share] = other.pointAt(fraction);
      const SeamMatch match{sewn.sheets[side],     own.particles[i],    sewn.sheets[1 - side],
                            other.particles[from], other.particles[to], share};
      const bool toItself =
          match.sheet == match.otherSheet && (match.particle == match.from || match.particle == match.to);
      if (!toItself) matches.push_back(match);
    }
  }
  return matches;
}

}  // namespace cloth
