#include "engine/particle_lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include "engine/mesh/mesh_lines.hpp"
#include "scene/selection/particle_finder.hpp"

namespace cloth {
namespace {

/// Half a spacing long, across the middle of the link between two neighbours.
Cut cutBetween(glm::dvec2 from, glm::dvec2 to) {
  const glm::dvec2 middle = (from + to) / 2.0;
  const glm::dvec2 across = glm::dvec2(to.y - from.y, to.x - from.x) / 4.0;
  return {middle - across, middle + across};
}

/// Of what ParticleLines::select gives.
IndexRange& rangeAlongRow(ParticleSet& set) {
  auto* cells = std::get_if<Selection>(&set);
  return cells ? cells->u : std::get<VertexSelection>(set).indices;
}

}  // namespace

int ParticleLines::vertexAt(int sheet, glm::ivec2 at) const {
  return topology_->layout->sheets[sheet].vertices.first + at.y * sizeOf(sheet).x + at.x;
}

glm::ivec2 ParticleLines::coordinatesOf(std::uint32_t vertex) const {
  const int sheet = sheetOf(vertex);
  const int index = static_cast<int>(vertex) - vertexAt(sheet, {0, 0});
  return {index % sizeOf(sheet).x, index / sizeOf(sheet).x};
}

bool ParticleLines::has(int particle) const {
  return particle >= 0 && particle < std::ssize(topology_->roles) && isParticle(topology_->roles[particle]);
}

std::string ParticleLines::nameOf(int particle) const {
  if (isMesh(sheetOf(particle))) return fmt::format("vertex {}", indexOf(particle));
  const glm::ivec2 at = coordinatesOf(particle);
  return fmt::format("{} {}", at.x, at.y);
}

SheetSelection ParticleLines::select(int particle) const {
  if (isMesh(sheetOf(particle)))
    return {sheetOf(particle), VertexSelection{IndexRange::only(indexOf(particle))}};
  const glm::ivec2 at = coordinatesOf(particle);
  return {sheetOf(particle), Selection::only(at.x, at.y)};
}

std::vector<SheetSelection> ParticleLines::select(std::span<const int> particles) const {
  std::vector<SheetSelection> selections;
  for (std::size_t i = 0; i < particles.size(); ++i) {
    SheetSelection next = select(particles[i]);
    if (i > 0 && particles[i] == particles[i - 1] + 1 && rangeAlongRow(next.particles).first > 0) {
      ++rangeAlongRow(selections.back().particles).last;
    } else {
      selections.push_back(std::move(next));
    }
  }
  return selections;
}

int ParticleLines::firstOf(const SheetSelection& selection) const {
  const auto& [sheet, particles] = selection;
  if (const std::optional<Selection> cells = gridSelectionOf(particles, sizeOf(sheet)))
    return vertexAt(sheet, {cells->u.within(sizeOf(sheet).x).first, cells->v.within(sizeOf(sheet).y).first});
  ParticleFinder finder(scene_->sheets[sheet]);
  if (const auto* vertices = std::get_if<VertexSelection>(&particles))
    return vertexAt(sheet, {vertices->indices.within(finder.vertexCount()).first, 0});
  const std::vector<int> found = finder.find(particles);
  return vertexAt(sheet, {found.empty() ? 0 : finder.vertexOf(found.front()), 0});
}

std::vector<int> ParticleLines::cornersOf(int sheet) const {
  std::vector<int> corners;
  if (isMesh(sheet)) {
    for (const int vertex : cornersOfMesh(scene_->sheets[sheet]))
      corners.push_back(vertexAt(sheet, {vertex, 0}));
    return corners;
  }
  for (int i = 0; i < 4; ++i) {
    const int corner = vertexAt(sheet, glm::ivec2(i % 2, i / 2) * (sizeOf(sheet) - 1));
    if (has(corner) && std::ranges::count(corners, corner) == 0) corners.push_back(corner);
  }
  return corners;
}

Edit ParticleLines::cutThrough(const ClothEdge& edge) const {
  if (isMesh(sheetOf(edge.from)))
    return {ParticleEdit(EdgeCut{indexOf(edge.from), indexOf(edge.to)}), sheetOf(edge.from)};
  return {ParticleEdit(cutBetween(coordinatesOf(edge.from), coordinatesOf(edge.to))), sheetOf(edge.from)};
}

Edit ParticleLines::holeAt(const SurfacePoint& point) const {
  const int sheet = sheetOf(point.corners[0]);
  if (isMesh(sheet)) {
    const auto vertex = [&](int k) { return indexOf(topology_->particleOf(point.corners[k])); };
    return {ParticleEdit(holeInMesh(scene_->sheets[sheet], {vertex(0), vertex(1), vertex(2)}, point.weights)),
            sheet};
  }
  glm::dvec2 centre{0};
  for (int i = 0; i < 3; ++i)
    centre += double{point.weights[i]} * glm::dvec2(coordinatesOf(point.corners[i]));
  const double radius = std::max(1.25, std::min(sizeOf(sheet).x, sizeOf(sheet).y) / 16.0);
  return {ParticleEdit(Punch{glm::round(centre * 100.0) / 100.0, radius}), sheet};
}

Edit ParticleLines::gashAt(int particle, double angle) const {
  const int sheet = sheetOf(particle);
  if (isMesh(sheet))
    return {ParticleEdit(gashInMesh(scene_->sheets[sheet], indexOf(particle), angle)), sheet};
  const double halfLength = std::max(2.0, std::min(sizeOf(sheet).x, sizeOf(sheet).y) / 6.0);
  const glm::dvec2 half = halfLength * glm::dvec2(std::cos(angle), std::sin(angle));
  // Between particles, not through one.
  const glm::dvec2 middle = glm::dvec2(coordinatesOf(particle)) + glm::dvec2(0.25, 0.125);
  return {ParticleEdit(Cut{middle - half, middle + half}), sheet};
}

// A Hole for each loose particle, and a Cut for each other link that is gone. The edges are in the order of
// this walk.
void ParticleLines::appendDamage(int sheet, std::vector<ParticleEdit>& lines) const {
  if (isMesh(sheet)) return appendMeshDamage(*topology_, sheet, *scene_->sheets[sheet].mesh, lines);
  const glm::ivec2 size = sizeOf(sheet);
  const auto roleAt = [&](glm::ivec2 at) {
    return at.x < size.x && at.y < size.y ? topology_->roles[vertexAt(sheet, at)] : VertexRole::Unused;
  };
  std::span<const ClothEdge> edges = (*topology_->edges)[sheet];
  Selection{}.forEach(size, [&](int u, int v) {
    const glm::ivec2 at{u, v};
    if (roleAt(at) == VertexRole::Loose) lines.emplace_back(Hole{Selection::only(u, v)});
    for (const glm::ivec2 next : {glm::ivec2(u + 1, v), glm::ivec2(u, v + 1)}) {
      if (roleAt(at) != VertexRole::Joined || roleAt(next) != VertexRole::Joined) continue;
      if (!edges.empty() &&
          glm::ivec2(edges[0].from, edges[0].to) == glm::ivec2(vertexAt(sheet, at), vertexAt(sheet, next))) {
        edges = edges.subspan(1);
      } else {
        lines.emplace_back(cutBetween(at, next));
      }
    }
  });
}

}  // namespace cloth
