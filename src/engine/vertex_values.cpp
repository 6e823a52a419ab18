#include "engine/vertex_values.hpp"

#include "engine/mesh/mesh_layout.hpp"
#include "physics/model/dressing_schedule.hpp"
#include "scene/selection/particle_finder.hpp"

namespace cloth {
namespace {

/// valueAt(slot) for each vertex that has a particle. `amend` then gets the values of each mesh's own
/// vertices.
template <typename ValueAt, typename Amend>
std::vector<glm::vec3> inVertexOrder(const Scene& scene, const State& state, ValueAt valueAt, Amend amend) {
  std::size_t count = 0;
  for (const Sheet& sheet : scene.sheets)
    count += sheet.isMesh() ? frameVertexCount(*sheet.mesh) : sheet.particleCount();
  std::vector<glm::vec3> values(count);
  glm::vec3* out = values.data();
  for (std::size_t sheet = 0; sheet < scene.sheets.size(); ++sheet) {
    const Grid& grid = state.grids[sheet];
    const ShapedMesh* shaped = scene.sheets[sheet].mesh.get();
    if (!shaped) {
      Selection{}.forEach(grid.size(), [&](int u, int v) { *out++ = valueAt(grid.at(u, v)); });
      continue;
    }
    const std::span own(out, shaped->vertexCount());
    for (const int particle : shaped->particleOfVertex)
      *out++ = particle == ShapedMesh::kUnused ? glm::vec3(0) : valueAt(grid.first + particle);
    amend(*shaped, state.meshes[sheet], own);
    for (const std::uint32_t original : shaped->split.originals) *out++ = own[original];
  }
  return values;
}

bool areSeamsShut(const Garment& garment, std::span<const glm::dvec3> positions) {
  return std::ranges::all_of(garment.seams, [&](const Garment::SeamLine& line) {
    return std::ranges::all_of(
        line, [&](const auto& pair) { return glm::distance(positions[pair[0]], positions[pair[1]]) < 1e-3; });
  });
}

void placeVerticesBesideCloth(const ShapedMesh& shaped, float opening, std::span<glm::vec3> positions) {
  for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
    if (shaped.particleOfVertex[vertex] == ShapedMesh::kUnused)
      positions[vertex] = shaped.placeOfVertex(vertex);
    if (opening > 0) positions[vertex] += glm::vec3(shaped.seamGapAt(vertex)) * opening;
  }
  for (const auto& [vertex, offset] : shaped.passengers) positions[vertex] += glm::vec3(offset);
}

void shareAmongWelded(const ShapedMesh& shaped, const MeshState& /*mesh*/, std::span<glm::vec3> values) {
  std::vector<float> counts(shaped.particleCount());
  for (const int particle : shaped.particleOfVertex) {
    if (particle != ShapedMesh::kUnused) ++counts[particle];
  }
  for (std::size_t vertex = 0; vertex < values.size(); ++vertex) {
    if (const int particle = shaped.particleOfVertex[vertex]; particle != ShapedMesh::kUnused)
      values[vertex] /= counts[particle];
  }
}

}  // namespace

std::vector<glm::vec3> positionsByVertex(const Scene& scene, const State& state) {
  return inVertexOrder(
      scene, state, [&](int slot) { return glm::vec3(state.worldPosition(slot)); },
      [&](const ShapedMesh& shaped, const MeshState& mesh, std::span<glm::vec3> positions) {
        placeVerticesBesideCloth(shaped, mesh.startsFlat ? openingOfSeams(state) : 0, positions);
      });
}

std::vector<glm::vec3> velocitiesByVertex(const Scene& scene, const State& state) {
  return inVertexOrder(
      scene, state, [&](int slot) { return state.velocity[slot]; },
      [](const ShapedMesh&, const MeshState&, std::span<glm::vec3>) {});
}

std::vector<glm::vec3> pinValuesByVertex(const Scene& scene, const State& state,
                                         const std::map<int, glm::dvec3>& bySlot) {
  const auto valueAt = [&](int slot) {
    const auto found = bySlot.find(slot);
    return found != bySlot.end() && state.pins.contains(slot) ? glm::vec3(found->second) : glm::vec3(0);
  };
  return inVertexOrder(scene, state, valueAt, shareAmongWelded);
}

void setByVertex(const Scene& scene, std::span<const glm::dvec3> positions,
                 std::span<const glm::dvec3> velocities, State& state) {
  int first = 0;
  for (int sheet = 0; sheet < std::ssize(scene.sheets); ++sheet) {
    const ParticleFinder finder(scene.sheets[sheet]);
    const ShapedMesh* shaped = scene.sheets[sheet].mesh.get();
    bool& startsFlat = state.meshes[sheet].startsFlat;
    // A garment that is given with its seams shut is a pose, which needs no more fitting.
    if (startsFlat && areSeamsShut(*shaped->garment, positions.subspan(first))) startsFlat = false;
    const double opening = startsFlat ? openingOfSeams(state) : 0;
    for (int vertex = 0; vertex < finder.vertexCount(); ++vertex) {
      const int particle = finder.particleOf(vertex);
      if (particle == ParticleFinder::kNone || finder.vertexOf(particle) != vertex) continue;
      const int slot = state.slotOf(sheet, particle);
      state.setWorldPosition(slot, positions[first + vertex] -
                                       (opening > 0 ? shaped->seamGapAt(vertex) * opening : glm::dvec3(0)));
      state.velocity.set(slot, velocities[first + vertex]);
      if (const auto pin = state.pins.find(slot); pin != state.pins.end()) {
        pin->second.anchor = positions[first + vertex] - pin->second.offset;
        pin->second.seat = nullptr;
      }
    }
    first += finder.vertexCount();
  }
  if (state.dressedFor && std::ranges::none_of(state.meshes, &MeshState::startsFlat))
    state.dressedFor = kFilledAt;
  state.forgetSolverMemory();
}

}  // namespace cloth
