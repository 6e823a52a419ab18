#include "scene/selection/border_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <map>

#include "scene/selection/border.hpp"

namespace cloth {
namespace {

constexpr auto kAtRest = ParticleFinder::Places::Rest;

/// For each selected particle on the border, the selected ones beside it there.
using BorderNeighbours = std::map<int, std::vector<int>>;

BorderNeighbours neighboursOnBorder(std::span<const BorderEdge> border, std::vector<int> selected) {
  std::ranges::sort(selected);
  BorderNeighbours neighbours;
  for (const auto& [from, to] : border) {
    const bool hasFrom = std::ranges::binary_search(selected, from);
    const bool hasTo = std::ranges::binary_search(selected, to);
    if (hasFrom) neighbours.try_emplace(from);
    if (hasTo) neighbours.try_emplace(to);
    if (!hasFrom || !hasTo) continue;
    neighbours[from].push_back(to);
    neighbours[to].push_back(from);
  }
  return neighbours;
}

/// Takes one run out of `neighbours`, from an end if there is any.
void walkBorder(BorderNeighbours& neighbours, BorderRun& run) {
  auto at = std::ranges::find_if(neighbours, [](const auto& entry) { return entry.second.size() < 2; });
  run.isLoop = at == neighbours.end();
  if (run.isLoop) at = neighbours.begin();
  while (at != neighbours.end()) {
    run.particles.push_back(at->first);
    const std::vector<int> beside = std::move(at->second);
    neighbours.erase(at);
    const auto next = std::ranges::find_if(beside, [&](int other) { return neighbours.contains(other); });
    at = next == beside.end() ? neighbours.end() : neighbours.find(*next);
  }
}

void measureRun(BorderRun& run, ParticleFinder& finder) {
  double length = 0;
  for (const int particle : run.particles) {
    const glm::dvec3 place = finder.placeOf(particle, kAtRest);
    if (!run.places.empty()) length += glm::distance(run.places.back(), place);
    run.places.push_back(place);
    run.fractions.push_back(length);
  }
  if (run.isLoop) length += glm::distance(run.places.back(), run.places.front());
  for (double& fraction : run.fractions) fraction = length > 0 ? fraction / length : 0;
}

}  // namespace

BorderRun::Point BorderRun::pointAt(double fraction) const {
  constexpr double kAtParticle = 1e-4;  // what the rounding of places leaves of a whole share
  if (particles.size() == 1) return {};
  fraction = isLoop ? fraction - std::floor(fraction) : std::clamp(fraction, 0.0, 1.0);
  const auto after = std::upper_bound(fractions.begin() + 1, fractions.end() - (isLoop ? 0 : 1), fraction);
  const auto from = static_cast<std::size_t>(after - fractions.begin() - 1);
  const double span = (after == fractions.end() ? 1 : *after) - fractions[from];
  const double share = span > 0 ? (fraction - fractions[from]) / span : 0;
  return {from, (from + 1) % particles.size(), share < kAtParticle ? 0 : share > 1 - kAtParticle ? 1 : share};
}

glm::dvec3 BorderRun::placeAt(double fraction) const {
  const auto [from, to, share] = pointAt(fraction);
  return glm::mix(places[from], places[to], share);
}

Fault findBorderRun(const ParticleSet& set, ParticleFinder& finder, BorderRun& run) {
  const auto describe = [&](int particle) { return describeParticle(particle, finder, kAtRest); };
  const std::vector<BorderEdge> border = borderOf(finder.sheet());
  if (border.empty()) return "Sew joins runs of border, and this sheet has no open edge";
  const std::vector<int> selected = finder.find(set, kAtRest);
  BorderNeighbours neighbours = neighboursOnBorder(border, selected);
  if (neighbours.empty()) {
    const BorderEdge nearest = std::ranges::min(border, {}, [&](const BorderEdge& edge) {
      return glm::distance(finder.placeOf(edge[0], kAtRest), finder.placeOf(selected.front(), kAtRest));
    });
    return fmt::format(
        "Sew joins runs of border, and none of these particles is on one; the nearest that is, is {}",
        describe(nearest[0]));
  }
  for (const auto& [particle, beside] : neighbours) {
    if (beside.size() > 2)
      return fmt::format("this is not one run of border: it branches at {}", describe(particle));
  }
  walkBorder(neighbours, run);
  if (!neighbours.empty()) {
    return fmt::format("this is not one run of border: it has a gap between {}, and {}",
                       describe(run.particles.back()), describe(neighbours.begin()->first));
  }
  if (run.particles.size() > 1 &&
      std::ranges::count(border, BorderEdge{run.particles[0], run.particles[1]}) == 0)
    std::ranges::reverse(run.particles);
  measureRun(run, finder);
  return {};
}

}  // namespace cloth
