// The points, edges and triangles of one tile that are near those of another tile, or of an obstacle.
#pragma once

#include <bitset>
#include <vector>

#include "physics/collision/pair_set.hpp"
#include "physics/collision/tile_cells.hpp"
#include "physics/collision/touch.hpp"

namespace cloth {

/// A point of the cloth that is inside an obstacle, and its way out in the obstacle's frame.
struct Escape {
  std::array<int, 2> particles;
  float along;  ///< from the first particle to the second
  glm::dvec3 exit;
  glm::dvec3 direction;
};

/// Bounds how far the two sides of a list have moved relative to each other since some moment.
class Travel {
 public:
  float settled() const { return settled_; }
  float total() const { return settled_ + current_; }
  /// `motion` is all of the substep's relative motion, and `drift` what corrections have changed of it.
  void beginSubstep(float motion) {
    settled_ += current_;
    current_ = motion;
    fresh_ = false;
  }
  void correct(float drift, float motion) { current_ = fresh_ ? std::min(current_ + drift, motion) : motion; }

 private:
  float settled_ = 0;  ///< in earlier substeps
  float current_ = 0;
  bool fresh_ = true;  ///< the moment was in this substep, so only changes to its motion count
};

/// A list holds every pair within a margin of touching. It serves for as many substeps as it takes the two
/// sides to move that far relative to each other.
struct PairList {
  int tile = 0;
  int otherTile = 0;  ///< the same again for an obstacle
  const Collider* collider = nullptr;
  Spacings spacings;
  float friction = 0;

  PairSet pointsAndFaces{PairKind::PointFace};
  PairSet edges{PairKind::EdgeEdge};
  Travel travel;  ///< since it was filled
  Travel sinceMeasured;
  bool isFilled = false;

  float clear = 0;  ///< a lower bound on the distance of its pairs, when they were measured

  using TileParticles = std::bitset<static_cast<std::size_t>(kTileSide) * kTileSide>;
  TileParticles buried;   ///< inside the obstacle, whose hull must let them out
  TileParticles tangled;  ///< those, and the ends of edges that cut through it

  std::vector<Escape> escapes;
  std::vector<Touch> touches;

  bool hasTouches = false;  ///< they were made from the pairs as last measured
  std::vector<Touch> crossings;

  /// How near the fail-safe lets its pairs come. Those of a round obstacle are measured from its core.
  float lastGap() const { return coreRadius() + spacings.lastGap(); }
  float coreRadius() const;
  int size() const { return pointsAndFaces.size() + edges.size(); }
  void fill(const ClothMotion& cloth, const TileCells& cells, const TileCells& otherCells);
};

// These add the pairs that cheap tests cannot rule out.
void proposeSelfPairs(const TileCells& first, const TileCells& second, PairList& list);
void proposeObstaclePairs(const TileCells& cells, PairList& list);

/// Finds the particles and edges of a tile that are inside the list's obstacle.
void findBuried(const ClothMotion& cloth, const TileCells& cells, PairList& list);

/// Sets the list's touches to those that keep its pairs a reach apart.
void findTouches(const ClothMotion& cloth, PairList& list);
/// Sets its crossings to the touches of the pairs that would all but cross.
void findCrossings(const ClothMotion& cloth, PairList& list);

}  // namespace cloth
