#include "viewer/arrange/sewing.hpp"

#include <algorithm>
#include <cloth/error.hpp>
#include <glm/geometric.hpp>
#include <map>

#include "scene/selection/border.hpp"
#include "scene/selection/border_run.hpp"
#include "scene/shape/shaped_mesh.hpp"
#include "viewer/arrange/items.hpp"
#include "viewer/arrange/particle_naming.hpp"

namespace cloth {
namespace {

/// A corner turns by over 50 degrees, seen across this many edges each way: an outline's stairs are none.
constexpr double kCornerCosine = 0.64;
constexpr int kCornerReach = 3;
constexpr int kMostStretches = 32;

std::vector<glm::dvec3> placesAlong(const Scene& scene, const Hem& hem) {
  ParticleFinder finder(scene.sheets[hem.sheet]);
  std::vector<glm::dvec3> places;
  places.reserve(hem.particles.size());
  for (const int particle : hem.particles)
    places.push_back(finder.placeOf(particle, ParticleFinder::Places::Rest));
  return places;
}

/// Of a loop.
std::vector<int> cornersAlong(std::span<const glm::dvec3> places) {
  const int count = static_cast<int>(places.size()) - 1;
  const int reach = std::clamp(count / 8, 1, kCornerReach);
  const auto round = [&](int index) { return (index + count) % count; };
  std::vector<double> cosines(count);
  for (int i = 0; i < count; ++i) {
    cosines[i] = glm::dot(glm::normalize(places[i] - places[round(i - reach)]),
                          glm::normalize(places[round(i + reach)] - places[i]));
  }
  std::vector<int> corners;
  for (int i = 0; i < count; ++i) {
    bool sharpest = cosines[i] < kCornerCosine;
    for (int away = 1; away < reach; ++away)
      sharpest = sharpest && cosines[i] < cosines[round(i - away)] && cosines[i] <= cosines[round(i + away)];
    if (sharpest) corners.push_back(i);
  }
  return corners;
}

/// Forwards, and round a loop's end if need be.
Hem hemAlong(const Hem& border, int from, int edges) {
  const int period = static_cast<int>(border.particles.size()) - (border.isLoop() ? 1 : 0);
  Hem hem{border.sheet, {}};
  for (int i = 0; i <= edges; ++i) hem.particles.push_back(border.particles[(from + i) % period]);
  return hem;
}

int edgesOf(const Hem& hem) { return static_cast<int>(hem.particles.size()) - 1; }

bool shareAPiece(const Scene& scene, const Hem& first, const Hem& second) {
  const Sheet& sheet = scene.sheets[first.sheet];
  if (first.sheet != second.sheet || !sheet.isMesh()) return first.sheet == second.sheet;
  return std::ranges::upper_bound(sheet.mesh->pieceStarts, first.particles[0]) ==
         std::ranges::upper_bound(sheet.mesh->pieceStarts, second.particles[0]);
}

/// Makes the second start where the first does and run its way, as a `Sew` of the whole would lay them.
void layAlongside(const Scene& scene, const Hem& first, Hem& second) {
  const std::vector<glm::dvec3> own = placesAlong(scene, first);
  std::vector<glm::dvec3> other = placesAlong(scene, second);
  if (second.isLoop()) {
    const auto nearest =
        std::ranges::min_element(other, {}, [&](glm::dvec3 place) { return glm::distance(place, own[0]); });
    second = hemAlong(second, static_cast<int>(nearest - other.begin()), edgesOf(second));
    other = placesAlong(scene, second);
  }
  double gainOfReversing = 0;
  for (int i = 0; i <= edgesOf(first); ++i) {
    const int match = i * edgesOf(second) / std::max(edgesOf(first), 1);
    gainOfReversing +=
        glm::distance(own[i], other[match]) - glm::distance(own[i], other[edgesOf(second) - match]);
  }
  if (gainOfReversing > 0 || shareAPiece(scene, first, second)) std::ranges::reverse(second.particles);
}

/// Empty if one of the stretches has no name.
std::vector<Seam> seamsInStretches(const Scene& scene, const Hem& first, const Hem& second, int count) {
  const auto named = [&](const Hem& hem, int stretch) {
    ParticleFinder finder(scene.sheets[hem.sheet]);
    const int from = stretch * edgesOf(hem) / count;
    return selectionOfRun(hemAlong(hem, from, (stretch + 1) * edgesOf(hem) / count - from).particles, finder);
  };
  std::vector<Seam> seams;
  for (int stretch = 0; stretch < count; ++stretch) {
    const std::optional<ParticleSet> own = named(first, stretch);
    const std::optional<ParticleSet> other = named(second, stretch);
    if (!own || !other) return {};
    seams.push_back({*own, *other, first.sheet == second.sheet ? std::nullopt : std::optional(second.sheet)});
  }
  return seams;
}

}  // namespace

std::vector<Hem> bordersOf(const Scene& scene) {
  std::vector<Hem> borders;
  for (int sheet = 0; sheet < std::ssize(scene.sheets); ++sheet) {
    std::multimap<int, int> next;
    for (const BorderEdge& edge : borderOf(scene.sheets[sheet])) next.emplace(edge[0], edge[1]);
    while (!next.empty()) {
      Hem border{sheet, {next.begin()->first}};
      for (auto edge = next.begin(); edge != next.end() && !border.isLoop();
           edge = next.find(border.particles.back())) {
        border.particles.push_back(edge->second);
        next.erase(edge);
      }
      borders.push_back(std::move(border));
    }
  }
  return borders;
}

std::vector<Hem> sidesOf(const Scene& scene, const Hem& border) {
  std::vector<int> corners = border.isLoop() ? cornersAlong(placesAlong(scene, border)) : std::vector<int>();
  if (corners.size() < 2) return {border};
  corners.push_back(corners.front() + edgesOf(border));
  std::vector<Hem> sides;
  for (std::size_t i = 1; i < corners.size(); ++i)
    sides.push_back(hemAlong(border, corners[i - 1], corners[i] - corners[i - 1]));
  return sides;
}

Hem partOf(const Hem& border, int from, int to) {
  if (from > to) std::swap(from, to);
  const bool overTheEnd = border.isLoop() && 2 * (to - from) > edgesOf(border);
  return overTheEnd ? hemAlong(border, to, edgesOf(border) - (to - from)) : hemAlong(border, from, to - from);
}

Hem hemOf(const Scene& scene, int sheet, const ParticleSet& set) {
  ParticleFinder finder(scene.sheets[sheet]);
  BorderRun run;
  if (findBorderRun(set, finder, run)) return {sheet, {}};
  if (run.isLoop) run.particles.push_back(run.particles.front());
  return {sheet, std::move(run.particles)};
}

void sewTogether(Scene& scene, const Hem& first, Hem second) {
  for (const Hem& hem : {first, second}) {
    requireItem(scene, {Item::Kind::Sheet, hem.sheet});
    if (hem.particles.empty() ||
        *std::ranges::max_element(hem.particles) >= scene.sheets[hem.sheet].particleCount())
      throw InputError("the sheet no longer has that border");
  }
  layAlongside(scene, first, second);
  for (int count = 1; count <= kMostStretches; ++count) {
    const std::vector<Seam> seams = seamsInStretches(scene, first, second, count);
    for (const Seam& seam : seams) applyEdit(scene, {seam, first.sheet});
    if (!seams.empty()) return;
  }
  throw InputError("No selection can tell that border from another in the same place; move them apart first");
}

}  // namespace cloth
