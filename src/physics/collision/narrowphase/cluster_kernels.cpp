// Finds the near parts of two clusters, comparing one cell with a vector of cells at a time.
#include <bit>
#include "physics/collision/narrowphase/cluster_detail.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/collision/narrowphase/cluster_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/collision/broadphase/cell_lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

using Values = ClusterDetail::Values;
using Vectors = ClusterDetail::Vectors;

constexpr unsigned kLaneBits = (1U << kLanes) - 1;

/// Reads a cluster's cells from `lane` on, or with kOneCell the cell at `lane` into every lane.
template <bool kOneCell>
struct CellReader {
  const ClusterDetail& cells;
  int lane;

  HWY_INLINE Vec operator()(const Values& values) const {
    return kOneCell ? splat(values[lane]) : load(&values[lane]);
  }
  HWY_INLINE Vec3 operator()(const Vectors& values) const {
    return {(*this)(values[0]), (*this)(values[1]), (*this)(values[2])};
  }
  /// A bit for each lane that has the part.
  HWY_INLINE unsigned have(int part) const {
    const unsigned lanes = cells.cluster.lanes[part] >> lane;
    return kOneCell ? (lanes & 1U) * kLaneBits : lanes & kLaneBits;
  }

  HWY_INLINE MovingBoxes bounds() const {
    const CellReader& at = *this;
    return {{at(cells.start.low), at(cells.start.high)}, {at(cells.end.low), at(cells.end.high)}};
  }
  HWY_INLINE MovingBoxes around(int corner, int other) const {
    const CellReader& at = *this;
    return {Boxes::between(at(cells.start.corners[corner]), at(cells.start.corners[other])),
            Boxes::between(at(cells.end.corners[corner]), at(cells.end.corners[other]))};
  }
  HWY_INLINE MovingBoxes around(int corner) const {
    const Vec3 start = (*this)(cells.start.corners[corner]);
    const Vec3 end = (*this)(cells.end.corners[corner]);
    return {{start, start}, {end, end}};
  }
};

HWY_INLINE void put(Vec3 value, Vectors& to, int lane) {
  Writer{to[0].data(), Cluster::kCells}.set(lane, value);
}

/// Returns the square of the radius.
HWY_INLINE Vec writePose(const Corners& corners, Vec3 normal, int lane, ClusterDetail::Pose& pose,
                         Bounds& all) {
  const Boxes bounds = corners.bounds();
  const Vec3 centre = corners.centre();
  all.add(bounds.all());
  put(bounds.low, pose.low, lane);
  put(bounds.high, pose.high, lane);
  put(centre, pose.centre, lane);
  Vec bottom = splat(Bounds::kFar);
  Vec top = splat(-Bounds::kFar);
  Vec squaredRadius = zero();
  HWY_UNROLL(4)
  for (int k = 0; k < 4; ++k) {
    put(corners.at[k], pose.corners[k], lane);
    bottom = hn::Min(bottom, dot(normal, corners.at[k]));
    top = hn::Max(top, dot(normal, corners.at[k]));
    squaredRadius = hn::Max(squaredRadius, square(corners.at[k] - centre));
  }
  store(bottom, &pose.bottom[lane]);
  store(top, &pose.top[lane]);
  return squaredRadius;
}

HWY_INLINE unsigned burstLanes(const Corners& corners, const Cluster& cluster, int lane, float longest) {
  const auto isFar = [&](int k) CLOTH_INLINE {
    return laneBits(square(corners.at[k] - corners.at[0]) > splat(longest * longest)) << lane;
  };
  // A corner that is in no face may be loose, and anywhere.
  return ((isFar(1) | isFar(2)) & cluster.lanes[Cell::kFace]) |
         ((isFar(2) | isFar(3)) & cluster.lanes[Cell::kFace + 1]);
}

void fillDetail(const Path* paths, float longest, ClusterDetail& detail) {
  const Cluster& cluster = detail.cluster;
  detail.bounds = {};
  detail.start.burst = detail.end.burst = detail.flipping = 0;
  detail.creased = cluster.lanes[Cell::kBay];
  for (int lane = 0; lane < Cluster::kCells; lane += kLanes) {
    const CellLanes cells(cluster, lane, paths);
    const OfFaces before = cells.start.normals(cluster, lane);
    const OfFaces after = cells.end.normals(cluster, lane);
    const Vec3 normal = unit((before.first + before.second) + (after.first + after.second));
    put(normal, detail.normal, lane);
    put(before.first, detail.start.normals[0], lane);
    put(before.second, detail.start.normals[1], lane);
    put(after.first, detail.end.normals[0], lane);
    put(after.second, detail.end.normals[1], lane);
    detail.flipping |= laneBits(hn::Min(dot(before.first, after.first), dot(before.second, after.second)) <
                                splat(kFlipCosine))
                       << lane;
    const Vec squaredRadius = hn::Max(writePose(cells.start, normal, lane, detail.start, detail.bounds.start),
                                      writePose(cells.end, normal, lane, detail.end, detail.bounds.end));
    store(hn::Sqrt(squaredRadius), &detail.radius[lane]);
    detail.start.burst |= burstLanes(cells.start, cluster, lane, longest);
    detail.end.burst |= burstLanes(cells.end, cluster, lane, longest);
  }
}

HWY_INLINE unsigned rowOf(std::uint64_t adjoining, int lane) {
  return static_cast<unsigned>(adjoining >> (Cluster::kCells * lane) & 0xFFU);
}

void findCreases(std::uint64_t adjoining, ClusterDetail& first, ClusterDetail& second) {
  for (int own = 0; own < Cluster::kCells; ++own) {
    const unsigned neighbours = rowOf(adjoining, own);
    if (neighbours == 0) continue;
    const CellReader<true> a{first, own};
    unsigned disagree = (first.flipping >> own & 1U) != 0 ? ~0U : second.flipping;
    for (int lane = 0; lane < Cluster::kCells; lane += kLanes) {
      const CellReader<false> b{second, lane};
      const auto leastCosine = [&](const ClusterDetail::Pose& one,
                                   const ClusterDetail::Pose& other) CLOTH_INLINE {
        const auto ofFace = [&](Vec3 normal) CLOTH_INLINE {
          return hn::Min(dot(normal, b(other.normals[0])), dot(normal, b(other.normals[1])));
        };
        return hn::Min(ofFace(a(one.normals[0])), ofFace(a(one.normals[1])));
      };
      disagree |= laneBits(hn::Min(leastCosine(first.start, second.start),
                                   leastCosine(first.end, second.end)) < splat(kCreaseCosine))
                  << lane;
    }
    disagree &= neighbours;
    first.creased |= unsigned{disagree != 0} << own;
    second.creased |= disagree;
  }
}

/// For each corner of some cells, the lanes in which it stays above another cell's slab, and below it.
struct Sides {
  std::array<unsigned, 4> above, below;

  unsigned near(int corner) const { return ~(above[corner] | below[corner]); }
  unsigned edgeNear(int edge) const {
    const auto [from, to] = Cell::kEdges[edge];
    return ~((above[from] & above[to]) | (below[from] & below[to]));
  }
  unsigned anyNear() const {
    return ~((above[0] & above[1] & above[2] & above[3]) | (below[0] & below[1] & below[2] & below[3]));
  }
};

/// How far each corner of some cells stays above and below another cell.
struct Heights {
  Vec above[4];
  Vec below[4];

  template <typename Own, typename Base>
  HWY_INLINE Heights(const Own& own, const Base& base) {
    const Vec3 normal = base(base.cells.normal);
    HWY_UNROLL(4)
    for (int k = 0; k < 4; ++k) {
      const Vec before = dot(normal, own(own.cells.start.corners[k]));
      const Vec after = dot(normal, own(own.cells.end.corners[k]));
      above[k] = hn::Min(before - base(base.cells.start.top), after - base(base.cells.end.top));
      below[k] = hn::Min(base(base.cells.start.bottom) - before, base(base.cells.end.bottom) - after);
    }
  }

  HWY_INLINE Sides beyond(float range) const {
    Sides sides;
    HWY_UNROLL(4)
    for (int k = 0; k < 4; ++k) {
      sides.above[k] = laneBits(above[k] > splat(range));
      sides.below[k] = laneBits(below[k] > splat(range));
    }
    return sides;
  }
};

/// The square of the least length of a vector that changes steadily.
HWY_INLINE Vec leastSquare(Vec3 start, Vec3 end) {
  const Vec3 change = end - start;
  const Vec time = hn::Min(hn::Max(hn::Neg(dot(start, change)), zero()) / square(change), splat(1));
  return square(addScaled(start, change, time));
}

template <typename Visit>
HWY_INLINE void forEachBit(unsigned bits, const Visit& visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

class ClusterComparison {
 public:
  HWY_INLINE ClusterComparison(const Search& search, const ClusterDetail& first, const ClusterDetail& second,
                               Candidates& candidates)
      : first_(first),
        second_(second),
        candidates_(candidates),
        seeksTangles_(search.goal == Search::Goal::Tangles) {
    if (second.collider == nullptr) {
      const Ranges ranges = search.ranges(Clearances::between(first.clearances, second.clearances));
      ownPointRange_ = otherPointRange_ = ranges.pointToFace;
      edgeRange_ = ranges.edgeToEdge;
    } else {
      const Ranges ranges = search.ranges(first.clearances);
      otherPointRange_ = edgeRange_ = ranges.faceToObstacle + second.collider->mesh()->radius();
      ownPointRange_ = second.collider->isMesh() ? ranges.pointToObstacle : edgeRange_;
    }
    if (first.isSlow && second.isSlow) {
      for (float* range : {&ownPointRange_, &otherPointRange_, &edgeRange_}) *range += search.padding;
      clusters_ = {first.number, second.collider == nullptr ? second.number : first.number};
    }
  }

  HWY_INLINE void run(std::uint64_t adjoining) {
    const bool catches = catchesBurstingCells();
    const auto burst = [&](const ClusterDetail& cells) {
      return cells.start.burst | (catches ? 0 : cells.end.burst);
    };
    const unsigned others = second_.cluster.occupied & ~burst(second_);
    forEachBit(ownCellsInRange() & ~burst(first_), [&](int own) CLOTH_INLINE {
      // One creased cell is enough, since the parts on its rim belong to its neighbours.
      const unsigned mayMeet = (first_.creased >> own & 1U) != 0 ? ~0U : second_.creased;
      unsigned wanted = others & (~rowOf(adjoining, own) | mayMeet);
      if (&first_ == &second_) wanted &= ~0U << own;
      for (int lane = 0; lane < Cluster::kCells; lane += kLanes) {
        const unsigned lanes = wanted >> lane & kLaneBits;
        if (lanes != 0) compare({first_, own}, {second_, lane}, lanes);
      }
    });
  }

 private:
  using One = CellReader<true>;
  using Many = CellReader<false>;

  /// A fast obstacle must still catch the cells that it is about to burst. Beside a slow mesh they are
  /// blowing up by themselves, and each would be paired with all of it.
  HWY_INLINE bool catchesBurstingCells() const {
    if (second_.collider == nullptr) return false;
    if (!second_.collider->isMesh()) return true;
    const Float4 moved = second_.bounds.end.low - second_.bounds.start.low;
    return dot3(moved, moved) > first_.clearances.spacing * first_.clearances.spacing;
  }

  HWY_INLINE unsigned ownCellsInRange() const {
    const MovingBoxes other{Boxes::of(second_.bounds.start), Boxes::of(second_.bounds.end)};
    // A cell that is small beside a ball's curve is held off it by its corners.
    const float core = second_.collider == nullptr ? 0 : second_.collider->mesh()->radius();
    const float heldOff =
        2 * core * (first_.clearances.skin() - kFaceToObstacle * first_.clearances.thickness);
    unsigned lanes = 0;
    for (int lane = 0; lane < Cluster::kCells; lane += kLanes) {
      const Many cells{first_, lane};
      const Vec radius = cells(first_.radius);
      lanes |= laneBits(hn::And(cells.bounds().gapTo(other) <= splat(ownPointRange_),
                                radius * radius >= splat(heldOff)))
               << lane;
    }
    return lanes & first_.cluster.occupied;
  }

  HWY_INLINE void compare(const One& a, const Many& b, unsigned near) {
    near &= laneBits(a.bounds().gapTo(b.bounds()) <= splat(ownPointRange_));
    if (near == 0) return;
    const Vec radii = a(first_.radius) + b(second_.radius) + splat(ownPointRange_);
    near &= laneBits(leastSquare(a(first_.start.centre) - b(second_.start.centre),
                                 a(first_.end.centre) - b(second_.end.centre)) <= radii * radii);
    if (near != 0) compareClosely(a, b, near);
  }

  HWY_NOINLINE void compareClosely(const One a, const Many b, unsigned near) {
    const Heights aOverB(a, b);
    const Sides aPoints = aOverB.beyond(ownPointRange_);
    near &= aPoints.anyNear();
    if (near == 0) return;
    const Heights bOverA(b, a);
    const Sides bPoints = bOverA.beyond(otherPointRange_);
    if (seeksTangles_) {
      proposeEdgesThrough(a, aPoints, b, near & bPoints.anyNear());
      proposeEdgesThrough(b, bPoints, a, near);
      return;
    }
    proposePoints(a, aPoints, b, near, ownPointRange_);
    proposePoints(b, bPoints, a, near, otherPointRange_);

    const Sides aEdges = aOverB.beyond(edgeRange_);
    near &= aEdges.anyNear();
    if (near == 0) return;
    const Sides bEdges = bOverA.beyond(edgeRange_);
    near &= bEdges.anyNear();
    if (near != 0) proposeEdges(a, aEdges, b, bEdges, near);
  }

  template <bool kOneCell>
  static HWY_INLINE int cornerOf(const CellReader<kOneCell>& cells, int corner, int lane) {
    return cells.cells.cluster.corners[corner][cells.lane + (kOneCell ? 0 : lane)];
  }

  template <typename Cells, typename Visit>
  static HWY_INLINE void forEachFace(const Cells& cells, unsigned lanes, const Visit& visit) {
    HWY_UNROLL(2)
    for (int face = 0; face < 2; ++face) {
      forEachBit(lanes & cells.have(Cell::kFace + face), [&](int lane) CLOTH_INLINE {
        visit(lane, cornerOf(cells, 0, lane), cornerOf(cells, face + 1, lane),
              cornerOf(cells, face + 2, lane));
      });
    }
  }

  template <typename Own, typename Other>
  HWY_INLINE void proposePoints(const Own& own, const Sides& sides, const Other& other, unsigned near,
                                float range) {
    for (int k = 0; k < 4; ++k) {
      unsigned lanes = near & own.have(Cell::kPoint + k) & sides.near(k);
      if (lanes == 0) continue;
      lanes &= laneBits(own.around(k).gapTo(other.bounds()) <= splat(range));
      forEachFace(other, lanes, [&](int lane, int a, int b, int c) CLOTH_INLINE {
        const int point = cornerOf(own, k, lane);
        if (point != a && point != b && point != c)
          candidates_.pointsAndFaces.push_back({{point, a, b, c}, range, 0, clusters_});
      });
    }
  }

  HWY_INLINE void proposeEdges(const One& a, const Sides& aSides, const Many& b, const Sides& bSides,
                               unsigned near) {
    std::array<unsigned, Cell::kEdges.size()> others;
    for (int edge = 0; edge < std::ssize(others); ++edge)
      others[edge] = b.have(Cell::kEdge + edge) & bSides.edgeNear(edge);
    for (int own = 0; own < std::ssize(others); ++own) {
      const unsigned ownLanes = near & a.have(Cell::kEdge + own) & aSides.edgeNear(own);
      if (ownLanes == 0) continue;
      const MovingBoxes ownBoxes = a.around(Cell::kEdges[own][0], Cell::kEdges[own][1]);
      const int p = cornerOf(a, Cell::kEdges[own][0], 0);
      const int q = cornerOf(a, Cell::kEdges[own][1], 0);
      for (int other = 0; other < std::ssize(others); ++other) {
        if ((ownLanes & others[other]) == 0) continue;
        const std::array<int, 2> ends = Cell::kEdges[other];
        const unsigned inRange = laneBits(ownBoxes.gapTo(b.around(ends[0], ends[1])) <= splat(edgeRange_));
        forEachBit(ownLanes & others[other] & inRange, [&](int lane) CLOTH_INLINE {
          const int r = cornerOf(b, ends[0], lane);
          const int s = cornerOf(b, ends[1], lane);
          if (p != r && p != s && q != r && q != s)
            candidates_.edges.push_back({{p, q, r, s}, edgeRange_, 0, clusters_});
        });
      }
    }
  }

  template <typename Own, typename Other>
  HWY_INLINE void proposeEdgesThrough(const Own& own, const Sides& sides, const Other& other, unsigned near) {
    for (int edge = 0; edge < std::ssize(Cell::kEdges); ++edge) {
      const unsigned lanes = near & own.have(Cell::kEdge + edge) & sides.edgeNear(edge);
      forEachFace(other, lanes, [&](int lane, int a, int b, int c) CLOTH_INLINE {
        const int p = cornerOf(own, Cell::kEdges[edge][0], lane);
        const int q = cornerOf(own, Cell::kEdges[edge][1], lane);
        if (p != a && p != b && p != c && q != a && q != b && q != c)
          candidates_.edgesAndFaces.push_back({{p, q}, {a, b, c}});
      });
    }
  }

  const ClusterDetail& first_;
  const ClusterDetail& second_;
  Candidates& candidates_;
  bool seeksTangles_;
  float ownPointRange_ = 0;  ///< the longest of the three
  float otherPointRange_ = 0;
  float edgeRange_ = 0;
  std::array<int, 2> clusters_ = Pair{}.clusters;
};

void compareClusters(const Search& search, const ClusterDetail& first, const ClusterDetail& second,
                     std::uint64_t adjoining, Candidates& candidates) {
  ClusterComparison(search, first, second, candidates).run(adjoining);
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(fillDetail);
HWY_EXPORT(findCreases);
HWY_EXPORT(compareClusters);

void measureDetail(const Paths& paths, float longest, ClusterDetail& detail) {
  HWY_DYNAMIC_DISPATCH(fillDetail)(paths.data(), longest, detail);
}

void markCreases(std::uint64_t adjoining, ClusterDetail& first, ClusterDetail& second) {
  HWY_DYNAMIC_DISPATCH(findCreases)(adjoining, first, second);
}

void proposeCandidates(const Search& search, const ClusterDetail& first, const ClusterDetail& second,
                       std::uint64_t adjoining, Candidates& candidates) {
  HWY_DYNAMIC_DISPATCH(compareClusters)(search, first, second, adjoining, candidates);
}

}  // namespace cloth
#endif
