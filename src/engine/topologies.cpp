#include "engine/topologies.hpp"

#include "engine/grid/grid_layout.hpp"
#include "engine/grid/grid_tessellation.hpp"
#include "engine/mesh/mesh_layout.hpp"
#include "engine/mesh/mesh_topology.hpp"

namespace cloth {

SharedLinks Topologies::linksByVertex(const State& state) const {
  std::vector<Links> links;
  links.reserve(sheets_.back().grid.first + sheets_.back().grid.count());
  for (std::size_t sheet = 0; sheet < sheets_.size(); ++sheet) {
    if (sheets_[sheet].mesh) continue;
    const Grid& grid = state.grids[sheet];
    links.resize(sheets_[sheet].grid.first);
    for (int v = 0; v < grid.sizeV; ++v) {
      const auto row = state.links.begin() + grid.at(0, v);
      links.insert(links.end(), row, row + grid.sizeU);
    }
  }
  return std::make_shared<const std::vector<Links>>(std::move(links));
}

Topologies::Topologies(const Scene& scene, const State& state) : rims_(scene.sheets.size()) {
  int vertices = 0;
  for (const Sheet& sheet : scene.sheets) {
    const glm::ivec2 size = sheet.isMesh() ? glm::ivec2(frameVertexCount(*sheet.mesh), 1) : sheet.size;
    sheets_.push_back({{size.x, size.y, vertices, size.x}, sheet.mesh});
    vertices += size.x * size.y;
  }
  const SharedLinks links = linksByVertex(state);
  Layout layout;
  layout.uvs.reserve(vertices);
  layout.exported.reserve(vertices);
  layout.exportIndex.reserve(vertices);
  for (std::size_t sheet = 0; sheet < sheets_.size(); ++sheet) {
    const auto& [grid, mesh] = sheets_[sheet];
    if (mesh) {
      appendMeshLayout(mesh, layout);
    } else {
      rims_[sheet] = findRim(scene.sheets[sheet].outline, *links, grid);
      appendGridLayout(scene.sheets[sheet], grid, links, rims_[sheet], layout);
    }
  }
  layout_ = std::make_shared<const Layout>(std::move(layout));
}

const std::shared_ptr<const Topology>& Topologies::of(const State& state) {
  if (latest_ && latestLinks_ == state.topology) return latest_;
  const SharedLinks links = linksByVertex(state);
  const auto meshes = std::make_shared<const std::vector<MeshState>>(state.meshes);
  Topology topology;
  topology.layout = layout_;
  topology.roles.reserve(layout_->uvs.size());
  for (std::size_t sheet = 0; sheet < sheets_.size(); ++sheet) {
    if (sheets_[sheet].mesh) {
      appendMeshRoles(*sheets_[sheet].mesh, state.meshes[sheet], topology);
    } else {
      appendGridRoles(*links, sheets_[sheet].grid, rims_[sheet], topology);
    }
  }
  topology.tessellation = [links, meshes, sources = sheets_] {
    std::vector<SheetTessellation> sheets;
    sheets.reserve(sources.size());
    for (const auto& [grid, mesh] : sources)
      sheets.push_back(mesh ? tessellateMesh(*mesh, (*meshes)[sheets.size()], grid.first)
                            : tessellateGrid(*links, grid));
    return sheets;
  };
  topology.edges = [links, meshes, sources = sheets_, layout = layout_] {
    std::vector<std::vector<ClothEdge>> sheets;
    sheets.reserve(sources.size());
    for (const auto& [grid, mesh] : sources) {
      sheets.push_back(mesh ? meshEdges(*mesh, (*meshes)[sheets.size()], grid.first)
                            : gridEdges(*links, grid, layout->sheets[sheets.size()].meanEdge));
    }
    return sheets;
  };
  latest_ = std::make_shared<const Topology>(std::move(topology));
  latestLinks_ = state.topology;
  return latest_;
}

int Topologies::vertexOf(const State& state, int slot) const {
  const auto sheet = std::ranges::upper_bound(state.grids, slot, {}, &Grid::first) - state.grids.begin() - 1;
  const auto& [grid, mesh] = sheets_[sheet];
  if (mesh) return grid.first + mesh->vertexOfParticle[slot - state.grids[sheet].first];
  const glm::ivec2 at = state.grids[sheet].coordinates(slot);
  return grid.at(at.x, at.y);
}

}  // namespace cloth
