// Finds the clusters that may meet, by walking the trees of the cloth and the obstacles.
#pragma once

#include "core/parallel_runs.hpp"
#include "physics/collision/broadphase/search.hpp"

namespace cloth {

inline constexpr int kNoCollider = -1;

/// A cluster of the cloth, or of a collider's mesh.
struct ClusterRef {
  int cluster = 0;
  int collider = kNoCollider;
  bool wanted = true;  ///< all of its pairs are sought
};

struct ClusterPair {
  int first = 0;  ///< of the cloth
  int second = 0;
  std::uint64_t adjoining = 0;  ///< as ClusterTree has it
};

/// A cluster of the cloth whose particles are near a solid.
struct NearSolid {
  int cluster = 0;
  int collider = 0;
};

/// The boxes around a part of the cloth, and around its normals.
struct PatchBounds {
  MovingBounds places;
  Bounds normals;  ///< it holds the origin if the patch could overlap itself while flat
};

/// Measures one cluster, and the farthest that a corner moves: a vector kernel.
PatchBounds boundsOfCluster(const Cluster& cluster, const Paths& paths, bool withNormals, float& motion);

class Broadphase {
 public:
  /// Fits the boxes to the paths, and finds the near colliders. The second form takes only the clusters that
  /// are flagged to have changed.
  void refit(const Search& search);
  void refit(const Search& search, std::span<const std::uint8_t> changed);
  /// Finds all that is near, or only what involves a cluster that is flagged. In a search for contacts,
  /// moving obstacles and the particles near solids are found all the same. Both throw Overcrowded.
  void findPairs(const Search& search);
  void findPairs(const Search& search, std::span<const std::uint8_t> wanted);

  /// All come in a fixed order. Pairs name clusters by their place among the involved ones.
  std::span<const ClusterRef> involved() const { return involved_; }
  std::span<const ClusterPair> pairs() const { return pairs_; }
  std::span<const NearSolid> nearSolids() const { return nearSolids_; }
  std::span<const int> nearColliders() const { return nearColliders_; }
  float motionOf(int cluster) const { return motions_[cluster]; }
  const MovingBounds& boundsOf(int node) const { return bounds_[node].places; }

 private:
  struct NodePair {
    int first;
    int second;
    float range;
  };
  class SelfWalk;
  class ObstacleWalk;

  void flagAll(const ClusterTree& tree);
  void flag(const ClusterTree& tree, std::span<const std::uint8_t> clusters);
  void refitFlagged(const Search& search);
  void findNearColliders(const Search& search);
  void findFlagged(const Search& search);
  void findSelfPairs(const Search& search);
  void findObstaclePairs(const Search& search, int number);
  int involve(const Search& search, int cluster);

  std::vector<PatchBounds> bounds_;    ///< by node
  std::vector<std::uint8_t> flagged_;  ///< likewise
  std::vector<float> motions_;         ///< by cluster
  std::vector<Bounds> pieceBounds_;
  BoxTree pieces_;

  std::vector<NodePair> branches_;
  RunResults<ClusterPair> leaves_;
  std::vector<int> placeOfCluster_;  ///< among the involved; -1 for none
  std::vector<int> placeOfObstacleCluster_;

  std::vector<ClusterRef> involved_;
  std::vector<ClusterPair> pairs_;
  std::vector<NearSolid> nearSolids_;
  std::vector<int> nearColliders_;
};

}  // namespace cloth
