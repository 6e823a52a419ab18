#pragma once

#include <array>
#include <bit>
#include <vector>

#include "geometry/proximity.hpp"
#include "physics/collision/tiles.hpp"

namespace cloth {

/// Each is a particle, or ~k for vertex k of an obstacle's hull.
using PairIndices = std::array<int, 4>;

/// What is closest at the end of the substep, in single precision, for a batch of pairs.
struct PairMeasures {
  static constexpr int kBatch = 64;
  using Values = std::array<float, kBatch>;

  Values distance;
  Values separationAtStart;  ///< see Closest::separation
  Values least;              ///< see PairPath::leastDistance
  std::array<Values, 3> normal;
  std::array<Values, 4> weights;
};

/// Pairs of one kind.
struct PairSet {
  PairKind kind;
  std::vector<PairIndices> points;
  std::vector<float> reaches;  ///< the distance that contact keeps between each pair's parts

  explicit PairSet(PairKind ofKind) : kind(ofKind) {}
  int size() const { return static_cast<int>(points.size()); }
  void resize(int count) {
    points.resize(count);
    reaches.resize(count);
  }
  /// Leaves out parts that share a particle.
  void add(const PairIndices& pair, float reach) {
    const auto [a, b, c, d] = pair;
    if (a == b || a == c || a == d || b == c || b == d) return;
    points.push_back(pair);
    reaches.push_back(reach);
  }

  /// Measures the batch from `first` on, with a vector kernel. Returns a bit for each pair that may come
  /// within `beyond` of its reach.
  std::uint64_t measure(const ClothMotion& cloth, const Collider* collider, int first, float beyond,
                        PairMeasures& out) const;

  /// Calls visit(pair, measures, place in them) for those pairs, in order.
  template <typename Visit>
  void forEachNear(const ClothMotion& cloth, const Collider* collider, float beyond,
                   const Visit& visit) const {
    PairMeasures measures;
    for (int first = 0; first < size(); first += PairMeasures::kBatch) {
      for (std::uint64_t near = measure(cloth, collider, first, beyond, measures); near != 0;
           near &= near - 1) {
        visit(first + std::countr_zero(near), measures, std::countr_zero(near));
      }
    }
  }
};

}  // namespace cloth
