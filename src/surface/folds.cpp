#include "surface/folds.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace cloth {
namespace {

using Stencil = FoldMeter::Stencil;

/// An arm of a stencil is the sheet's longer side over this.
constexpr int kFoldsAcross = 28;

int edgesPerArm(const SheetLayout& sheet) {
  return std::max(1, static_cast<int>(std::lround(sheet.verticesAcross())) / kFoldsAcross);
}

/// A mesh's UVs may be cut into any islands, or be no more than a projection, so they lead no arm anywhere.
bool hasStencils(const SheetLayout& sheet) { return sheet.breadth == 0; }

/// The curvature is fitted to how the normals turn along the edges around each particle, and then around its
/// neighbours, for about an arm.
void measureAlongEdges(const Surface& surface, std::span<const ClothEdge> edges, const SheetLayout& sheet,
                       std::span<float> depths) {
  constexpr int kMostRounds = 3;
  constexpr float kDeepest = 2;
  const PointArray& points = surface.positionArray();
  const PointArray& normals = surface.normalArray();
  const std::uint32_t first = sheet.vertices.first;
  // The turn times the length, and the squared length.
  std::vector<glm::vec2> sums(sheet.vertices.count, glm::vec2(0));
  for (const ClothEdge& edge : edges) {
    const Float4 along = points.load(edge.to) - points.load(edge.from);
    const glm::vec2 terms{dot3(normals.load(edge.from) - normals.load(edge.to), along), dot3(along, along)};
    sums[edge.from - first] += terms;
    sums[edge.to - first] += terms;
  }
  for (int round = 1; round < std::min(edgesPerArm(sheet), kMostRounds); ++round) {
    const std::vector<glm::vec2> own = sums;
    for (const ClothEdge& edge : edges) {
      sums[edge.from - first] += own[edge.to - first];
      sums[edge.to - first] += own[edge.from - first];
    }
  }
  const auto arm = static_cast<float>(edgesPerArm(sheet) * sheet.longEdge());
  for (std::size_t vertex = 0; vertex < sums.size(); ++vertex) {
    const float depth = 2 * arm * sums[vertex].x / sums[vertex].y;
    depths[first + vertex] = std::isfinite(depth) ? std::clamp(depth, -kDeepest, kDeepest) : 0;
  }
}

/// Each arm goes along the side of a face that points most nearly its way in the UVs, if any is within 45°.
std::vector<Stencil> nearestStencils(const Layout& layout, const SheetLayout& sheet) {
  const VertexRange range = sheet.vertices;
  std::vector<Stencil> stencils(range.count);
  for (int i = 0; i < range.count; ++i) stencils[i].fill(range.first + i);
  std::vector<std::array<float, 4>> bestAim(range.count);
  const glm::vec2 edgesPerUv = sheet.extent / sheet.meanEdge;
  const auto offer = [&](std::uint32_t from, std::uint32_t to) {
    const glm::vec2 way = (layout.uvs[to] - layout.uvs[from]) * edgesPerUv;
    const int axis = std::abs(way.x) >= std::abs(way.y) ? 0 : 1;
    const int arm = 2 * axis + (way[axis] > 0 ? 1 : 0);
    const float aim = way[axis] * way[axis] / glm::dot(way, way);
    if (!(aim > bestAim[from - range.first][arm])) return;
    bestAim[from - range.first][arm] = aim;
    stencils[from - range.first][arm] = to;
  };
  const Polygons& polygons = *sheet.polygons;
  for (std::size_t face = 0; face < polygons.size(); ++face) {
    std::uint32_t previous = polygons[face].back();
    for (const std::uint32_t corner : polygons[face]) {
      offer(previous, corner);
      offer(corner, previous);
      previous = corner;
    }
  }
  return stencils;
}

/// Each arm of `first`, and from its end the same arm of `second`.
std::vector<Stencil> chained(std::vector<Stencil> first, const std::vector<Stencil>& second,
                             int firstVertex) {
  for (Stencil& stencil : first) {
    for (int arm = 0; arm < 4; ++arm) stencil[arm] = second[stencil[arm] - firstVertex][arm];
  }
  return first;
}

/// Arms of that many edges, by repeated doubling.
std::vector<Stencil> lengthened(const std::vector<Stencil>& nearest, int edges, int firstVertex) {
  if (edges == 1) return nearest;
  const std::vector<Stencil> half = lengthened(nearest, edges / 2, firstVertex);
  std::vector<Stencil> even = chained(half, half, firstVertex);
  if (edges % 2 == 0) return even;
  return chained(std::move(even), nearest, firstVertex);
}

}  // namespace

FoldMeter::FoldMeter(const Layout& layout) {
  stencils_.reserve(layout.uvs.size());
  for (const SheetLayout& sheet : layout.sheets) {
    const std::vector<Stencil> own = hasStencils(sheet) ? lengthened(nearestStencils(layout, sheet),
                                                                     edgesPerArm(sheet), sheet.vertices.first)
                                                        : std::vector<Stencil>(sheet.vertices.count);
    stencils_.insert(stencils_.end(), own.begin(), own.end());
  }
}

void FoldMeter::measure(const Surface& surface, std::vector<float>& depths) const {
  const PointArray& points = surface.positionArray();
  const VertexRole* roles = surface.topology().roles.data();
  depths.resize(stencils_.size());
  for (std::size_t index = 0; index < surface.layout().sheets.size(); ++index) {
    const SheetLayout& sheet = surface.layout().sheets[index];
    if (!hasStencils(sheet)) {
      measureAlongEdges(surface, (*surface.topology().edges)[index], sheet, depths);
      continue;
    }
    const auto arm = static_cast<float>(edgesPerArm(sheet) * sheet.longEdge());
    const float perArm = 1 / arm;
    for (int vertex = sheet.vertices.first; vertex < sheet.vertices.end(); ++vertex) {
      const Float4 twice = points.load(vertex) * 2.0F;
      const auto bendBetween = [&](std::uint32_t before, std::uint32_t after) {
        const Float4 bend = points.load(before) + points.load(after) - twice;
        // Otherwise a tear has taken one of them elsewhere.
        const bool joined = roles[before] != VertexRole::Loose && roles[after] != VertexRole::Loose &&
                            dot3(bend, bend) < 4 * arm * arm;
        return joined ? bend : splat(0);
      };
      const auto [left, right, below, above] = stencils_[vertex];
      const Float4 bend = bendBetween(left, right) + bendBetween(below, above);
      depths[vertex] = dot3(bend, surface.normalArray().load(vertex)) * perArm;
    }
  }
  // An arm ends at a seam, so each side has seen half of the fold.
  for (const Weld& weld : surface.topology().welds) depths[weld.particle] += depths[weld.vertex];
  for (const Weld& weld : surface.topology().welds) depths[weld.vertex] = depths[weld.particle];
}

}  // namespace cloth
