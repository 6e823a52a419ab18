// From pairs of clusters to the points, edges and triangles in them that meet.
#pragma once

#include <functional>

#include "physics/collision/broadphase/broadphase.hpp"
#include "physics/collision/narrowphase/cluster_detail.hpp"

namespace cloth {

/// An edge that passes through a triangle.
struct Crossing {
  EdgeAndFace parts;
  Piercing piercing;
};

class Narrowphase {
 public:
  /// Sees each run of pairs on the thread that found them.
  using Judge = std::function<void(std::span<NearPair>)>;

  /// Both add paths for the obstacles' corners, as further guests, and return their results in a fixed order.
  /// Pairs are measured where the paths start. Both throw Overcrowded.
  const RunResults<NearPair>& findPairs(const Search& search, const Broadphase& broadphase,
                                        const Judge& judge = {});
  const RunResults<Crossing>& findCrossings(const Search& search, const Broadphase& broadphase);

 private:
  void measureInvolved(const Search& search, const Broadphase& broadphase);
  template <typename Result, typename Sift>
  void compareAll(const Search& search, const Broadphase& broadphase, RunResults<Result>& results,
                  const Sift& sift);

  std::vector<ClusterDetail> details_;
  RunResults<NearPair> pairs_;
  RunResults<Crossing> crossings_;
};

}  // namespace cloth
