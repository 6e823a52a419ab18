#include "scene/pattern/panel_mesh.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <map>

#include "cloth/error.hpp"
#include "core/source_text.hpp"
#include "geometry/planar_triangulation.hpp"

namespace cloth {
namespace {

/// Spacings. An inner vertex that is nearer to the outline would make a sliver.
constexpr double kLeastInset = 0.55;

/// What the outline does to one line along the grain.
struct GrainLine {
  std::vector<double> crossings;
  std::vector<std::array<glm::dvec2, 2>> nearSides;

  bool hasRoomAt(glm::dvec2 point) const {
    return std::ranges::all_of(nearSides, [&](const auto& side) {
      const glm::dvec2 along = side[1] - side[0];
      const double share = std::clamp(glm::dot(point - side[0], along) / glm::dot(along, along), 0.0, 1.0);
      return glm::distance(point, side[0] + along * share) > kLeastInset;
    });
  }
};

/// In spacings. Every other line is staggered by a half, so that the cloth folds alike to both sides.
std::vector<glm::dvec2> latticeWithin(std::span<const glm::dvec2> outline) {
  std::map<int, GrainLine> lines;
  for (std::size_t corner = 0; corner < outline.size(); ++corner) {
    const glm::dvec2 from = outline[corner];
    const glm::dvec2 to = outline[(corner + 1) % outline.size()];
    for (auto x = static_cast<int>(std::ceil(std::min(from.x, to.x) - kLeastInset));
         x <= std::max(from.x, to.x) + kLeastInset; ++x) {
      lines[x].nearSides.push_back({from, to});
      if ((from.x < x) != (to.x < x))
        lines[x].crossings.push_back(glm::mix(from.y, to.y, (x - from.x) / (to.x - from.x)));
    }
  }
  std::vector<glm::dvec2> lattice;
  for (auto& [x, line] : lines) {
    std::ranges::sort(line.crossings);
    const double stagger = x % 2 == 0 ? 0 : 0.5;
    const auto first = std::ssize(lattice);
    for (std::size_t entry = 0; entry + 1 < line.crossings.size(); entry += 2) {
      for (auto y = static_cast<int>(std::ceil(line.crossings[entry] - stagger));
           y + stagger < line.crossings[entry + 1]; ++y) {
        if (line.hasRoomAt({x, y + stagger})) lattice.emplace_back(x, y + stagger);
      }
    }
    if (stagger > 0) std::reverse(lattice.begin() + first, lattice.end());
  }
  return lattice;
}

}  // namespace

PanelMesh outlineOfPanel(const Panel& panel, std::span<const int> pieces) {
  PanelMesh mesh;
  mesh.edgeStarts.push_back(0);
  for (std::size_t edge = 0; edge < panel.edges.size(); ++edge) {
    for (int step = 0; step < pieces[edge]; ++step)
      mesh.points.push_back(panel.edges[edge].curve.at(double(step) / pieces[edge]));
    mesh.edgeStarts.push_back(static_cast<int>(mesh.points.size()));
  }
  mesh.isMirrored = areaOfPolygon(mesh.points) < 0;
  for (glm::dvec2& point : mesh.points) point.x *= mesh.isMirrored ? -1 : 1;
  return mesh;
}

void fillPanel(const Panel& panel, double spacing, PanelMesh& mesh) {
  const std::size_t corners = mesh.points.size();
  if (const auto sides = findCrossedSides(mesh.points)) {
    const auto edgeOf = [&](int side) {
      return std::ranges::upper_bound(mesh.edgeStarts, side) - mesh.edgeStarts.begin() - 1;
    };
    throw InputError(fmt::format("the outline of panel '{}' crosses itself, where edge {} meets edge {}",
                                 printable(panel.name), edgeOf((*sides)[0]), edgeOf((*sides)[1])));
  }
  // The lattice is centred, so that a symmetric panel gets a symmetric mesh.
  glm::dvec2 centre(0);
  for (const glm::dvec2 point : mesh.points) centre += point / double(corners);
  std::vector<glm::dvec2> outline = mesh.points;
  for (glm::dvec2& point : outline) point = (point - centre) / spacing;
  for (const glm::dvec2 point : latticeWithin(outline)) mesh.points.push_back(centre + point * spacing);

  mesh.triangles = triangulatePolygon(mesh.points, corners);
  if (mesh.triangles.empty()) {
    throw InputError(
        fmt::format("panel '{}' has no area, or is too narrow for this Distance", printable(panel.name)));
  }
}

}  // namespace cloth
