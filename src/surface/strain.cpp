#include "surface/strain.hpp"

#include <algorithm>
#include <cstring>

#include "core/field.hpp"
#include "surface/lanes.hpp"

namespace cloth {

namespace {

/// Raises each end's value to the square of the edge's length over its rest length. It measures four edges at
/// a time.
void gatherSquaredRatios(std::span<const ClothEdge> edges, const PointArray& points, float* squares) {
  const auto along = [&](const ClothEdge& edge) { return points.load(edge.to) - points.load(edge.from); };
  const auto raise = [&](ClothEdge edge, float square) {
    squares[edge.from] = std::max(squares[edge.from], square);
    squares[edge.to] = std::max(squares[edge.to], square);
  };
  for (; edges.size() >= 4; edges = edges.subspan(4)) {
    const Float4 rest{edges[0].restLength, edges[1].restLength, edges[2].restLength, edges[3].restLength};
    const Float4 ratios =
        squaredLengths({along(edges[0]), along(edges[1]), along(edges[2]), along(edges[3])}) / (rest * rest);
    raise(edges[0], ratios[0]);
    raise(edges[1], ratios[1]);
    raise(edges[2], ratios[2]);
    raise(edges[3], ratios[3]);
  }
  for (const ClothEdge& edge : edges)
    raise(edge, dot3(along(edge), along(edge)) / (edge.restLength * edge.restLength));
}

}  // namespace

void StrainMeter::measure(const Frame& frame, std::vector<float>& strain) {
  points_.assign(frame.positions);
  strain.assign(roundUp(frame.positions.size(), 4), 1);
  for (const std::vector<ClothEdge>& edges : *frame.topology->edges)
    gatherSquaredRatios(edges, points_, strain.data());
  for (float* four = strain.data(); four < strain.data() + strain.size(); four += 4) {
    const Float4 stretches = squareRoots(Float4{four[0], four[1], four[2], four[3]}) - 1.0F;
    std::memcpy(four, &stretches, sizeof stretches);
  }
  strain.resize(frame.positions.size());
  for (const Weld& weld : frame.topology->welds) strain[weld.vertex] = strain[weld.particle];
}

}  // namespace cloth
