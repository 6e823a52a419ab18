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
    const std::vector<Stencil> own =
        lengthened(nearestStencils(layout, sheet), edgesPerArm(sheet), sheet.vertices.first);
    stencils_.insert(stencils_.end(), own.begin(), own.end());
  }
}

void FoldMeter::measure(const Surface& surface, std::vector<float>& depths) const {
  const PointArray& points = surface.positionArray();
  const VertexRole* roles = surface.topology().roles.data();
  depths.resize(stencils_.size());
  for (const SheetLayout& sheet : surface.layout().sheets) {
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
