#include "physics/collision/narrowphase/neighbour_list.hpp"

#include <bit>

#include "core/random.hpp"

namespace cloth {
namespace {

std::uint64_t conditionsOf(const Search& search, const Broadphase& broadphase) {
  std::uint64_t hash = mixBits(search.cloth.topology() + int{search.selfCollision});
  const auto add = [&](double value) { hash = mixBits(hash ^ std::bit_cast<std::uint64_t>(value)); };
  const auto addVector = [&](glm::dvec3 vector) {
    for (int axis = 0; axis < 3; ++axis) add(vector[axis]);
  };
  for (const Clearances& clear : search.cloth.clearances()) add(clear.thickness);
  add(search.padding);
  for (const int number : broadphase.nearColliders()) {
    const Collider& collider = search.obstacles[number];
    if (!collider.isStill() || collider.mesh() == nullptr) continue;
    add(number);
    add(collider.mesh()->radius());
    add(collider.mesh()->vertexCount());
    addVector(collider.ownBounds().halfSize());
    addVector(collider.start().centre);
    for (int axis = 0; axis < 3; ++axis) addVector(collider.start().rotation[axis]);
  }
  return hash;
}

}  // namespace

void NeighbourList::expire(const Search& search, const Broadphase& broadphase,
                           std::vector<std::uint8_t>& stale) {
  const std::uint64_t conditions = conditionsOf(search, broadphase);
  if (std::exchange(conditions_, conditions) != conditions)
    drifts_.assign(search.cloth.tree().clusters().size(), Bounds::kFar);
  stale.resize(drifts_.size());
  for (int cluster = 0; cluster < std::ssize(drifts_); ++cluster) {
    const float motion = broadphase.motionOf(cluster);
    stale[cluster] = !search.isSlow(motion) || !(drifts_[cluster] + motion <= search.padding / 2);
    if (stale[cluster] != 0) drifts_[cluster] = search.isSlow(motion) ? 0 : Bounds::kFar;
  }

  Paths& paths = search.paths;
  const std::vector<Guest> old = std::exchange(guests_, {});
  std::vector<int> places(old.size(), -1);
  for (std::vector<Pair>& pairs : pairs_) {
    std::erase_if(pairs,
                  [&](const Pair& pair) { return (stale[pair.clusters[0]] | stale[pair.clusters[1]]) != 0; });
    if (old.empty()) continue;
    for (Pair& pair : pairs)
      keepGuests(pair.points, paths.slots(), places, guests_,
                 [&](int point) { return old[point - paths.slots()]; });
  }
  paths.resizeGuests(guests_.size());
  for (int point = paths.slots(); point < paths.size(); ++point) {
    const Guest guest = paths.guest(point) = guests_[point - paths.slots()];
    paths[point] = search.obstacles[guest.collider].pathOf(guest.vertex);
  }
}

void NeighbourList::keep(const RunResults<NearPair>& found, const Paths& paths) {
  std::vector<int> places(paths.size() - paths.slots(), -1);
  found.forEach([&](const NearPair& near) {
    if (!near.pair.isPadded() || !(near.distance < near.pair.range)) return;
    Pair& pair = pairs_[indexOf(near.kind)].emplace_back(near.pair);
    keepGuests(pair.points, paths.slots(), places, guests_, [&](int point) { return paths.guest(point); });
  });
}

void NeighbourList::addDrift(const Broadphase& broadphase) {
  for (int cluster = 0; cluster < std::ssize(drifts_); ++cluster)
    drifts_[cluster] += broadphase.motionOf(cluster);
}

std::size_t NeighbourList::bytes() const {
  return (pairs_[0].size() + pairs_[1].size()) * sizeof(Pair) + guests_.size() * sizeof(Guest) +
         drifts_.size() * sizeof(float);
}

}  // namespace cloth
