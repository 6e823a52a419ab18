#include "physics/model/particle_actions.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "scene/selection/disc_cut.hpp"

namespace cloth {
namespace {

struct ParticleAction {
  State& state;
  int sheet;
  ParticleFinder& finder;
  const Grid& grid = state.grids[sheet];

  template <typename Visit>
  void forEachSlot(const ParticleSet& set, Visit visit,
                   ParticleFinder::Places places = ParticleFinder::Places::Start) const {
    const auto visitExisting = [&](int particle) {
      if (const int slot = state.slotOf(sheet, particle); state.links[slot].exists()) visit(slot);
    };
    finder.forEach(set, visitExisting, places);
  }

  /// Of two particles that a link or an edge has joined.
  void breakBetween(int from, int to) const {
    const auto [low, high] = std::minmax(from, to);
    if (const ClothMesh* mesh = state.meshes[sheet].mesh.get()) {
      const auto edge = std::ranges::lower_bound(mesh->edges, std::array{low, high});
      state.breakEdge(sheet, static_cast<int>(edge - mesh->edges.begin()));
    } else {
      state.breakLink(grid, state.slotOf(sheet, low), high - low == grid.sizeU ? Side::Up : Side::Right);
    }
  }

  void loosen(int slot) const {
    for (const Side side : kSides) state.breakLink(grid, slot, side);
  }

  void operator()(const Pos& pos) const {
    forEachSlot(
        pos.particles, [&](int slot) { state.setWorldPosition(slot, pos.position); },
        ParticleFinder::Places::Rest);
  }

  void operator()(const Stuck& stuck) const {
    forEachSlot(stuck.particles, [&](int slot) {
      state.pin(slot);
      state.pins[slot].stopRiding();
    });
  }

  void operator()(const Attach& attach) const {
    forEachSlot(attach.particles, [&](int slot) {
      state.pin(slot);
      state.pins[slot].stopRiding();
      state.pins[slot].obstacle = attach.obstacle;
    });
  }

  void operator()(const Free& free) const {
    forEachSlot(free.particles, [&](int slot) { state.unpin(slot); });
  }

  void operator()(const Move& move) const {
    finder.forEachOffset(move, [&](int particle, glm::dvec3 offset) {
      const auto pin = state.pins.find(state.slotOf(sheet, particle));
      if (pin != state.pins.end()) pin->second.offset = offset;
    });
  }

  void operator()(const Hole& hole) const {
    applyHoles(state, sheet, finder, std::array{ParticleEdit(hole)});
  }

  void operator()(const EdgeCut& cut) const {
    const auto particleOf = [&](int vertex) {
      return finder.particleOf(IndexRange::only(vertex).within(finder.vertexCount()).first);
    };
    breakBetween(particleOf(cut.from), particleOf(cut.to));
  }

  void operator()(const DiscCut& disc) const {
    for (const auto& [from, to] : linksThrough(disc, finder)) breakBetween(from, to);
  }

  void operator()(const Punch& punch) const {
    const auto clampToGrid = [&](glm::dvec2 point) {
      return glm::ivec2(glm::clamp(point, glm::dvec2(0), glm::dvec2(grid.size() - 1)));
    };
    const glm::ivec2 low = clampToGrid(punch.centre - punch.radius);
    const glm::ivec2 high = clampToGrid(punch.centre + punch.radius);
    Selection{{low.x, high.x}, {low.y, high.y}}.forEach(grid.size(), [&](int u, int v) {
      if (glm::distance(glm::dvec2(u, v), punch.centre) <= punch.radius) loosen(grid.at(u, v));
    });
  }

  // A cut exactly through particles counts as lying just after them, along u and then along v. So it
  // always parts the sheet, and loosens no particle.
  void operator()(const Cut& cut) const {
    for (const int axis : {kAxisU, kAxisV}) {
      const int across = 1 - axis;
      const glm::dvec2 span = cut.to - cut.from;
      if (span[across] == 0) continue;
      const bool leansBack = axis == kAxisV && span.x * span.y > 0;
      const double low = std::max(0.0, std::ceil(std::min(cut.from[across], cut.to[across])));
      const double high = std::min(grid.size()[across] - 1.0, std::max(cut.from[across], cut.to[across]));
      if (low > high) continue;
      for (int yarn = static_cast<int>(low); yarn <= static_cast<int>(high); ++yarn) {
        const double crossing = cut.from[axis] + (yarn - cut.from[across]) * span[axis] / span[across];
        const double link = leansBack ? std::ceil(crossing) - 1 : std::floor(crossing);
        if (link < 0 || link >= grid.size()[axis]) continue;
        const int along = static_cast<int>(link);
        state.breakLink(grid, axis == kAxisU ? grid.at(along, yarn) : grid.at(yarn, along),
                        forwardSide(axis));
      }
    }
  }
};

}  // namespace

void applyParticleEdit(State& state, int sheet, ParticleFinder& finder, const ParticleEdit& edit) {
  std::visit(ParticleAction{state, sheet, finder}, edit);
}

void breakBareEdges(State& state) {
  for (int sheet = 0; sheet < std::ssize(state.meshes); ++sheet) {
    const MeshState& now = state.meshes[sheet];
    if (std::ranges::find(now.isBroken, 1) == now.isBroken.end()) continue;
    std::vector<bool> isHeld(now.isBroken.size());
    for (int side = 0; side < std::ssize(now.mesh->edgeOfSide); ++side) {
      if (now.hasTriangle(side / 3)) isHeld[now.mesh->edgeOfSide[side]] = true;
    }
    for (int edge = 0; edge < std::ssize(isHeld); ++edge) {
      if (!isHeld[edge]) state.breakEdge(sheet, edge);
    }
  }
}

void applyHoles(State& state, int sheet, ParticleFinder& finder, std::span<const ParticleEdit> lines) {
  const ParticleAction action{state, sheet, finder};
  const ClothMesh* mesh = state.meshes[sheet].mesh.get();
  std::vector<bool> isLoosened(mesh ? mesh->places.size() : 0);
  for (const ParticleEdit& line : lines) {
    const auto* hole = std::get_if<Hole>(&line);
    if (hole && mesh) finder.forEach(hole->particles, [&](int particle) { isLoosened[particle] = true; });
    if (hole && !mesh) action.forEachSlot(hole->particles, [&](int slot) { action.loosen(slot); });
  }
  for (int edge = 0; mesh && edge < std::ssize(mesh->edges); ++edge) {
    if (isLoosened[mesh->edges[edge][0]] || isLoosened[mesh->edges[edge][1]]) state.breakEdge(sheet, edge);
  }
}

void releaseAllPins(State& state) {
  while (!state.pins.empty()) state.unpin(state.pins.begin()->first);
}

}  // namespace cloth
