#include "formats/export/fixed_lines.hpp"

#include <algorithm>

#include "scene/selection/disc_cut.hpp"

namespace cloth {
namespace {

bool goesByPlaces(const ParticleEdit& line) {
  const ParticleSet* set = selectionOf(line);
  if (!set) return std::holds_alternative<DiscCut>(line);
  if (std::holds_alternative<Boxed<BoxSelection>>(*set) || std::holds_alternative<Boxed<BallSelection>>(*set))
    return true;
  const auto* move = std::get_if<Move>(&line);
  return move && move->lastOffset &&
         (std::holds_alternative<BorderSelection>(*set) ||
          std::holds_alternative<Boxed<GroupSelection>>(*set));
}

std::vector<ParticleEdit> byVertices(const ParticleEdit& line, ParticleFinder& finder) {
  std::vector<ParticleEdit> lines;
  if (const auto* disc = std::get_if<DiscCut>(&line)) {
    for (const auto& [from, to] : linksThrough(*disc, finder))
      lines.emplace_back(EdgeCut{finder.vertexOf(from), finder.vertexOf(to)});
  } else if (const auto* move = std::get_if<Move>(&line); move && move->lastOffset) {
    finder.forEachOffset(*move, [&](int particle, glm::dvec3 offset) {
      lines.emplace_back(Move{VertexSelection{IndexRange::only(finder.vertexOf(particle))}, offset, {}});
    });
  } else {
    std::vector<int> vertices = finder.find(*selectionOf(line));
    for (int& vertex : vertices) vertex = finder.vertexOf(vertex);
    std::ranges::sort(vertices);
    for (std::size_t first = 0, last = 0; first < vertices.size(); first = ++last) {
      while (last + 1 < vertices.size() && vertices[last + 1] == vertices[last] + 1) ++last;
      *selectionOf(lines.emplace_back(line)) = VertexSelection{{vertices[first], vertices[last]}};
    }
  }
  return lines;
}

}  // namespace

std::vector<Event> withParticlesFixed(std::vector<Event> events, const Scene& scene) {
  std::vector<ParticleFinder> finders(scene.sheets.begin(), scene.sheets.end());
  std::vector<Event> fixed;
  fixed.reserve(events.size());
  for (Event& event : events) {
    const auto* line = std::get_if<ParticleEdit>(&event.edit.change);
    if (!line || !goesByPlaces(*line)) {
      fixed.push_back(std::move(event));
      continue;
    }
    for (const Sheet& sheet : sheetsOf(scene, event.edit)) {
      const auto index = static_cast<int>(&sheet - scene.sheets.data());
      for (ParticleEdit& each : byVertices(*line, finders[index])) {
        Edit& edit = fixed.emplace_back(event).edit;
        edit.change = std::move(each);
        edit.sheet = index;
      }
    }
  }
  return fixed;
}

}  // namespace cloth
