#include "engine/mesh/mesh_lines.hpp"

#include <cmath>
#include <glm/geometric.hpp>

#include "scene/selection/particle_finder.hpp"
#include "scene/shape/shaped_mesh.hpp"

namespace cloth {

std::vector<int> cornersOfMesh(const Sheet& sheet) {
  const ShapedMesh& shaped = *sheet.mesh;
  const glm::dvec3 size = shaped.high - shaped.low;
  const int thinnest = size.y < std::min(size.x, size.z) ? 1 : size.x < size.z ? 0 : 2;
  const std::vector<glm::dvec3>& places = shaped.cloth.places;
  std::vector<int> corners;
  for (int i = 0; i < 4; ++i) {
    glm::dvec3 outwards(0);
    outwards[thinnest == 0 ? 2 : 0] = i % 2 == 0 ? -1 : 1;
    outwards[thinnest == 1 ? 2 : 1] = i / 2 == 0 ? -1 : 1;
    const auto furthest =
        std::ranges::max_element(places, {}, [&](glm::dvec3 place) { return glm::dot(place, outwards); });
    const int vertex = shaped.vertexOfParticle[furthest - places.begin()];
    if (std::ranges::count(corners, vertex) == 0) corners.push_back(vertex);
  }
  return corners;
}

Hole holeInMesh(const Sheet& sheet, const std::array<int, 3>& vertices, glm::vec3 weights) {
  ParticleFinder finder(sheet);
  const auto corner = [&](int k) { return finder.placeOf(finder.particleOf(vertices[k])); };
  BallSelection ball;
  for (int k = 0; k < 3; ++k) ball.centre += double{weights[k]} * corner(k);
  const auto gap = [&](int k) { return glm::distance(ball.centre, corner(k)); };
  ball.radius = std::max({1.25 * sheet.finestSpacing(), std::sqrt(sheet.mesh->cloth.area) / 16,
                          std::min({gap(0), gap(1), gap(2)})});
  return {ball};
}

DiscCut gashInMesh(const Sheet& sheet, int vertex, double angle) {
  ParticleFinder finder(sheet);
  const ClothMesh& cloth = sheet.mesh->cloth;
  const auto particle = static_cast<std::uint32_t>(finder.particleOf(vertex));
  const Triangle& triangle = *std::ranges::find_if(
      cloth.triangles, [&](const Triangle& corners) { return std::ranges::count(corners, particle) > 0; });
  const auto corner = [&](int k) { return finder.placeOf(static_cast<int>(triangle[k])); };
  // Between particles, not through one.
  DiscCut disc{.centre = (corner(0) + corner(1) + corner(2)) / 3.0,
               .radius = std::max(2 * cloth.spacing, std::sqrt(cloth.area) / 6)};
  const glm::dvec3 along = corner(1) - corner(0);
  const glm::dvec3 normal = glm::cross(along, corner(2) - corner(0));
  if (glm::length(normal) > 0)  // a pose may have flattened it
    disc.normal =
        glm::normalize(std::cos(angle) * glm::cross(glm::normalize(normal), along) - std::sin(angle) * along);
  return disc;
}

void appendMeshDamage(const Topology& topology, int sheet, const ShapedMesh& shaped,
                      std::vector<ParticleEdit>& lines) {
  const std::uint32_t first = topology.layout->sheets[sheet].vertices.first;
  const auto isLoose = [&](int vertex) { return topology.roles[first + vertex] == VertexRole::Loose; };
  for (int vertex = 0; vertex < shaped.vertexCount(); ++vertex) {
    if (isLoose(vertex)) lines.emplace_back(Hole{VertexSelection{IndexRange::only(vertex)}});
  }
  std::span<const ClothEdge> left = (*topology.edges)[sheet];
  for (const auto& [low, high] : shaped.cloth.edges) {
    const int from = shaped.vertexOfParticle[low];
    const int to = shaped.vertexOfParticle[high];
    if (!left.empty() && left[0].from == first + from && left[0].to == first + to) {
      left = left.subspan(1);
    } else if (!isLoose(from) && !isLoose(to)) {
      lines.emplace_back(EdgeCut{from, to});
    }
  }
}

}  // namespace cloth
