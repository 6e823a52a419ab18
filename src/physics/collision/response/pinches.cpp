#include "physics/collision/response/pinches.hpp"

#include <algorithm>

#include "physics/collision/narrowphase/pair_contacts.hpp"

namespace cloth {
namespace {

struct Jaw {
  Pinch of;
  Float4 normal;
  float room;  ///< from the face where it ends up to the particle where it starts
};

bool haveNoRoom(std::span<const Jaw> jaws, float thickness) {
  return std::ranges::any_of(jaws, [&](const Jaw& one) {
    return std::ranges::any_of(jaws, [&](const Jaw& other) {
      return dot3(one.normal, other.normal) < kJawCosine && one.room + other.room < kLeastRoom * thickness;
    });
  });
}

}  // namespace

std::vector<Pinch> findPinches(const Search& search, const RunResults<NearPair>& pairs) {
  std::vector<Jaw> jaws;
  pairs.forEach([&](const NearPair& near) {
    const std::array<int, 4>& points = near.pair.points;
    if (near.kind != PairKind::PointFace || !search.paths.isGuest(points[3]) ||
        !(near.least < near.pair.reach))
      return;
    const Collider& collider = *colliderOf(search, near.pair);
    if (!collider.deforms()) return;
    const float room = near.separation - dot3(near.normal, search.paths[points[0]].moved);
    jaws.push_back({{points[0], collider.number()}, near.normal, room});
  });
  const auto owner = [](const Jaw& jaw) { return std::pair(jaw.of.particle, jaw.of.collider); };
  std::ranges::sort(jaws, {}, owner);

  std::vector<Pinch> pinches;
  for (auto first = jaws.begin(); first != jaws.end();) {
    const auto end = std::ranges::upper_bound(first, jaws.end(), owner(*first), {}, owner);
    if (haveNoRoom({first, end}, search.cloth.clearancesAt(first->of.particle).thickness))
      pinches.push_back(first->of);
    first = end;
  }
  return pinches;
}

}  // namespace cloth
