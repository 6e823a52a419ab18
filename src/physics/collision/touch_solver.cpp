#include "physics/collision/touch_solver.hpp"

namespace cloth {
namespace {

// Every substep starts from no push at all. Carrying pushes over within a step converges faster, but they
// cannot be carried between steps, and the jolt of losing them keeps a pile from coming to rest.
constexpr std::size_t kLeastPasses = 3;
// What the passes leave unsettled shows as creep between layers, so a few touches get more of them.
constexpr std::size_t kMostPasses = 16;
constexpr std::size_t kCheapTouches = 4000;
constexpr float kSettled = 1e-4F;  // of the largest change

void spread(const Touch& touch, Float4 change, ParticlePath* paths) {
  const auto [a, b, c, d] = touch.particles;
  const Float4 shares = touch.shares;
  paths[a].moved += change * shares[0];
  paths[b].moved += change * shares[1];
  paths[c].moved += change * shares[2];
  paths[d].moved += change * shares[3];
}

/// Returns the box around its changes.
Bounds relax(std::span<Touch> touches, ParticlePath* paths) {
  Bounds changes = Bounds::around(splat(0));
  // Touches next to each other share particles, and each would have to wait for the last.
  const std::size_t stride = touches.size() / 4 + 1;
  for (std::size_t first = 0; first < stride; ++first) {
    for (std::size_t at = first; at < touches.size(); at += stride) {
      Touch& touch = touches[at];
      const Float4 relative = touch.weightedSum(paths, &ParticlePath::moved) - touch.surfaceMotion;
      if (touch.push == 0 && dot3(relative, touch.normal) >= touch.needed) continue;
      const Float4 change = touch.answer(relative);
      changes.add(change);
      spread(touch, change, paths);
    }
  }
  return changes;
}

void relaxSingles(std::span<SolidTouch> touches, ParticlePath* paths) {
  for (SolidTouch& touch : touches) {
    Float4& moved = paths[touch.particle].moved;
    moved += touch.answer(moved - touch.surfaceMotion);
  }
}

}  // namespace

void TouchSolver::solve(const ClothMotion& cloth, std::span<const TouchGroup> groups, SolidContact& solids,
                        Tiles& tiles) {
  if (groups.empty()) return;
  ParticlePath* paths = cloth.paths.data();
  involved_.clear();
  std::size_t touches = 0;
  for (const TouchGroup& group : groups) {
    involved_.insert(involved_.end(), {group.tile, group.otherTile});
    touches += group.touches.size();
  }
  tiles.replaceByOwners(involved_);
  for (const int tile : involved_) touches += solids.touches(tile).size();

  float largest = 0;
  for (std::size_t pass = std::clamp(kCheapTouches / touches, kLeastPasses, kMostPasses); pass > 0; --pass) {
    Bounds changes;
    for (const TouchGroup& group : groups) changes.add(relax(group.touches, paths));
    for (const int tile : involved_) relaxSingles(solids.touches(tile), paths);
    largest = std::max(largest, largestOf3(changes.magnitude()));
    if (largestOf3(changes.magnitude()) <= kSettled * largest) break;
  }

  for (const int tile : involved_) {
    float most = 0;
    tiles.forEachOwnParticle(tile, [&](int particle) {
      most = std::max(most, cloth.redirect(particle, toVec3(paths[particle].moved)));
    });
    tiles.noteCorrection(tile, std::sqrt(most));
  }
}

}  // namespace cloth
