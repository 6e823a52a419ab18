#include "physics/collision/response/contact_list.hpp"

#include <algorithm>

#include "core/thread_own.hpp"
#include "physics/collision/narrowphase/pair_contacts.hpp"
#include "physics/collision/response/pinches.hpp"

namespace cloth {
namespace {

// Work, in particles of a light kernel.
constexpr int kWorkOfNearSolid = 64;
constexpr int kWorkOfPair = 3;
constexpr int kWorkOfSlidingPoint = 8;

}  // namespace

void sortByFirmness(std::vector<Contact>& contacts, const ColliderSet& obstacles) {
  const auto yields = [&](const Contact& a, const Contact& b) {
    if (a.collider == b.collider || b.collider == kNoCollider) return false;
    return a.collider == kNoCollider || obstacles[b.collider].isFirmerThan(obstacles[a.collider]);
  };
  if (std::ranges::is_sorted(contacts, yields)) return;
  // Contacts are large, and come in runs of one collider.
  std::vector<std::span<const Contact>> runs;
  for (auto first = contacts.begin(); first != contacts.end();) {
    const auto last = std::find_if(first, contacts.end(),
                                   [&](const Contact& next) { return next.collider != first->collider; });
    runs.emplace_back(std::exchange(first, last), last);
  }
  std::ranges::stable_sort(runs, yields,
                           [](std::span<const Contact> run) -> const Contact& { return run[0]; });
  std::vector<Contact> sorted;
  sorted.reserve(contacts.size());
  for (const std::span<const Contact> run : runs) sorted.insert(sorted.end(), run.begin(), run.end());
  contacts.swap(sorted);
}

void ContactList::find(const Search& search, Broadphase& broadphase, Narrowphase& narrowphase,
                       NeighbourList& neighbours, Tangles& tangles, std::span<std::uint8_t> suspects) {
  steady_.clear();
  steadyPairs_.clear();
  for (std::vector<Pair>& pairs : slidingPairs_) pairs.clear();
  slidingGuests_.clear();
  slidingPoints_.clear();

  broadphase.refit(search);
  neighbours.expire(search, broadphase, stale_);
  broadphase.findPairs(search, stale_);
  const std::span<const NearSolid> solids = broadphase.nearSolids();
  solidFinds_.collect(solids.size(), 32, kWorkOfNearSolid,
                      [&](int first, int end, std::vector<SolidFind>& found) {
                        for (const NearSolid near : solids.subspan(first, end - first))
                          findSolidContacts(search, near, found);
                      });
  const float foresight = search.cloth.finest().foresight();
  solidFinds_.forEach([&](const SolidFind& find) {
    const int particle = find.contact.particles[0];
    if (find.least < search.cloth.clearancesAt(particle).lastGap() + foresight) suspects[particle] = 1;
    if (find.kind == SolidFind::Kind::Buried)
      tangles.noteBuried(find.contact.particles[0], find.contact.collider);
  });

  findPairs(search, broadphase, narrowphase, neighbours, tangles, suspects);
  addSteadyPairs(search);
  tangles.addContacts(search, steady_);
  solidFinds_.forEach([&](const SolidFind& find) {
    if (find.kind != SolidFind::Kind::Sliding) return steady_.push_back(find.contact);
    slidingPoints_.push_back({find.contact.particles[0], find.contact.collider});
  });
  sortByFirmness(steady_, search.obstacles);

  slidingColliders_.clear();
  for (const Guest& guest : slidingGuests_) slidingColliders_.push_back(guest.collider);
  for (const SlidingPoint& point : slidingPoints_) slidingColliders_.push_back(point.collider);
  std::ranges::sort(slidingColliders_);
  slidingColliders_.erase(std::unique(slidingColliders_.begin(), slidingColliders_.end()),
                          slidingColliders_.end());
  listBlocks(search.paths.slots());
}

void ContactList::findPairs(const Search& search, const Broadphase& broadphase, Narrowphase& narrowphase,
                            NeighbourList& neighbours, Tangles& tangles, std::span<std::uint8_t> suspects) {
  const auto judge = [&](std::span<NearPair> pairs) {
    for (NearPair& near : pairs) {
      classify(search, near);
      if (tangles.excuses(search, near.kind, near.pair)) near.use = NearPair::Use::None;
    }
  };
  const auto take = [&](const NearPair& near) {
    if (near.isSuspect) suspects[std::min(near.pair.points[0], near.pair.points[3])] = 1;
    if (near.use == NearPair::Use::Steady) steadyPairs_.push_back(&near);
    if (near.use == NearPair::Use::Sliding) addSlidingPair(search, near);
  };
  const RunResults<NearPair>& pairs = narrowphase.findPairs(search, broadphase, judge);
  const std::vector<Pinch> pinches =
      search.obstacles.anyDeforms() ? findPinches(search, pairs) : std::vector<Pinch>();
  for (const Pinch pinch : pinches) tangles.noteBuried(pinch.particle, pinch.collider);
  guestPlaces_.assign(search.paths.size() - search.paths.slots(), -1);
  for (const PairKind kind : {PairKind::PointFace, PairKind::EdgeEdge}) {
    const std::span<const Pair> kept = neighbours.pairs(kind);
    RunResults<NearPair>& measured = keptPairs_[indexOf(kind)];
    measured.collect(kept.size(), 512, kWorkOfPair, [&](int first, int end, std::vector<NearPair>& found) {
      measurePairs(kind, kept.subspan(first, end - first), search.paths, PathEnd::Start, found);
      judge(found);
    });
    measured.forEach(take);
  }
  pairs.forEach([&](const NearPair& near) {
    if (pinches.empty() || !tangles.excuses(search, near.kind, near.pair)) take(near);
  });
  neighbours.keep(pairs, search.paths);
}

void ContactList::addSlidingPair(const Search& search, const NearPair& near) {
  const Collider* collider = colliderOf(search, near.pair);
  Pair pair = near.pair;
  pair.range =
      pair.reach + kNearlyTouching * (pair.reach - (collider == nullptr ? 0 : collider->mesh()->radius()));
  keepGuests(pair.points, search.paths.slots(), guestPlaces_, slidingGuests_,
             [&](int point) { return search.paths.guest(point); });
  slidingPairs_[indexOf(near.kind)].push_back(pair);
}

// A point that lies on a surface is also near the rims of the triangles around. Their planes lean, and would
// catch it as it slides; but they are hidden behind the plane of the nearer triangle.
void ContactList::addSteadyPairs(const Search& search) {
  if (steadyPairs_.empty()) return;
  // Each point has a list of its faces.
  std::vector<int> first(search.paths.size(), -1);
  std::vector<int> next(steadyPairs_.size());
  for (int index = 0; index < std::ssize(next); ++index) {
    const NearPair& near = *steadyPairs_[index];
    if (near.kind == PairKind::PointFace) next[index] = std::exchange(first[near.pair.points[0]], index);
  }
  const auto isHidden = [&](int index) {
    constexpr int kMostTries = 24;
    const NearPair& own = *steadyPairs_[index];
    int other = first[own.pair.points[0]];
    for (int tries = 0; other >= 0 && tries < kMostTries; other = next[other], ++tries) {
      const NearPair& front = *steadyPairs_[other];
      if (std::pair(front.distance, other) < std::pair(own.distance, index) &&
          front.pair.reach >= own.pair.reach &&
          dot3(front.normal, own.normal) * own.distance >= 0.999F * front.distance)
        return true;
    }
    return false;
  };
  contactRuns_.collect(steadyPairs_.size(), 512, kWorkOfPair,
                       [&](int begin, int end, std::vector<Contact>& found) {
                         for (int index = begin; index < end; ++index) {
                           if (steadyPairs_[index]->isOnRim() && isHidden(index)) continue;
                           if (const auto contact = steadyContact(search, *steadyPairs_[index]))
                             found.push_back(*contact);
                         }
                       });
  contactRuns_.appendTo(steady_);
}

void ContactList::listBlocks(int slots) {
  blocks_.clear();
  if (steady_.empty() && slidingPoints_.empty() && slidingPairs_[0].empty() && slidingPairs_[1].empty())
    return;
  std::vector<std::uint8_t> used(divideUp(slots, kPathBlock) + 1);
  const auto use = [&](const std::array<int, 4>& points) {
    for (const int point : points) used[std::min(point, slots) / kPathBlock] = 1;
  };
  for (const Contact& contact : steady_) use(contact.particles);
  for (const std::vector<Pair>& pairs : slidingPairs_) {
    for (const Pair& pair : pairs) use(pair.points);
  }
  for (const SlidingPoint& point : slidingPoints_) used[point.particle / kPathBlock] = 1;
  for (int block = 0; block < slots / kPathBlock; ++block) {
    if (used[block] != 0) blocks_.push_back(block * kPathBlock);
  }
}

void ContactList::begin(const Search& substep, const CarriedContacts& carried) {
  carried.handOver(steady_, substep.paths.slots(), substep.seconds);
  steadyBatches_.pack(steady_, substep.paths, ContactBatches::Order::Lasting);
  substep.paths.resizeGuests(slidingGuests_.size());
  for (int guest = 0; guest < std::ssize(slidingGuests_); ++guest)
    substep.paths.guest(substep.paths.slots() + guest) = slidingGuests_[guest];
}

void ContactList::end(CarriedContacts& carried, float seconds) {
  if (empty()) return carried.clear();
  steadyBatches_.unpack(steady_);
  slidingBatches_.unpack(sliding_);
  steady_.insert(steady_.end(), sliding_.begin(), sliding_.end());
  carried.keep(steady_, seconds);
}

void ContactList::findSliding(const Search& substep) {
  Paths& paths = substep.paths;
  for (const int collider : slidingColliders_) substep.obstacles[collider].setSpan(substep.span);
  for (int guest = paths.slots(); guest < paths.size(); ++guest)
    paths[guest] = substep.obstacles[paths.guest(guest).collider].pathOf(paths.guest(guest).vertex);

  sliding_.clear();
  for (const PairKind kind : {PairKind::PointFace, PairKind::EdgeEdge}) {
    const std::span<const Pair> pairs = slidingPairs_[indexOf(kind)];
    contactRuns_.collect(
        pairs.size(), 512, kWorkOfPair, [&](int first, int end, std::vector<Contact>& found) {
          auto& nearPairs = threadOwn<std::vector<NearPair>>();
          nearPairs.clear();
          measurePairs(kind, pairs.subspan(first, end - first), paths, PathEnd::End, nearPairs);
          for (const NearPair& near : nearPairs) {
            if (const auto contact = slidingContact(substep, near)) found.push_back(*contact);
          }
        });
    contactRuns_.appendTo(sliding_);
  }
  contactRuns_.collect(
      slidingPoints_.size(), 256, kWorkOfSlidingPoint, [&](int first, int end, std::vector<Contact>& found) {
        for (const SlidingPoint point : std::span(slidingPoints_).subspan(first, end - first)) {
          if (const auto contact = slidingContact(substep, substep.obstacles[point.collider], point.particle))
            found.push_back(*contact);
        }
      });
  contactRuns_.appendTo(sliding_);
  sortByFirmness(sliding_, substep.obstacles);
  slidingBatches_.pack(sliding_, paths, ContactBatches::Order::Quick);
}

void ContactList::solve(const Search& substep, float age, float lastSeconds) {
  ContactPass steady{substep.paths.data(), false, substep.seconds, age, true};
  steadyBatches_.carry(steady, (substep.seconds * substep.seconds) / (lastSeconds * lastSeconds));
  findSliding(substep);

  ContactPass sliding{substep.paths.data(), false, substep.seconds, 0, true};
  // A few contacts can afford the passes that leave nothing to the next substep.
  const int contacts = steadyBatches_.size() + slidingBatches_.size() + 1;
  const int least = std::clamp(kCheapContacts / contacts, 1, kMostPasses / 2);
  const int most = std::clamp(8 * kCheapContacts / contacts, 2, kMostPasses);
  for (int pass = 1; pass <= most; ++pass) {
    float change = slidingBatches_.relaxJoint(sliding);
    change = std::max(change, steadyBatches_.relaxJoint(steady));
    change = std::max(change, slidingBatches_.relaxPoints(sliding));
    change = std::max(change, steadyBatches_.relaxPoints(steady));
    steady.aims = sliding.aims = false;
    if (change <= (pass < least ? 0 : kSettledChange)) break;
  }
  easings_.clear();
  steadyBatches_.listEasings(steady, easings_);
  slidingBatches_.listEasings(sliding, easings_);
}

}  // namespace cloth
