// Pairs of a point and a triangle, or of two edges.
#pragma once

#include "geometry/proximity.hpp"
#include "physics/collision/colliders/paths.hpp"

namespace cloth {

struct Pair {
  std::array<int, 4> points{};  ///< indices of paths; of two edges, an obstacle's comes second
  float range = 0;              ///< it is of interest within this distance
  float reach = 0;              ///< the distance that contact keeps, once that is known
  /// Of the cloth, if its range has the search's padding. Against an obstacle, both are the same.
  std::array<int, 2> clusters{-1, -1};

  bool isPadded() const { return clusters[0] >= 0; }
};

inline int indexOf(PairKind kind) { return kind == PairKind::PointFace ? 0 : 1; }

/// A pair that may come within its range, and what is closest in it at one end of its paths.
struct NearPair {
  /// What a search for contacts makes of it.
  enum class Use : std::uint8_t { None, Steady, Sliding };

  Float4 weights;  ///< the points' sum with these is normal * distance
  Float4 normal;   ///< from the second part to the first
  Pair pair;
  PairKind kind;
  float distance;
  float separation;    ///< of the same places along the same normal, at the paths' other end
  float least;         ///< a lower bound on the distance all the way
  float squaredSlide;  ///< how far those places move past each other, or the parts tilt out of their planes
  Use use = Use::None;
  bool isSuspect = false;  ///< it comes so near that it could cross without straying from its foreseen paths

  /// Whether what is closest lies on the rim of a triangle, or at the end of an edge.
  bool isOnRim() const {
    constexpr float kRounding = 1e-5F;
    return leastOf4(weights * weights) < kRounding * kRounding;
  }
};

enum class PathEnd { Start, End };

/// Appends the pairs that may come within their range: a vector kernel, in single precision.
void measurePairs(PairKind kind, std::span<const Pair> pairs, const Paths& paths, PathEnd at,
                  std::vector<NearPair>& near);

/// In double precision, for the few pairs that need it.
inline PairPath pathOf(PairKind kind, const Pair& pair, const Paths& paths) {
  PairPath path{kind, {}, {}};
  for (int k = 0; k < 4; ++k) {
    path.start[k] = toVec3(paths[pair.points[k]].start);
    path.end[k] = path.start[k] + glm::dvec3(toVec3(paths[pair.points[k]].moved));
  }
  return path;
}

}  // namespace cloth
