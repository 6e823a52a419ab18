// Keeps the lists of near pairs true through the substeps of one step.
#pragma once

#include <span>
#include <unordered_map>

#include "physics/collision/pair_list.hpp"
#include "physics/collision/touch_solver.hpp"

namespace cloth {

class PairSearch {
 public:
  /// Forgets all lists: at each step, so that nothing is carried over, and when links tear.
  void restart(const World& world);

  /// Brings the lists up to date with a new substep, or with corrections to this one.
  enum class Cause { Substep, Corrections };
  void update(Cause cause, const ClothMotion& cloth, Tiles& tiles, std::span<const Collider> colliders);

  /// Only counts the motion towards the lists' travel.
  void addTravel(Cause cause, const Tiles& tiles);
  bool empty() const { return known_.empty(); }

  /// Whether the lists are sure to hold every pair that could cross, which a search for corrections makes so.
  bool isComplete() const { return complete_; }

  /// Both come in a fixed order.
  std::span<const TouchGroup> touching(const ClothMotion& cloth, Tiles& tiles);
  std::span<const TouchGroup> crossing(const ClothMotion& cloth, Tiles& tiles);

 private:
  void wantSelfLists(const Tiles& tiles);
  void wantObstacleLists(const Tiles& tiles, std::span<const Collider> colliders);
  PairList& want(int tile, int other);
  void fill(const ClothMotion& cloth, Tiles& tiles, std::span<PairList* const> lists);
  void copyPaths(const ClothMotion& cloth, Tiles& tiles, std::span<PairList* const> lists);

  bool selfCollision_ = false;
  float friction_ = 0;

  bool complete_ = true;
  std::unordered_map<std::uint64_t, PairList> lists_;
  std::vector<PairList*> known_;  ///< all of them
  std::vector<PairList*> wanted_;
  std::vector<PairList*> stale_;
  std::vector<PairList*> filled_;   ///< those wanted that hold something
  std::vector<PairList*> suspect_;  ///< those that may hold a crossing
  std::vector<TouchGroup> found_;
  std::vector<int> owners_;
  std::vector<int> detailed_;  ///< the tiles whose cells are built
  std::vector<TileCells> cells_;
};

}  // namespace cloth
