#include "physics/model/particle_actions.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace cloth {
namespace {

struct ParticleAction {
  State& state;
  const Grid& grid;

  template <typename Visit>
  void forEachSlot(const Selection& selection, Visit visit) const {
    selection.forEach(grid.size(), [&](int u, int v) {
      if (state.links[grid.at(u, v)].exists()) visit(grid.at(u, v));
    });
  }

  void loosen(int slot) const {
    for (const Side side : kSides) state.breakLink(grid, slot, side);
  }

  void operator()(const Pos& pos) const {
    forEachSlot(pos.particles, [&](int slot) { state.setWorldPosition(slot, pos.position); });
  }

  void operator()(const Stuck& stuck) const {
    forEachSlot(stuck.particles, [&](int slot) { state.pin(slot); });
  }

  void operator()(const Free& free) const {
    forEachSlot(free.particles, [&](int slot) { state.unpin(slot); });
  }

  void operator()(const Move& move) const {
    move.particles.forEach(grid.size(), [&](int u, int v) {
      const auto pin = state.pins.find(grid.at(u, v));
      if (pin != state.pins.end()) pin->second.offset = offsetOf(move, grid.size(), u, v);
    });
  }

  void operator()(const Hole& hole) const {
    forEachSlot(hole.particles, [&](int slot) { loosen(slot); });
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

void applyParticleEdit(State& state, const Grid& grid, const ParticleEdit& edit) {
  std::visit(ParticleAction{state, grid}, edit);
}

glm::dvec3 offsetOf(const Move& move, glm::ivec2 size, int u, int v) {
  if (!move.lastOffset) return move.offset;
  const IndexRange us = move.particles.u.within(size.x);
  const bool alongU = us.last - us.first >= us.step;
  const IndexRange range = alongU ? us : move.particles.v.within(size.y);
  const int intervals = (range.last - range.first) / range.step;
  if (intervals == 0) return move.offset;
  const double share = double((alongU ? u : v) - range.first) / (intervals * range.step);
  return glm::mix(move.offset, *move.lastOffset, share);
}

void releaseAllPins(State& state) {
  while (!state.pins.empty()) state.unpin(state.pins.begin()->first);
}

}  // namespace cloth
