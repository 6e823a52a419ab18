#include "viewer/arrange/particle_naming.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "scene/shape/shaped_mesh.hpp"
#include "viewer/rounding.hpp"

namespace cloth {
namespace {

/// Tests of a particle against a box, after which the search for boxes gives up.
constexpr std::int64_t kMostBoxTests = 30'000'000;

/// With the far end as -1, so that the line holds at another Size.
IndexRange fromTheEnd(IndexRange range, int size) {
  if (range.last != size - 1 || size == 1) return range;
  return {range.first == range.last ? -1 : range.first, -1, range.step};
}

Selection fromTheEnd(const Selection& cells, glm::ivec2 size) {
  return {fromTheEnd(cells.u, size.x), fromTheEnd(cells.v, size.y)};
}

std::vector<ParticleSet> rectanglesOf(std::span<const int> particles, glm::ivec2 size) {
  std::vector<Selection> runs;
  for (const int particle : particles) {
    const Selection cell = Selection::only(particle % size.x, particle / size.x);
    if (!runs.empty() && runs.back().v == cell.v && runs.back().u.last + 1 == cell.u.first) {
      ++runs.back().u.last;
    } else {
      runs.push_back(cell);
    }
  }
  std::ranges::stable_sort(runs, {}, [](const Selection& run) { return std::pair(run.u.first, run.u.last); });
  std::vector<ParticleSet> sets;
  for (auto run = runs.begin(); run != runs.end();) {
    Selection rectangle = *run;
    while (++run != runs.end() && run->u == rectangle.u && run->v.first == rectangle.v.last + 1)
      ++rectangle.v.last;
    sets.emplace_back(fromTheEnd(rectangle, size));
  }
  return sets;
}

std::vector<ParticleSet> vertexRunsOf(std::vector<int> particles, const ParticleFinder& finder) {
  for (int& particle : particles) particle = finder.vertexOf(particle);
  std::vector<ParticleSet> sets;
  for (const int vertex : sortedParticles(std::move(particles))) {
    IndexRange* run = sets.empty() ? nullptr : &std::get<VertexSelection>(sets.back()).indices;
    if (run && run->last + 1 == vertex) {
      run->last = vertex;
    } else {
      sets.emplace_back(VertexSelection{IndexRange::only(vertex)});
    }
  }
  return sets;
}

/// A box with corners in round numbers, which grows to take in places.
class RoundBox {
 public:
  RoundBox(glm::dvec3 place, double spacing)
      : decimals_(decimalsFor(spacing / 5)), unit_(std::pow(10.0, -decimals_)), low_(place), high_(place) {
    add(place);
  }

  void add(glm::dvec3 place) {
    low_ = glm::min(low_, toDecimals(place - 0.6 * unit_, decimals_));
    high_ = glm::max(high_, toDecimals(place + 0.6 * unit_, decimals_));
  }
  /// With more slack than a selection has.
  bool holds(glm::dvec3 place) const {
    return glm::distance(place, glm::clamp(place, low_, high_)) < unit_ / 50;
  }
  bool holdsWell(glm::dvec3 place) const { return place == glm::clamp(place, low_, high_); }
  ParticleSet words() const { return Boxed(BoxSelection{low_, high_}); }

 private:
  int decimals_;
  double unit_;
  glm::dvec3 low_;
  glm::dvec3 high_;
};

RoundBox boxAround(std::span<const int> particles, ParticleFinder& finder, ParticleFinder::Places places) {
  RoundBox box(finder.placeOf(particles.front(), places), finder.sheet().finestSpacing());
  for (const int particle : particles) box.add(finder.placeOf(particle, places));
  return box;
}

/// Each box grows from a particle that is left, for as long as it takes in no stranger. Empty if that fails.
std::vector<ParticleSet> boxesOf(std::span<const int> particles, ParticleFinder& finder,
                                 ParticleFinder::Places places) {
  const RoundBox whole = boxAround(particles, finder, places);
  std::vector<glm::dvec3> left;
  std::vector<glm::dvec3> strangers;
  for (int particle = 0; particle < finder.sheet().particleCount(); ++particle) {
    const glm::dvec3 place = finder.placeOf(particle, places);
    if (whole.holds(place))
      (std::ranges::binary_search(particles, particle) ? left : strangers).push_back(place);
  }
  const auto isClear = [&](const RoundBox& box) {
    return std::ranges::none_of(strangers, [&](glm::dvec3 place) { return box.holds(place); });
  };
  std::vector<ParticleSet> sets;
  for (std::int64_t tests = 0; !left.empty();) {
    const glm::dvec3 seed = left.front();
    RoundBox box(seed, finder.sheet().finestSpacing());
    tests += std::ssize(left) * std::ssize(strangers);
    if (tests > kMostBoxTests || !isClear(box)) return {};
    std::ranges::sort(left, {}, [&](glm::dvec3 place) { return glm::distance(place, seed); });
    for (const glm::dvec3& place : left) {
      RoundBox larger = box;
      larger.add(place);
      if (isClear(larger)) box = larger;
    }
    std::erase_if(left, [&](glm::dvec3 place) { return box.holdsWell(place); });
    sets.push_back(box.words());
  }
  return sets;
}

/// `border`, and a mesh's groups.
std::vector<ParticleSet> namedSets(const Sheet& sheet) {
  std::vector<ParticleSet> sets{BorderSelection{}};
  if (!sheet.isMesh()) return sets;
  for (const FaceGroup& group : sheet.mesh->polygons.groups) sets.emplace_back(GroupSelection{group.name});
  return sets;
}

ParticleSet rectangleAround(std::span<const int> particles, glm::ivec2 size) {
  IndexRange us{size.x, 0};
  for (const int particle : particles)
    us = {std::min(us.first, particle % size.x), std::max(us.last, particle % size.x)};
  return fromTheEnd({us, {particles.front() / size.x, particles.back() / size.x}}, size);
}

}  // namespace

std::vector<int> sortedParticles(std::vector<int> particles) {
  std::ranges::sort(particles);
  particles.erase(std::unique(particles.begin(), particles.end()), particles.end());
  return particles;
}

std::vector<ParticleSet> selectionsOf(std::vector<int> particles, ParticleFinder& finder,
                                      ParticleFinder::Places places) {
  particles = sortedParticles(std::move(particles));
  const Sheet& sheet = finder.sheet();
  std::vector<ParticleSet> runs =
      sheet.isMesh() ? vertexRunsOf(particles, finder) : rectanglesOf(particles, sheet.size);
  if (runs.size() <= 1) return runs;
  for (const ParticleSet& set : namedSets(sheet)) {
    if (finder.find(set, places) == particles) return {set};
  }
  if (!sheet.isMesh() && sheet.outline.shape == Outline::Shape::Rectangle) return runs;
  std::vector<ParticleSet> boxes = boxesOf(particles, finder, places);
  return !boxes.empty() && boxes.size() < runs.size() ? boxes : runs;
}

std::optional<ParticleSet> selectionOfRun(std::vector<int> run, ParticleFinder& finder) {
  constexpr auto kPlaces = ParticleFinder::Places::Rest;
  run = sortedParticles(std::move(run));
  const Sheet& sheet = finder.sheet();
  std::vector<ParticleSet> candidates = namedSets(sheet);
  if (!sheet.isMesh()) candidates.push_back(rectangleAround(run, sheet.size));
  if (const std::vector<ParticleSet> runs = vertexRunsOf(run, finder); runs.size() == 1)
    candidates.push_back(runs.front());
  candidates.push_back(boxAround(run, finder, kPlaces).words());

  const std::vector<int> border = finder.find(BorderSelection{});
  for (const ParticleSet& set : candidates) {
    std::vector<int> found = sortedParticles(finder.find(set, kPlaces));
    std::erase_if(found, [&](int particle) { return !std::ranges::binary_search(border, particle); });
    if (found == run) return set;
  }
  return std::nullopt;
}

}  // namespace cloth
