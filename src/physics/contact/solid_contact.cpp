#include "solid_contact.hpp"

#include <limits>

#include "parallel.hpp"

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
  const TiledSheet& sheet;
  const Collider& collider;
  int colliderIndex;
  std::vector<Touch>& touches;

  /// Returns whether the particle had to be pushed.
  template <typename Shape>
  bool settle(const Shape& shape, int particle) const {
    const double skin = sheet.thickness / 2;
    const glm::dvec3 position = cloth.position[particle];
    const glm::dvec3 moved = cloth.displacement[particle];
    const glm::dvec3 from = collider.start().toLocal(position);
    const glm::dvec3 to = collider.end().toLocal(position + moved);
    const Nearest atEnd = shape.nearest(to);
    const double spare = atEnd.distance - 2 * skin;
    if (spare > 0 && spare * spare > glm::dot(to - from, to - from)) return false;

    const Nearest atStart = shape.nearest(from);
    const Nearest plane = stoppingPlane(shape, from, to, atStart, atEnd, skin);
    // A particle that rests within rounding of the skin stays exactly where it is, or it would creep.
    const glm::dvec3 size = glm::abs(position);
    const double rounding = std::numeric_limits<float>::epsilon() * (size.x + size.y + size.z + skin);
    if (!(plane.distance <= skin + rounding)) return false;
    const double held = atStart.distance <= skin + rounding ? atStart.distance : skin;
    const double escape =
        held < skin - rounding ? std::min(skin - held, double{sheet.escapeSpeed * cloth.seconds}) : 0;

    const glm::dvec3 normal = collider.end().rotation * plane.normal;
    const glm::dvec3 carried = collider.carry(position);
    Touch touch;
    touch.particles.fill(particle);
    touch.weights[0] = 1;
    touch.normal = toFloat4(normal);
    touch.surfaceMotion = toFloat4(carried);
    touch.needed = static_cast<float>(held - plane.distance + glm::dot(normal, moved - carried));
    touch.friction = collider.friction();
    touch.collider = colliderIndex;
    apply(touch, static_cast<float>(escape));
    return touch.push > rounding;
  }

  /// The escape from inside moves the particle and gives it no speed, which is what makes it gentle.
  void apply(Touch& touch, float escape) const {
    const int particle = touch.particles[0];
    Touch impact = touch;
    impact.needed = 0;
    const Float4 velocity = toFloat4(cloth.velocity[particle]);
    cloth.velocity.set(particle,
                       toVec3(velocity + impact.answer(velocity - touch.surfaceMotion / cloth.seconds)));

    Float4 moved = toFloat4(cloth.displacement[particle]);
    moved += touch.answer(moved - touch.surfaceMotion);
    touch.needed += escape;
    moved += touch.normal *
             std::clamp(touch.needed - dot3(moved - touch.surfaceMotion, touch.normal), 0.0F, escape);
    cloth.displacement.set(particle, toVec3(moved));
    touches.push_back(touch);
  }

  bool settleTile(const Tile& tile) const {
    const glm::ivec2 own = glm::min(tile.particles, kTileCells);
    bool pushed = false;
    const auto settleAll = [&](const auto& shape) {
      for (int v = 0; v < own.y; ++v) {
        const int first = sheet.grid.at(tile.corner.x, tile.corner.y + v);
        for (int particle = first; particle < first + own.x; ++particle) {
          if (cloth.inverseMass[particle] > 0 && cloth.links[particle].exists())
            pushed |= settle(shape, particle);
        }
      }
    };
    std::visit(settleAll, collider.solid());
    return pushed;
  }
};

}  // namespace

void SolidContact::findNear(std::span<const Collider> colliders, const Tiles& tiles) {
  for (const int tile : near_) byTile_[tile].colliders.clear();
  near_.clear();
  byTile_.resize(tiles.count());
  for (const TiledSheet& sheet : tiles.sheets()) {
    for (int index = 0; index < std::ssize(colliders); ++index) {
      if (colliders[index].isMesh()) continue;
      const auto isNear = [&](const Patch& patch) {
        return colliders[index].mayReach(patch.bounds, sheet.thickness);
      };
      sheet.tree.forEachLeaf(sheet.tree.root(), isNear, [&](int leaf) {
        std::vector<int>& found = byTile_[sheet.firstTile + leaf].colliders;
        if (found.empty()) near_.push_back(sheet.firstTile + leaf);
        found.push_back(index);
      });
    }
  }
}

void SolidContact::settle(const ClothMotion& cloth, std::span<const Collider> colliders, Tiles& tiles,
                          std::span<const int> chosen) {
  const int count = static_cast<int>(chosen.size());
  parallelFor(count, count * 4 * kTileCells * kTileCells, [&](int k) {
    TileContacts& contacts = byTile_[chosen[k]];
    contacts.touches.clear();
    const int size = static_cast<int>(contacts.colliders.size());
    // Goes round the colliders until all the others have been seen since the last one that pushed.
    for (int turn = 0, last = size; turn < std::min(last, kSolidRounds * size); ++turn) {
      const int index = contacts.colliders[turn % size];
      const ParticleSettler settler{cloth, tiles.sheetOf(chosen[k]), colliders[index], index,
                                    contacts.touches};
      if (settler.settleTile(tiles[chosen[k]])) last = turn + size;
    }
  });

  moved_.clear();
  for (const int tile : chosen) {
    if (byTile_[tile].touches.empty()) continue;
    const glm::ivec2 corner = tiles[tile].corner;
    tiles.forEachReader(tiles.sheetOf(tile).grid.at(corner.x, corner.y),
                        [&](int reader) { moved_.push_back(reader); });
  }
  std::ranges::sort(moved_);
  moved_.erase(std::ranges::unique(moved_).begin(), moved_.end());
  tiles.measure(cloth, moved_);
}

void SolidContact::resolve(const ClothMotion& cloth, std::span<const Collider> colliders, Tiles& tiles) {
  for (TileContacts& contacts : byTile_) contacts.touches.clear();
  findNear(colliders, tiles);
  settle(cloth, colliders, tiles, near_);
}

void SolidContact::resolveAgain(const ClothMotion& cloth, std::span<const Collider> colliders, Tiles& tiles,
                                std::span<const int> changed) {
  findNear(colliders, tiles);
  settle(cloth, colliders, tiles, changed);
}

}  // namespace cloth
