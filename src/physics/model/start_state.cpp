// Lays a scene's sheets out in slots, and applies their set-up lines.
#include <algorithm>
#include <glm/geometric.hpp>
#include <limits>
#include <utility>

#include "cloth/error.hpp"
#include "core/random.hpp"
#include "physics/model/dressing_schedule.hpp"
#include "physics/model/particle_actions.hpp"
#include "physics/model/state.hpp"
#include "physics/model/stitching.hpp"
#include "scene/shape/shaped_mesh.hpp"

namespace cloth {
namespace {

constexpr int kStencilRadius = 2;  // far springs and bending see two particles away

void layOutGrids(const Scene& scene, State& state) {
  std::int64_t slots = kCacheLineFloats;
  for (const Sheet& sheet : scene.sheets) {
    const std::int64_t stride =
        sheet.isMesh() ? sheet.size.x
                       : roundUp(roundUp(sheet.size.x, kWidestVector) + kStencilRadius, kCacheLineFloats);
    const std::int64_t first = slots + kStencilRadius * stride;
    slots = first + (roundUp(sheet.size.y, kWidestVector) + kStencilRadius) * stride + kCacheLineFloats;
    if (slots > std::numeric_limits<int>::max() / 3) throw InputError("the scene has too many sheets");
    state.grids.push_back({sheet.size.x, sheet.size.y, static_cast<int>(first), static_cast<int>(stride)});
  }
  state.meshes.resize(scene.sheets.size());
  state.links.resize(static_cast<std::size_t>(slots));
  for (Field3* field : {&state.position, &state.roundoff, &state.velocity})
    field->reset(static_cast<int>(slots));
}

void weave(const Sheet& sheet, const Grid& grid, std::vector<Links>& links) {
  const auto join = [&](int slot, Side side, Side back) {
    Links& other = links[slot + grid.offset(side)];
    if (!other.exists()) return;
    links[slot].bits |= static_cast<std::uint8_t>(side);
    other.bits |= static_cast<std::uint8_t>(back);
  };
  Selection{}.forEach(grid.size(), [&](int u, int v) {
    if (!sheet.contains(u, v)) return;
    links[grid.at(u, v)].bits = Links::kExists;
    join(grid.at(u, v), Side::Left, Side::Right);
    join(grid.at(u, v), Side::Down, Side::Up);
  });
}

void placeParticles(const Scene& scene, int sheetIndex, State& state) {
  const Sheet& sheet = scene.sheets[sheetIndex];
  const Grid& grid = state.grids[sheetIndex];
  const glm::dvec3 stepU = glm::normalize(sheet.axisU) * sheet.spacing().x;
  const glm::dvec3 stepV = glm::normalize(sheet.axisV) * sheet.spacing().y;
  const glm::dvec3 normal = glm::normalize(glm::cross(stepV, stepU));
  const RandomStream jitter(scene.world.seed + sheetIndex, RandomStream::kJitter);
  Selection{}.forEach(grid.size(), [&](int u, int v) {
    const double lift = sheet.jitter * jitter(v * grid.sizeU + u).x;
    state.setWorldPosition(grid.at(u, v), sheet.base + stepU * double(u) + stepV * double(v) + normal * lift);
    if (state.links[grid.at(u, v)].exists()) state.velocity.set(grid.at(u, v), sheet.velocity);
  });
}

bool isWhollyPosed(const Sheet& sheet) {
  std::vector<bool> isPosed(sheet.particleCount());
  ParticleFinder finder(sheet);
  for (const ParticleEdit& line : sheet.setup) {
    if (const auto* pos = std::get_if<Pos>(&line))
      finder.forEach(
          pos->particles, [&](int particle) { isPosed[particle] = true; }, ParticleFinder::Places::Rest);
  }
  return std::ranges::count(isPosed, false) == 0;
}

void placeMesh(const Scene& scene, int sheetIndex, State& state) {
  const Sheet& sheet = scene.sheets[sheetIndex];
  const ClothMesh& mesh = sheet.mesh->cloth;
  state.meshes[sheetIndex] = {{sheet.mesh, &mesh}, std::vector<std::uint8_t>(mesh.edges.size())};
  state.meshes[sheetIndex].startsFlat = mesh.isSewn() && !isWhollyPosed(sheet);
  if (mesh.isSewn())
    state.dressedFor = state.meshes[sheetIndex].startsFlat ? 0 : state.dressedFor.value_or(kFilledAt);
  std::vector<glm::dvec3> normals(sheet.jitter > 0 ? mesh.places.size() : 0, glm::dvec3(0));
  for (const Triangle& triangle :
       std::span(mesh.triangles).first(normals.empty() ? 0 : mesh.triangles.size())) {
    for (const std::uint32_t corner : triangle) normals[corner] += areaVectorOf(triangle, mesh.places);
  }
  const RandomStream jitter(scene.world.seed + sheetIndex, RandomStream::kJitter);
  for (int particle = 0; particle < std::ssize(mesh.places); ++particle) {
    glm::dvec3 place = mesh.places[particle];
    if (!normals.empty() && glm::length(normals[particle]) > 0)
      place += glm::normalize(normals[particle]) * (sheet.jitter * jitter(particle).x);
    const int slot = state.grids[sheetIndex].first + particle;
    state.links[slot].bits = Links::kExists;
    state.setWorldPosition(slot, place);
    state.velocity.set(slot, sheet.velocity);
  }
}

/// Set-up lines may stand in any order, so each kind has its turn.
template <typename... Kinds>
void applySetup(int sheet, ParticleFinder& finder, State& state) {
  for (const ParticleEdit& edit : finder.sheet().setup) {
    if ((std::holds_alternative<Kinds>(edit) || ...)) applyParticleEdit(state, sheet, finder, edit);
  }
}

std::uint64_t hashOfLayout(const State& state) {
  std::uint64_t hash = 0;
  for (const Grid& grid : state.grids) hash = mixBits(mixBits(hash + grid.sizeU) + grid.sizeV);
  for (const Links links : state.links) hash = mixBits(hash + links.bits);
  for (const MeshState& sheet : state.meshes) {
    for (std::size_t edge = 0; edge < sheet.isBroken.size(); ++edge)
      hash =
          mixBits(hash + 2 * static_cast<std::uint64_t>(sheet.mesh->edges[edge][1]) + sheet.isBroken[edge]);
  }
  return hash;
}

}  // namespace

State startState(const Scene& scene) {
  State state;
  layOutGrids(scene, state);
  for (int index = 0; index < std::ssize(scene.sheets); ++index) {
    const Sheet& sheet = scene.sheets[index];
    if (sheet.isMesh()) {
      placeMesh(scene, index, state);
    } else {
      weave(sheet, state.grids[index], state.links);
      placeParticles(scene, index, state);
    }
    ParticleFinder finder(sheet);
    applySetup<Pos>(index, finder, state);
    applySetup<Stuck, Attach, Free>(index, finder, state);
    applySetup<Move>(index, finder, state);
    applySetup<Punch, Cut, EdgeCut, DiscCut>(index, finder, state);
    applyHoles(state, index, finder, sheet.setup);
  }
  for (const auto& [slot, pin] : state.pins) {
    state.setWorldPosition(slot, pin.target());
    state.velocity.set(slot, glm::vec3(0));
  }
  if (std::vector<Stitch> stitches = stitchesOf(scene, state); !stitches.empty())
    state.stitches = std::make_shared<const std::vector<Stitch>>(std::move(stitches));
  for (const Obstacle& obstacle : scene.obstacles) state.obstacles.push_back(poseAt(obstacle, 0));
  breakBareEdges(state);
  state.brokenLinks = 0;
  state.topology = hashOfLayout(state);
  state.pinning ^= state.topology;
  return state;
}

}  // namespace cloth
