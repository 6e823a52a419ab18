// A Verlet list. Slow clusters are searched with some padding, and the pairs that this finds then serve until
// one of their clusters has drifted by half of it. So settling cloth is seldom searched at all.
#pragma once

#include "physics/collision/narrowphase/narrowphase.hpp"

namespace cloth {

class NeighbourList {
 public:
  /// After the broadphase's refit: flags the clusters that must be searched, and forgets their pairs. Gives
  /// the obstacles' corners in the others paths as guests.
  void expire(const Search& search, const Broadphase& broadphase, std::vector<std::uint8_t>& stale);
  /// Those that are left.
  std::span<const Pair> pairs(PairKind kind) const { return pairs_[indexOf(kind)]; }
  /// Takes in the padded ones among the pairs that the search has found.
  void keep(const RunResults<NearPair>& found, const Paths& paths);
  /// After a refit to the paths that were taken.
  void addDrift(const Broadphase& broadphase);

  std::size_t bytes() const;
  void archive(Archive& archive) { archive(pairs_, guests_, drifts_, conditions_); }

 private:
  std::array<std::vector<Pair>, 2> pairs_;
  std::vector<Guest> guests_;
  std::vector<float> drifts_;     ///< by cluster, since it was last searched
  std::uint64_t conditions_ = 0;  ///< a hash of all else that the pairs depend on
};

}  // namespace cloth
