#include "scene/selection/selection_checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "core/cases.hpp"
#include "scene/shape/mesh_groups.hpp"
#include "scene/shape/shaped_mesh.hpp"

namespace cloth {
namespace {

using Places = ParticleFinder::Places;

std::string selectsNothing(std::string_view cause, int nearest, ParticleFinder& finder, Places places) {
  if (nearest == ParticleFinder::kNone) return fmt::format("{}; the sheet has no particle at all", cause);
  return fmt::format("{}; the nearest particle is {}", cause, describeParticle(nearest, finder, places));
}

int nearestToBox(const BoxSelection& box, ParticleFinder& finder, Places places) {
  const glm::dvec3 low = glm::min(box.corner, box.oppositeCorner);
  const glm::dvec3 high = glm::max(box.corner, box.oppositeCorner);
  const auto gap = [&](int particle) {
    const glm::dvec3 place = finder.placeOf(particle, places);
    return glm::distance(place, glm::clamp(place, low, high));
  };
  const std::vector<int> all = finder.find(VertexSelection{}, places);
  return all.empty() ? ParticleFinder::kNone : std::ranges::min(all, {}, gap);
}

Fault faultOfVertices(const IndexRange& range, ParticleFinder& finder, Places places) {
  const int count = finder.vertexCount();
  for (const int index : {range.first, range.last}) {
    if (index < -count || index >= count)
      return fmt::format("there is no vertex {}: those of this sheet run from 0 to {}", index, count - 1);
  }
  if (Fault fault = faultOfStep(range)) return fault;
  const auto [first, last, step] = range.within(count);
  if (first > last) return fmt::format("the range of vertices runs backwards, from {} to {}", first, last);
  for (int vertex = first; vertex <= last; vertex += step) {
    if (finder.particleOf(vertex) != ParticleFinder::kNone) return {};
  }
  const std::string cause =
      fmt::format("this selects nothing, since vertex {} is {}", first,
                  finder.sheet().isMesh() ? "in no face with an area" : "outside the Outline");
  return selectsNothing(cause, finder.nearestTo(finder.restPlaceOfVertex(first), places), finder, places);
}

Fault faultOfGroup(const GroupSelection& group, const Sheet& sheet) {
  if (!sheet.isMesh()) return "only a Shape has groups; on a grid use U V, vertex, box, ball or border";
  if (!findGroup(sheet.mesh->polygons, group.name)) return missingGroup(sheet.mesh->polygons, group.name);
  return "this selects nothing, since no face of the group has an area";
}

/// For a set that has been found to be empty.
Fault faultOfEmptySet(const ParticleSet& set, ParticleFinder& finder, Places places) {
  return std::visit(
      Cases{[&](const Boxed<BoxSelection>& box) -> Fault {
              return selectsNothing("this box selects nothing", nearestToBox(*box, finder, places), finder,
                                    places);
            },
            [&](const Boxed<BallSelection>& ball) -> Fault {
              return selectsNothing("this ball selects nothing", finder.nearestTo(ball->centre, places),
                                    finder, places);
            },
            [&](const Boxed<GroupSelection>& group) { return faultOfGroup(*group, finder.sheet()); },
            [](const auto&) -> Fault { return "this selects nothing, since the sheet has no open edge"; }},
      set);
}

bool areLinked(int from, int to, const Sheet& sheet) {
  const auto [low, high] = std::minmax(from, to);
  if (sheet.isMesh()) return std::ranges::binary_search(sheet.mesh->cloth.edges, std::array{low, high});
  return high - low == sheet.size.x || (high - low == 1 && high % sheet.size.x != 0);
}

PlacedFault faultOfEdgeCut(const EdgeCut& cut, ParticleFinder& finder) {
  std::array<int, 2> ends{cut.from, cut.to};
  for (int value = 0; value < 2; ++value) {
    const IndexRange vertex = IndexRange::only(ends[value]);
    if (Fault fault = faultOfVertices(vertex, finder, Places::Start)) return {std::move(fault), value};
    ends[value] = finder.particleOf(vertex.within(finder.vertexCount()).first);
  }
  if (areLinked(ends[0], ends[1], finder.sheet())) return {};
  return {fmt::format("no edge joins the vertices {} and {}", cut.from, cut.to)};
}

}  // namespace

std::string describeParticle(int particle, ParticleFinder& finder, Places places) {
  const Sheet& sheet = finder.sheet();
  const std::string name = sheet.isMesh()
                               ? fmt::format("vertex {}", finder.vertexOf(particle))
                               : fmt::format("{} {}", particle % sheet.size.x, particle / sheet.size.x);
  glm::dvec3 place = finder.placeOf(particle, places);
  for (int axis = 0; axis < 3; ++axis) {
    if (std::abs(place[axis]) < 1e-9 * sheet.finestSpacing()) place[axis] = 0;  // what a `rotate` leaves of 0
  }
  return fmt::format("{}, at {:.6g} {:.6g} {:.6g}", name, place.x, place.y, place.z);
}

PlacedFault faultOfSet(const ParticleSet& set, ParticleFinder& finder, Places places) {
  const Sheet& sheet = finder.sheet();
  if (const std::optional<Selection> cells = gridSelectionOf(set, sheet.size)) {
    if (sheet.isMesh())
      return {"a Shape has no rows or columns; instead of U V use vertex, box, ball, group or border"};
    if (Fault fault = faultOfRange(cells->u, 0, sheet.size)) return {std::move(fault)};
    return {faultOfRange(cells->v, 1, sheet.size), 1};
  }
  if (const auto* vertices = std::get_if<VertexSelection>(&set))
    return {faultOfVertices(vertices->indices, finder, places)};
  return {finder.find(set, places).empty() ? faultOfEmptySet(set, finder, places) : Fault()};
}

PlacedFault faultOfLine(const ParticleEdit& line, ParticleFinder& finder) {
  if (const ParticleSet* set = selectionOf(line))
    return faultOfSet(*set, finder, std::holds_alternative<Pos>(line) ? Places::Rest : Places::Start);
  if (const auto* cut = std::get_if<EdgeCut>(&line)) return faultOfEdgeCut(*cut, finder);
  if (!finder.sheet().isMesh() || std::holds_alternative<DiscCut>(line)) return {};
  return {fmt::format("a Shape has no grid coordinates; use {}",
                      std::holds_alternative<Punch>(line) ? "'Hole ball x y z r'"
                                                          : "'Cut disc x y z nx ny nz r' or 'Cut edge i j'")};
}

}  // namespace cloth
