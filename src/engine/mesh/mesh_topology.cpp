#include "engine/mesh/mesh_topology.hpp"

#include <algorithm>

namespace cloth {
namespace {

/// By particle, whether it has an edge left.
std::vector<bool> joinedParticlesOf(const MeshState& state) {
  std::vector<bool> joined(state.mesh->places.size());
  for (std::size_t edge = 0; edge < state.isBroken.size(); ++edge) {
    const auto [from, to] = state.mesh->edges[edge];
    if (state.isBroken[edge] == 0) joined[from] = joined[to] = true;
  }
  return joined;
}

}  // namespace

void appendMeshRoles(const ShapedMesh& shaped, const MeshState& state, Topology& topology) {
  const auto first = static_cast<std::uint32_t>(topology.roles.size());
  const std::vector<bool> joined = joinedParticlesOf(state);
  const auto append = [&](std::uint32_t original) {
    const auto vertex = static_cast<std::uint32_t>(topology.roles.size());
    const int particle = shaped.particleOfVertex[original];
    if (particle == ShapedMesh::kUnused) {
      topology.roles.push_back(VertexRole::Unused);
    } else if (const std::uint32_t own = first + shaped.vertexOfParticle[particle]; own != vertex) {
      topology.roles.push_back(VertexRole::Welded);
      topology.welds.push_back({vertex, own});
    } else {
      topology.roles.push_back(joined[particle] ? VertexRole::Joined : VertexRole::Loose);
    }
  };
  for (int vertex = 0; vertex < shaped.vertexCount(); ++vertex) append(vertex);
  for (const std::uint32_t original : shaped.split.originals) append(original);
}

SheetTessellation tessellateMesh(const ShapedMesh& shaped, const MeshState& state, int first) {
  const ClothMesh& cloth = shaped.cloth;
  const auto vertexOf = [&](int particle) {
    return static_cast<std::uint32_t>(first + shaped.vertexOfParticle[particle]);
  };
  SheetTessellation sheet;
  sheet.triangles.reserve(cloth.triangles.size());
  std::vector<bool> isShown(cloth.edges.size());
  for (int triangle = 0; triangle < std::ssize(cloth.triangles); ++triangle) {
    if (!state.hasTriangle(triangle)) {
      sheet.lostTriangles.push_back(triangle);
      continue;
    }
    Triangle& corners = sheet.triangles.emplace_back();
    for (int k = 0; k < 3; ++k)
      corners[k] = first + shaped.split.vertexOfCorner[shaped.facets[triangle].corners[k]];
    for (int k = 0; k < 3; ++k) {
      isShown[cloth.edgeOfSide[3 * triangle + k]] = true;
      const int twin = cloth.twinOfSide[3 * triangle + k];
      if (twin != ClothMesh::kNoSide && !state.hasTriangle(twin / 3))
        sheet.tornEdges.push_back({corners[k], corners[(k + 1) % 3], corners[(k + 2) % 3]});
    }
  }
  if (sheet.lostTriangles.empty()) return sheet;
  for (std::size_t edge = 0; edge < cloth.edges.size(); ++edge) {
    if (state.isBroken[edge] == 0 && !isShown[edge])
      sheet.strands.push_back({vertexOf(cloth.edges[edge][0]), vertexOf(cloth.edges[edge][1])});
  }
  const std::vector<bool> joined = joinedParticlesOf(state);
  for (int particle = 0; particle < shaped.particleCount(); ++particle) {
    if (!joined[particle]) sheet.loose.push_back(vertexOf(particle));
  }
  std::ranges::sort(sheet.loose);
  return sheet;
}

std::vector<ClothEdge> meshEdges(const ShapedMesh& shaped, const MeshState& state, int first) {
  const ClothMesh& cloth = shaped.cloth;
  const auto vertexOf = [&](int particle) {
    return static_cast<std::uint32_t>(first + shaped.vertexOfParticle[particle]);
  };
  const std::vector<double> lengths = cloth.restLengths();
  std::vector<ClothEdge> edges;
  edges.reserve(cloth.edges.size());
  for (std::size_t edge = 0; edge < cloth.edges.size(); ++edge) {
    if (state.isBroken[edge] != 0) continue;
    const auto [from, to] = cloth.edges[edge];
    edges.push_back({vertexOf(from), vertexOf(to), static_cast<float>(lengths[edge])});
  }
  return edges;
}

}  // namespace cloth
