// A cluster in full detail, laid out for comparing one cell with a vector of others.
#pragma once

#include "physics/collision/broadphase/search.hpp"
#include "physics/collision/narrowphase/pairs.hpp"

namespace cloth {

struct alignas(32) ClusterDetail {
  using Values = std::array<float, Cluster::kCells>;
  using Vectors = std::array<Values, 3>;
  /// At the start of the paths, or at their end.
  struct Pose {
    std::array<Vectors, 4> corners;
    Vectors low, high;
    Vectors centre;
    std::array<Vectors, 2> normals;  ///< of its faces
    Values bottom, top;              ///< the lowest and the highest corner along the normal
    unsigned burst = 0;              ///< the lanes that are stretched too far to take part in pairs
  };

  Pose start, end;
  Vectors normal;  ///< the mean of both faces' at both ends

  Values radius;  ///< about the centre
  MovingBounds bounds;

  Cluster cluster;  ///< an obstacle's corners are guests
  const Collider* collider = nullptr;
  Clearances clearances;
  int number = 0;         ///< in its tree
  bool isSlow = false;    ///< see Search::isSlow
  unsigned flipping = 0;  ///< the lanes that turn so far that a crease could come and go between the ends
  unsigned creased = 0;   ///< the lanes that may meet a cell with which they share a corner
};

/// An edge that may pass through a triangle, as indices of paths.
struct EdgeAndFace {
  std::array<int, 2> edge;
  std::array<int, 3> face;
};

/// What cheap tests could not rule out.
struct Candidates {
  std::vector<Pair> pointsAndFaces;
  std::vector<Pair> edges;
  std::vector<EdgeAndFace> edgesAndFaces;  ///< only these, in a search for tangles
};

// Vector kernels.

/// Fills in the geometry from `detail.cluster`. A cell with an edge longer than `longest` has burst.
void measureDetail(const Paths& paths, float longest, ClusterDetail& detail);
/// Marks the cells of two clusters that share a corner and whose normals disagree.
void markCreases(std::uint64_t adjoining, ClusterDetail& first, ClusterDetail& second);
/// `first` is of the cloth.
void proposeCandidates(const Search& search, const ClusterDetail& first, const ClusterDetail& second,
                       std::uint64_t adjoining, Candidates& candidates);

}  // namespace cloth
