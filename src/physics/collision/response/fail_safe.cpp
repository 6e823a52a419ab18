#include "physics/collision/response/fail_safe.hpp"

#include "physics/collision/narrowphase/pair_contacts.hpp"
#include "physics/collision/response/contact_list.hpp"
#include "physics/collision/response/impact_zones.hpp"

namespace cloth {

void FailSafe::findCrossings(const Search& search, const Broadphase& broadphase, Narrowphase& narrowphase,
                             const Tangles& tangles) {
  constexpr int kWorkOfSolidCrossings = 32;
  found_.clear();
  search.paths.resizeGuests(0);
  narrowphase.findPairs(search, broadphase).forEach([&](NearPair near) {
    if (!hasFreePoint(search.paths, near.pair) || tangles.excuses(search, near.kind, near.pair)) return;
    near.pair.reach = reachOf(search, near.kind, near.pair);
    if (const auto contact = crossingContact(search, near)) found_.push_back(*contact);
  });
  const std::span<const NearSolid> solids = broadphase.nearSolids();
  solidRuns_.collect(solids.size(), 32, kWorkOfSolidCrossings,
                     [&](int first, int end, std::vector<Contact>& found) {
                       for (const NearSolid near : solids.subspan(first, end - first))
                         findSolidCrossings(search, near, found);
                     });
  solidRuns_.appendTo(found_);
}

void FailSafe::watch(int particle, const Paths& paths) {
  if (std::exchange(isWatched_[particle], 1) == 0)
    watched_.push_back({particle, paths[particle].moved, paths[particle].moved});
}

// The contacts of earlier rounds stay, or each round would undo the last.
void FailSafe::push(const Search& search) {
  constexpr int kPasses = 4 * kMostPasses;
  contacts_.insert(contacts_.end(), found_.begin(), found_.end());
  sortByFirmness(contacts_, search.obstacles);
  batches_.pack(contacts_, search.paths, ContactBatches::Order::Quick);
  ContactPass pass{search.paths.data(), false, search.seconds, 0, true};
  for (int count = 0; count < kPasses; ++count, pass.aims = false) {
    const float change = batches_.relaxJoint(pass);
    if (std::max(change, batches_.relaxPoints(pass)) <= kSettledChange) break;
  }
  batches_.unpack(contacts_);
}

void FailSafe::flagChanges(const Paths& paths, std::span<std::uint8_t> suspects) {
  for (Watched& watched : watched_) {
    const Float4 moved = paths[watched.particle].moved;
    suspects[watched.particle] = toVec3(moved) != toVec3(std::exchange(watched.searched, moved));
  }
  // Whatever a round has left as it was must be looked at again too.
  for (const Contact& contact : found_) {
    for (const int particle : contact.particles) suspects[particle] = 1;
  }
}

void FailSafe::flagClusters(const ClusterTree& tree, std::span<std::uint8_t> suspects) {
  wanted_.clear();
  for (const Cluster& cluster : tree.clusters()) {
    std::uint8_t any = 0;
    for (const auto& corners : cluster.corners) {
      for (const int corner : corners) any |= suspects[corner];
    }
    wanted_.push_back(any);
  }
  std::ranges::fill(suspects, 0);
}

bool FailSafe::run(const Search& search, Broadphase& broadphase, Narrowphase& narrowphase,
                   const Tangles& tangles, std::span<std::uint8_t> suspects) {
  isWatched_.resize(search.paths.slots());

  contacts_.clear();
  watched_.clear();
  ImpactZones zones;

  broadphase.refit(search);
  flagClusters(search.cloth.tree(), suspects);
  // It ends, as zones can grow only so often.
  for (int round = 0;; ++round) {
    broadphase.findPairs(search, wanted_);
    findCrossings(search, broadphase, narrowphase, tangles);
    if (found_.empty()) break;
    for (const Contact& contact : found_) {
      for (const int particle : contact.particles) watch(particle, search.paths);
    }
    if (round < kRoundsOfPushes) {
      push(search);
    } else if (zones.absorb(found_, search.obstacles)) {
      zones.apply(search.paths);
    } else {
      break;
    }
    flagChanges(search.paths, suspects);
    flagClusters(search.cloth.tree(), suspects);
    broadphase.refit(search, wanted_);
  }

  corrections_.clear();
  for (const Watched& watched : watched_) {
    isWatched_[watched.particle] = 0;
    corrections_.push_back({watched.particle, search.paths[watched.particle].moved - watched.first});
  }
  return found_.empty();
}

}  // namespace cloth
