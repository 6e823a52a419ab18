#include "scene/pattern/flat_rest.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <limits>

namespace cloth {
namespace {

/// Shortens a side, and keeps the other two as long as they were, as far as that leaves a sound triangle.
void gatherSide(std::array<glm::dvec2, 3>& corners, int side, double ratio) {
  const glm::dvec2 start = corners[side];
  glm::dvec2& end = corners[(side + 1) % 3];
  glm::dvec2& apex = corners[(side + 2) % 3];
  const double length = glm::distance(start, end);
  const glm::dvec2 along = (end - start) / length;
  const glm::dvec2 across(-along.y, along.x);
  const double foot = glm::dot(apex - start, along);
  const double height = glm::dot(apex - start, across);
  const double rise = std::max(foot * (length - foot), 0.0) * (1 - ratio * ratio);
  end = start + along * (length * ratio);
  apex = start + along * (foot * ratio) + across * std::sqrt(height * height + rise);
}

}  // namespace

// The longer side of a gathered seam is in folds that are finer than the mesh, so its triangles at the seam
// rest gathered already. Otherwise they would stretch the shorter side.
std::vector<std::array<glm::dvec2, 3>> flatCornersOf(const ShapedMesh& shaped, double scale) {
  const ClothMesh& cloth = shaped.cloth;
  std::vector<std::array<glm::dvec2, 3>> flat(shaped.facets.size());
  for (std::size_t triangle = 0; triangle < flat.size(); ++triangle) {
    for (int k = 0; k < 3; ++k)
      flat[triangle][k] = shaped.garment->flatPlaces[shaped.vertexOfSide(3 * int(triangle) + k)] * scale;
  }
  const auto lengthOf = [&](int side) {
    return glm::distance(flat[side / 3][side % 3], flat[side / 3][(side + 1) % 3]);
  };
  std::vector<double> shortest(cloth.edges.size(), std::numeric_limits<double>::max());
  for (int side = 0; side < std::ssize(cloth.edgeOfSide); ++side)
    shortest[cloth.edgeOfSide[side]] = std::min(shortest[cloth.edgeOfSide[side]], lengthOf(side));
  for (int side = 0; side < std::ssize(cloth.edgeOfSide); ++side) {
    const double ratio = shortest[cloth.edgeOfSide[side]] / lengthOf(side);
    if (ratio < 1 - 1e-9) gatherSide(flat[side / 3], side % 3, ratio);
  }
  return flat;
}

}  // namespace cloth
