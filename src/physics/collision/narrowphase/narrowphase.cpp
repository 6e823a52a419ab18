#include "physics/collision/narrowphase/narrowphase.hpp"

#include "core/thread_own.hpp"
#include "physics/collision/broadphase/crowding.hpp"

namespace cloth {
namespace {

// Work, in particles of a light kernel.
constexpr int kWorkOfDetail = 48;
constexpr int kWorkOfClusterPair = 64;
constexpr int kGuestsOfCluster = 4 * Cluster::kCells;

/// Each corner of each cell gets a path of its own, from `firstGuest` on, so that threads share none.
void inviteCorners(const Collider& collider, int firstGuest, Cluster& cluster, Paths& paths) {
  int guest = firstGuest;
  for (auto& corners : cluster.corners) {
    for (int& corner : corners) {
      paths.guest(guest) = {collider.number(), corner};
      paths[guest] = collider.pathOf(corner);
      corner = guest++;
    }
  }
}

}  // namespace

void Narrowphase::measureInvolved(const Search& search, const Broadphase& broadphase) {
  const std::span<const ClusterRef> involved = broadphase.involved();
  if (details_.size() < involved.size()) details_.resize(involved.size());
  std::vector<int> firstGuests(involved.size());
  int guests = search.paths.size() - search.paths.slots();
  for (std::size_t index = 0; index < involved.size(); ++index) {
    firstGuests[index] = search.paths.slots() + guests;
    if (involved[index].collider != kNoCollider) guests += kGuestsOfCluster;
  }
  search.paths.resizeGuests(guests);

  parallelForRuns(involved.size(), 16, kWorkOfDetail, [&](int first, int end) {
    for (int index = first; index < end; ++index) {
      const ClusterRef ref = involved[index];
      ClusterDetail& detail = details_[index];
      detail.number = ref.cluster;
      float longest = std::numeric_limits<float>::infinity();
      if (ref.collider == kNoCollider) {
        const int sheet = search.cloth.sheetOfCluster(ref.cluster);
        detail.collider = nullptr;
        detail.isSlow = search.isSlow(broadphase.motionOf(ref.cluster));
        detail.cluster = search.cloth.tree().clusters()[ref.cluster];
        detail.clearances = search.cloth.clearances(sheet);
        longest = kBurstStretch * search.cloth.outline(sheet).longestEdge;
      } else {
        detail.collider = &search.obstacles[ref.collider];
        detail.isSlow = detail.collider->isStill();
        detail.cluster = detail.collider->mesh()->tree().clusters()[ref.cluster];
        inviteCorners(*detail.collider, firstGuests[index], detail.cluster, search.paths);
      }
      measureDetail(search.paths, longest, detail);
      // Not all of its neighbours are looked at, so it cannot vouch for its cells. The fail-safe need
      // not care, as a crease among unwanted clusters holds no suspect.
      if (!ref.wanted && search.goal == Search::Goal::Contacts) detail.creased = ~0U;
    }
  });
  for (const ClusterPair& pair : broadphase.pairs()) {
    if (pair.adjoining != 0) markCreases(pair.adjoining, details_[pair.first], details_[pair.second]);
  }
}

template <typename Result, typename Sift>
void Narrowphase::compareAll(const Search& search, const Broadphase& broadphase, RunResults<Result>& results,
                             const Sift& sift) {
  measureInvolved(search, broadphase);
  const std::span<const ClusterPair> pairs = broadphase.pairs();
  const auto compare = [&](int first, int end, std::vector<Result>& found) {
    auto& candidates = threadOwn<Candidates>();
    candidates.pointsAndFaces.clear();
    candidates.edges.clear();
    candidates.edgesAndFaces.clear();
    for (const ClusterPair& pair : pairs.subspan(first, end - first))
      proposeCandidates(search, details_[pair.first], details_[pair.second], pair.adjoining, candidates);
    sift(candidates, found);
  };
  const std::size_t clusters = std::max(search.cloth.tree().clusters().size(), broadphase.involved().size());
  if (!results.collectAtMost(mostNearPairs(clusters), pairs.size(), 32, kWorkOfClusterPair, compare))
    throw Overcrowded();
}

const RunResults<NearPair>& Narrowphase::findPairs(const Search& search, const Broadphase& broadphase,
                                                   const Judge& judge) {
  compareAll(search, broadphase, pairs_, [&](const Candidates& candidates, std::vector<NearPair>& near) {
    measurePairs(PairKind::PointFace, candidates.pointsAndFaces, search.paths, PathEnd::Start, near);
    measurePairs(PairKind::EdgeEdge, candidates.edges, search.paths, PathEnd::Start, near);
    if (judge) judge(near);
  });
  return pairs_;
}

const RunResults<Crossing>& Narrowphase::findCrossings(const Search& search, const Broadphase& broadphase) {
  const auto at = [&](int point) { return glm::dvec3(toVec3(search.paths[point].start)); };
  compareAll(search, broadphase, crossings_, [&](const Candidates& candidates, std::vector<Crossing>& found) {
    for (const EdgeAndFace& parts : candidates.edgesAndFaces) {
      const auto [a, b, c] = parts.face;
      if (const auto piercing = piercingOf(at(parts.edge[0]), at(parts.edge[1]), {at(a), at(b), at(c)}))
        found.push_back({parts, *piercing});
    }
  });
  return crossings_;
}

}  // namespace cloth
