#include "physics/collision/cell_parts.hpp"

namespace cloth {

CellParts CellParts::of(std::span<const Links> links, const Grid& grid, int u, int v) {
  const int first = grid.at(u, v);
  int bits = (links[first].exists() ? kPoint : 0) | (links[first].has(Side::Right) ? kEdgeU : 0) |
             (links[first].has(Side::Up) ? kEdgeV : 0);
  std::array<Triangle, 2> triangles;
  const int count =
      u + 1 < grid.sizeU && v + 1 < grid.sizeV ? cellTriangles(links, grid, u, v, triangles) : 0;
  for (const Triangle& triangle : std::span(triangles).first(count)) {
    int lacking = 0 + 1 + 2 + 3;
    for (const std::uint32_t particle : triangle) {
      const int offset = static_cast<int>(particle) - first;
      lacking -= offset < 2 ? offset : offset - grid.stride + 2;
    }
    bits |= kFirstFace << lacking;
  }
  return {static_cast<std::uint8_t>(bits)};
}

}  // namespace cloth
