#include "physics/collision/response/impact_zones.hpp"

namespace cloth {
namespace {

struct ZoneMotion {
  glm::dvec3 momentum{0};
  double mass = 0;
  glm::dvec3 pinMotion{0};
  int pins = 0;
};

}  // namespace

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
  const Collider*& tied = members_[root].tie;
  if (collider == nullptr || (tied != nullptr && !collider->isFirmerThan(*tied))) return false;
  tied = collider;
  return true;
}

bool ImpactZones::absorb(std::span<const Contact> contacts, const ColliderSet& obstacles) {
  bool grew = false;
  for (const Contact& contact : contacts) {
    const int root = rootOf(memberOf(contact.particles[0]));
    if (contact.collider != kNoCollider) grew |= tie(root, &obstacles[contact.collider]);
    for (const int particle : contact.particles) {
      const int other = rootOf(memberOf(particle));
      if (other == root) continue;
      members_[other].parent = root;
      tie(root, members_[other].tie);
      grew = true;
    }
  }
  return grew;
}

void ImpactZones::apply(Paths& paths) {
  std::vector<ZoneMotion> zones(members_.size());
  for (int member = 0; member < std::ssize(members_); ++member) {
    ZoneMotion& zone = zones[rootOf(member)];
    const Path& path = paths[members_[member].particle];
    if (const double inverseMass = path.inverseMass(); inverseMass > 0) {
      zone.momentum += glm::dvec3(toVec3(path.moved)) / inverseMass;
      zone.mass += 1 / inverseMass;
    } else {
      zone.pinMotion += toVec3(path.moved);
      ++zone.pins;
    }
  }
  for (int member = 0; member < std::ssize(members_); ++member) {
    Path& path = paths[members_[member].particle];
    if (!(path.inverseMass() > 0)) continue;
    const ZoneMotion& zone = zones[rootOf(member)];
    const Collider* tied = members_[rootOf(member)].tie;
    path.moved = toFloat4(tied != nullptr ? tied->carry(toVec3(path.start))
                          : zone.pins > 0 ? zone.pinMotion / static_cast<double>(zone.pins)
                                          : zone.momentum / zone.mass);
  }
}

}  // namespace cloth
