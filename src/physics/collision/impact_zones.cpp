#include "physics/collision/impact_zones.hpp"

namespace cloth {
namespace {

struct ZoneMotion {
  glm::dvec3 momentum{0};
  double mass = 0;
  glm::dvec3 pinMotion{0};
  int pins = 0;
};

}  // namespace

void ImpactZones::clear() {
  byParticle_.clear();
  members_.clear();
}

int ImpactZones::memberOf(int particle) {
  const auto [entry, added] = byParticle_.try_emplace(particle, static_cast<int>(members_.size()));
  if (added) members_.push_back({particle, entry->second});
  return entry->second;
}

int ImpactZones::rootOf(int member) {
  while (members_[member].parent != member)
    member = members_[member].parent = members_[members_[member].parent].parent;
  return member;
}

bool ImpactZones::tie(int root, const Collider* collider) {
  if (collider == nullptr || members_[root].tie != nullptr) return false;
  members_[root].tie = collider;
  return true;
}

bool ImpactZones::absorb(std::span<const TouchGroup> groups) {
  bool grew = false;
  for (const TouchGroup& group : groups) {
    for (const Touch& touch : group.touches) {
      const int root = rootOf(memberOf(touch.particles[0]));
      grew |= tie(root, touch.collider);
      for (const int particle : touch.particles) {
        const int other = rootOf(memberOf(particle));
        if (other == root) continue;
        members_[other].parent = root;
        tie(root, members_[other].tie);
        grew = true;
      }
    }
  }
  return grew;
}

void ImpactZones::tieToSolids(const SolidContact& solids, const Tiles& tiles) {
  for (int member = 0; member < std::ssize(members_); ++member) {
    const int particle = members_[member].particle;
    const int tile = tiles.ownerOf(particle);
    tie(rootOf(member), solids.pusherOf(tile, particle, tiles.sheetOf(tile).spacings.lastGap()));
  }
}

void ImpactZones::apply(const ClothMotion& cloth, Tiles& tiles) {
  std::vector<ZoneMotion> zones(members_.size());
  for (int member = 0; member < std::ssize(members_); ++member) {
    ZoneMotion& zone = zones[rootOf(member)];
    const glm::dvec3 moved = cloth.displacement[members_[member].particle];
    if (const double inverseMass = cloth.inverseMass[members_[member].particle]; inverseMass > 0) {
      zone.momentum += moved / inverseMass;
      zone.mass += 1 / inverseMass;
    } else {
      zone.pinMotion += moved;
      ++zone.pins;
    }
  }

  std::map<int, float> corrections;
  for (int member = 0; member < std::ssize(members_); ++member) {
    const int particle = members_[member].particle;
    if (!cloth.isFree(particle)) continue;
    const ZoneMotion& zone = zones[rootOf(member)];
    const Collider* tied = members_[rootOf(member)].tie;
    const glm::dvec3 shared = zone.pins > 0     ? zone.pinMotion / static_cast<double>(zone.pins)
                              : tied != nullptr ? tied->carry(cloth.position[particle])
                                                : zone.momentum / zone.mass;
    float& most = corrections[tiles.ownerOf(particle)];
    most = std::max(most, cloth.redirect(particle, shared));
  }
  for (const auto& [tile, most] : corrections) tiles.noteCorrection(tile, std::sqrt(most));
}

}  // namespace cloth
