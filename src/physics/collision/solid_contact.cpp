#include "physics/collision/solid_contact.hpp"

#include <limits>

#include "core/parallel.hpp"

namespace cloth {
namespace {

// Leaving one solid may lead into another.
constexpr int kSolidRounds = 4;
constexpr int kSolidSweepSteps = 12;

/// The plane that stops a particle on its way from `from` to `to`, and how far `to` lies from it. That is the
/// nearest at `to` unless the path cuts deep, where it could come out on the far side.
template <typename Shape>
Nearest stoppingPlane(const Shape& shape, glm::dvec3 from, glm::dvec3 to, Nearest plane, const Nearest& atEnd,
                      double skin) {
  const double deep = std::min(plane.distance, skin) - skin / 2;
  for (int step = 0; step < kSolidSweepSteps; ++step) {
    const double endDistance = plane.distance + glm::dot(plane.normal, to - from);
    if (endDistance >= deep) return atEnd;
    if (plane.distance <= deep + skin / 4) break;
    // Newton's method, which never overshoots a convex shape.
    from += (to - from) * ((plane.distance - deep) / (plane.distance - endDistance));
    plane = shape.nearest(from);
  }
  return {plane.distance + glm::dot(plane.normal, to - from), plane.normal};
}

struct ParticleSettler {
  const ClothMotion& cloth;
  const Spacings& spacings;
  const Collider& collider;
  std::vector<SolidTouch>& touches;

  /// Returns the square of how far the particle had to be moved.
  template <typename Shape>
  float settle(const Shape& shape, int particle) const {
    const double skin = spacings.skin();
    const glm::dvec3 position = cloth.position[particle];
    const glm::dvec3 moved = cloth.displacement[particle];
    const glm::dvec3 from = collider.start().toLocal(position);
    const glm::dvec3 to = collider.end().toLocal(position + moved);
    const Nearest atEnd = shape.nearest(to);
    const double spare = atEnd.distance - 2 * skin;
    if (spare > 0 && spare * spare > glm::dot(to - from, to - from)) return 0;

    const Nearest atStart = shape.nearest(from);
    if (atStart.distance <= 0 && collider.hull() != nullptr) return 0;  // findBuried leads it out
    const Nearest plane = stoppingPlane(shape, from, to, atStart, atEnd, skin);
    // A particle that rests within rounding of the skin stays exactly where it is, or it would creep.
    const glm::dvec3 size = glm::abs(position);
    const double rounding = std::numeric_limits<float>::epsilon() * (size.x + size.y + size.z + skin);
    if (!(plane.distance <= skin + rounding)) return 0;
    const double held = atStart.distance <= skin + rounding ? atStart.distance : skin;
    const double escape =
        held < skin - rounding ? std::min(skin - held, double{spacings.escapeSpeed * cloth.seconds}) : 0;

    const glm::dvec3 normal = collider.end().rotation * plane.normal;
    const glm::dvec3 carried = collider.isStill() ? glm::dvec3(0) : collider.carry(position);
    SolidTouch& touch = touches.emplace_back();
    touch.particle = particle;
    touch.friction = collider.friction();
    touch.normal = toFloat4(normal);
    touch.surfaceMotion = toFloat4(carried);
    touch.needed = static_cast<float>(held - plane.distance + glm::dot(normal, moved - carried));
    return apply(touch, toFloat4(moved), static_cast<float>(escape));
  }

  /// The escape from inside moves the particle and gives it no speed, which is what makes it gentle.
  float apply(SolidTouch& touch, Float4 moved, float escape) const {
    const int particle = touch.particle;
    Float4 change = touch.answer(moved - touch.surfaceMotion);
    cloth.velocity.add(particle, toVec3(change / cloth.seconds));
    if (escape > 0) {
      touch.needed += escape;
      change +=
          touch.normal *
          std::clamp(touch.needed - dot3(moved + change - touch.surfaceMotion, touch.normal), 0.0F, escape);
    }
    cloth.displacement.set(particle, toVec3(moved + change));
    return dot3(change, change);
  }

  float settleTile(const Tiles& tiles, int tile) const {
    float most = 0;
    const auto settleAll = [&](const auto& shape) {
      tiles.forEachOwnParticle(tile, [&](int particle) {
        if (cloth.isFree(particle)) most = std::max(most, settle(shape, particle));
      });
    };
    std::visit(settleAll, collider.solid());
    return std::sqrt(most);
  }
};

}  // namespace

void SolidContact::findNear(std::span<const Collider> colliders, const Tiles& tiles) {
  byTile_.resize(tiles.count());
  for (TileContacts& contacts : byTile_) contacts.colliders.clear();
  near_.clear();
  for (const Collider& collider : colliders) {
    if (collider.isMesh()) continue;
    tiles.forEachNear(collider, [&](int tile) {
      if (byTile_[tile].colliders.empty()) near_.push_back(tile);
      byTile_[tile].colliders.push_back(&collider);
    });
  }
}

void SolidContact::settle(const ClothMotion& cloth, Tiles& tiles, std::span<const int> chosen) {
  const int count = static_cast<int>(chosen.size());
  parallelFor(count, count * 4 * kTileCells * kTileCells, [&](int k) {
    TileContacts& contacts = byTile_[chosen[k]];
    const Spacings& spacings = tiles.sheetOf(chosen[k]).spacings;
    contacts.touches.clear();
    contacts.turns.clear();
    contacts.correction = 0;
    const int size = static_cast<int>(contacts.colliders.size());
    // Goes round the colliders until all the others have been seen since the last one that pushed.
    for (int turn = 0, last = size; turn < std::min(last, kSolidRounds * size); ++turn) {
      const ParticleSettler settler{cloth, spacings, *contacts.colliders[turn % size], contacts.touches};
      const float correction = settler.settleTile(tiles, chosen[k]);
      contacts.turns.push_back({&settler.collider, contacts.touches.size()});
      contacts.correction += correction;
      if (correction > spacings.lastGap() / 16) last = turn + size;
    }
  });
  for (const int tile : chosen) tiles.noteCorrection(tile, byTile_[tile].correction);
}

void SolidContact::resolve(const ClothMotion& cloth, std::span<const Collider> colliders, Tiles& tiles) {
  for (TileContacts& contacts : byTile_) contacts.touches.clear();
  findNear(colliders, tiles);
  settle(cloth, tiles, near_);
}

const Collider* SolidContact::pusherOf(int tile, int particle, float depth) const {
  const TileContacts& contacts = byTile_[tile];
  const auto found = std::ranges::find_if(contacts.touches, [&](const SolidTouch& touch) {
    return touch.particle == particle && touch.push > depth;
  });
  if (found == contacts.touches.end()) return nullptr;
  const auto place = static_cast<std::size_t>(found - contacts.touches.begin());
  return std::ranges::upper_bound(contacts.turns, place, {}, &Turn::touchesSoFar)->collider;
}

void SolidContact::stopInwardMotion(const ClothMotion& cloth, const Tiles& tiles) {
  const int count = static_cast<int>(near_.size());
  parallelFor(count, count * kTileCells * kTileCells, [&](int k) {
    const float slack = tiles.sheetOf(near_[k]).spacings.lastGap() / 16;
    for (const SolidTouch& touch : byTile_[near_[k]].touches) {
      const int particle = touch.particle;
      const float lift =
          dot3(toFloat4(cloth.displacement[particle]) - touch.surfaceMotion, touch.normal) - touch.needed;
      if (lift > slack) continue;
      const Float4 velocity = toFloat4(cloth.velocity[particle]) - touch.surfaceMotion / cloth.seconds;
      if (dot3(velocity, touch.normal) >= 0) continue;
      Grip impact;
      impact.normal = touch.normal;
      impact.friction = touch.friction;
      cloth.velocity.add(particle, toVec3(impact.answer(velocity)));
    }
  });
}

void SolidContact::resolveCorrected(const ClothMotion& cloth, std::span<const Collider> colliders,
                                    Tiles& tiles) {
  // A smaller correction leaves a particle well outside, and the next substep sees to it.
  moved_.clear();
  std::ranges::copy_if(tiles.corrected(), std::back_inserter(moved_), [&](int tile) {
    return tiles.correction(tile) > tiles.sheetOf(tile).spacings.skin() / 2;
  });
  if (moved_.empty()) return;
  findNear(colliders, tiles);
  settle(cloth, tiles, moved_);
}

}  // namespace cloth
