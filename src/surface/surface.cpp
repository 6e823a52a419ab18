#include "surface/surface.hpp"

#include <cmath>
#include <glm/geometric.hpp>

#include "core/field.hpp"
#include "surface/lanes.hpp"

namespace cloth {
namespace {

/// Two triangles in a row that fan out from one corner count as a quad. That is half the work, and the
/// diagonal does not show in the shading.
void addVectorAreas(std::span<const Triangle> triangles, const PointArray& points, Float4* areas) {
  for (std::size_t i = 0; i < triangles.size(); ++i) {
    const auto [a, b, c] = triangles[i];
    const bool quad = i + 1 < triangles.size() && triangles[i + 1][0] == a && triangles[i + 1][1] == c;
    const std::uint32_t d = quad ? triangles[++i][2] : a;
    const Float4 area = crossLanes(points.load(c) - points.load(a), points.load(d) - points.load(b));
    areas[a] += area;
    areas[b] += area;
    areas[c] += area;
    if (quad) areas[d] += area;
  }
}

/// For a cloth that flies apart, or a tiny one, where a float cannot hold the square of the area.
Float4 normalInDouble(Float4 area) {
  const glm::dvec3 wide = toVec3(area);
  const double length = glm::length(wide);
  return length > 0 && std::isfinite(length) ? toFloat4(wide / length) : splat(0);
}

/// Four at a time, since the root and the division take most of the time. It leaves the areas zero.
void normalizeAreas(std::span<Float4> areas, PointArray& normals) {
  for (std::size_t first = 0; first < areas.size(); first += 4) {
    const std::array<Float4, 4> area{areas[first], areas[first + 1], areas[first + 2], areas[first + 3]};
    const Float4 squares = squaredLengths(area);
    const Float4 scales = 1.0F / squareRoots(squares);
    areas[first] = areas[first + 1] = areas[first + 2] = areas[first + 3] = splat(0);
    normals.store(first, area[0] * scales[0]);
    normals.store(first + 1, area[1] * scales[1]);
    normals.store(first + 2, area[2] * scales[2]);
    normals.store(first + 3, area[3] * scales[3]);
    if (allNormal(squares)) continue;
    for (int i = 0; i < 4; ++i) normals.store(first + i, normalInDouble(area[i]));
  }
}

void smoothRim(const Frame& frame, std::span<glm::vec3> out) {
  const auto along = [&](Segment ends) { return frame.positions[ends[1]] - frame.positions[ends[0]]; };
  for (const auto& [vertex, tangents, weights] : frame.topology->rim)
    out[vertex] += weights.x * along(tangents[0]) + weights.y * along(tangents[1]);
}

}  // namespace

void Surface::updateNormals(std::span<const Weld> welds) {
  const std::size_t count = positions().size();
  areas_.resize(roundUp(count, 4), splat(0));
  normals_.resize(count);
  for (const SheetTessellation& sheet : tessellation_.sheets)
    addVectorAreas(sheet.triangles, positions_, areas_.data());
  for (const Weld& weld : welds) areas_[weld.particle] += areas_[weld.vertex];
  for (const Weld& weld : welds) areas_[weld.vertex] = areas_[weld.particle];
  normalizeAreas(areas_, normals_);
}

Surface::Changed Surface::update(const Frame& frame) {
  const Changed changed = frame.topology == topology_                                ? Changed::Nothing
                          : topology_ && topology_->layout == frame.topology->layout ? Changed::Topology
                                                                                     : Changed::Layout;
  topology_ = frame.topology;
  tessellation_ = {*topology_->tessellation, layout().uvs};
  positions_.assign(frame.positions);
  updateNormals(frame.hasOpenSeams ? std::span<const Weld>() : topology_->welds);
  smoothRim(frame, positions_.span());
  return changed;
}

}  // namespace cloth
