// The calls that take lists of numbers. Each checks all of them before it changes anything.
#include <fmt/format.h>

#include <cmath>

#include "api/simulation_parts.hpp"
#include "scene/selection/particle_finder.hpp"

namespace cloth {
namespace {

struct SheetVertex {
  int sheet;
  int vertex;

  /// A line of this kind that names it.
  template <typename Line>
  Edit edit(Line line = {}) const {
    line.particles = VertexSelection{IndexRange::only(vertex)};
    return {decltype(Edit::change)(std::in_place_type<ParticleEdit>, std::move(line)), sheet};
  }
};

std::int64_t totalVertexCount(const Scene& scene) {
  std::int64_t count = 0;
  for (const Sheet& sheet : scene.sheets) count += ownVertexCount(sheet);
  return count;
}

std::vector<SheetVertex> findVertices(const Scene& scene, const std::vector<std::int64_t>& indices) {
  const std::int64_t count = totalVertexCount(scene);
  std::vector<SheetVertex> found;
  found.reserve(indices.size());
  for (const std::int64_t index : indices) {
    if (index < -count || index >= count)
      throw InputError(
          fmt::format("there is no particle {}: the scene has {}, counted from 0", index, count));
    SheetVertex at{0, static_cast<int>(index < 0 ? index + count : index)};
    while (at.vertex >= ownVertexCount(scene.sheets[at.sheet]))
      at.vertex -= ownVertexCount(scene.sheets[at.sheet++]);
    if (ParticleFinder(scene.sheets[at.sheet]).particleOf(at.vertex) == ParticleFinder::kNone)
      throw InputError(fmt::format("{} is no particle of the cloth: no face uses it", index));
    found.push_back(at);
  }
  return found;
}

std::vector<glm::dvec3> checkedVectors(std::string_view name, const std::vector<std::array<double, 3>>& rows,
                                       std::int64_t count) {
  constexpr double kLargest = 1e15;  // its square still fits a float
  if (std::ssize(rows) != count)
    throw InputError(fmt::format("{} must have {} rows, not {}", name, count, rows.size()));
  std::vector<glm::dvec3> vectors;
  vectors.reserve(rows.size());
  for (const auto& [x, y, z] : rows) {
    if (!(std::abs(x) + std::abs(y) + std::abs(z) <= kLargest)) {
      throw InputError(fmt::format("row {} of {} must be finite and below {}, not {} {} {}", vectors.size(),
                                   name, kLargest, x, y, z));
    }
    vectors.emplace_back(x, y, z);
  }
  return vectors;
}

/// The numbers read back exactly, and the reader of OBJ judges the shape.
std::string objOfMesh(const std::vector<std::array<double, 3>>& vertices,
                      const std::vector<std::vector<std::int64_t>>& faces) {
  if (faces.empty()) throw InputError("the mesh has no faces");
  std::string text;
  for (const glm::vec3 vertex : checkedVectors("the vertices", vertices, std::ssize(vertices)))
    text += fmt::format("v {} {} {}\n", vertex.x, vertex.y, vertex.z);
  for (std::size_t face = 0; face < faces.size(); ++face) {
    if (faces[face].size() < 3) throw InputError(fmt::format("face {} has fewer than three corners", face));
    text += 'f';
    for (const std::int64_t corner : faces[face]) {
      if (corner < 0 || corner >= std::ssize(vertices)) {
        throw InputError(fmt::format("face {} names vertex {}: the mesh has {}, counted from 0", face, corner,
                                     vertices.size()));
      }
      text += fmt::format(" {}", corner + 1);
    }
    text += '\n';
  }
  return text;
}

}  // namespace

Simulation Simulation::fromMesh(const std::vector<std::array<double, 3>>& vertices,
                                const std::vector<std::vector<std::int64_t>>& faces, std::string_view text) {
  SceneFiles files;
  const std::filesystem::path mesh = files.addPrivate("mesh/mesh.obj", objOfMesh(vertices, faces));
  const std::string scene = fmt::format("{}\nShape \"{}\"", text, mesh.generic_string());
  return Simulation(std::make_unique<Parts>(readScene(scene, "text"), std::move(files)));
}

void Simulation::pin(const std::vector<std::int64_t>& indices) {
  for (const SheetVertex at : findVertices(parts_->engine.parameters(), indices))
    parts_->engine.apply(at.edit<Stuck>());
}

void Simulation::free(const std::vector<std::int64_t>& indices) {
  for (const SheetVertex at : findVertices(parts_->engine.parameters(), indices))
    parts_->engine.apply(at.edit<Free>());
}

void Simulation::movePins(const std::vector<std::int64_t>& indices,
                          const std::vector<std::array<double, 3>>& places) {
  Engine& engine = parts_->engine;
  const std::vector<SheetVertex> pins = findVertices(engine.parameters(), indices);
  std::vector<glm::dvec3> offsets = checkedVectors("the positions", places, std::ssize(indices));
  for (std::size_t i = 0; i < pins.size(); ++i) {
    const std::optional<glm::dvec3> anchor = engine.anchorOf(pins[i].sheet, pins[i].vertex);
    if (!anchor) throw InputError(fmt::format("particle {} is not pinned", indices[i]));
    offsets[i] -= *anchor;
  }
  for (std::size_t i = 0; i < pins.size(); ++i) engine.apply(pins[i].edit(Move{{}, offsets[i], {}}));
}

void Simulation::setState(const std::vector<std::array<double, 3>>& positions,
                          const std::vector<std::array<double, 3>>& velocities) {
  const std::int64_t count = totalVertexCount(parts_->engine.parameters());
  parts_->threadedEngine().setState(checkedVectors("the positions", positions, count),
                                    velocities.empty() ? std::vector(count, glm::dvec3(0))
                                                       : checkedVectors("the velocities", velocities, count));
}

}  // namespace cloth
