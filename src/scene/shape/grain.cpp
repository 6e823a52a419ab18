#include "scene/shape/grain.hpp"

#include <glm/geometric.hpp>

namespace cloth {
namespace {

/// The direction in a triangle's plane that is nearest to `wanted`, or else that of its first side.
glm::vec3 laidOnTriangle(glm::dvec3 wanted, const ClothMesh& cloth, int triangle) {
  const glm::dvec3 normal = glm::normalize(cloth.restArea(triangle));
  const glm::dvec3 flat = wanted - glm::dot(wanted, normal) * normal;
  return glm::normalize(glm::length(flat) > 1e-3 ? flat : cloth.restSide(3 * triangle));
}

}  // namespace

std::optional<std::array<glm::dvec3, 2>> uvAxesOf(const ShapedMesh& shaped, int triangle) {
  const PolygonMesh& mesh = shaped.polygons;
  if (!mesh.hasUvs()) return std::nullopt;
  std::array<glm::dvec2, 3> uvs{};
  for (int k = 0; k < 3; ++k) {
    const std::uint32_t uv = mesh.cornerUvs[shaped.facets[triangle].corners[k]];
    if (uv == PolygonMesh::kNoUv) return std::nullopt;
    uvs[k] = mesh.uvs[uv];
  }
  const glm::dvec2 a = uvs[1] - uvs[0];
  const glm::dvec2 b = uvs[2] - uvs[0];
  const double area = a.x * b.y - a.y * b.x;
  if (!(std::abs(area) > 1e-6 * glm::length(a) * glm::length(b))) return std::nullopt;
  const glm::dvec3 first = shaped.cloth.restSide(3 * triangle);
  const glm::dvec3 second = -shaped.cloth.restSide(3 * triangle + 2);
  return std::array{(first * b.y - second * a.y) / area, (second * a.x - first * b.x) / area};
}

std::vector<glm::vec3> grainOf(const ShapedMesh& shaped) {
  const ClothMesh& cloth = shaped.cloth;
  if (!shaped.polygons.hasUvs()) return {};
  const glm::vec3 unknown(0);
  std::vector<glm::vec3> grain(cloth.triangles.size(), unknown);
  std::vector<int> known;
  for (int triangle = 0; triangle < std::ssize(grain); ++triangle) {
    const auto axes = uvAxesOf(shaped, triangle);
    if (!axes) continue;
    grain[triangle] = glm::normalize((*axes)[0]);
    known.push_back(triangle);
  }
  if (known.empty()) return {};
  for (std::size_t next = 0; next < known.size() && known.size() < grain.size(); ++next) {
    const int triangle = known[next];
    for (int side = 3 * triangle; side < 3 * triangle + 3; ++side) {
      const int twin = cloth.twinOfSide[side];
      if (twin == ClothMesh::kNoSide || grain[twin / 3] != unknown) continue;
      grain[twin / 3] = laidOnTriangle(grain[triangle], cloth, twin / 3);
      known.push_back(twin / 3);
    }
  }
  for (int triangle = 0; triangle < std::ssize(grain); ++triangle) {
    if (grain[triangle] == unknown) grain[triangle] = laidOnTriangle({1, 0, 0}, cloth, triangle);
  }
  return grain;
}

}  // namespace cloth
