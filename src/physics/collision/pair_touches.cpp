// Turns the pairs of a list that come too near into touches.
#include "geometry/collision_mesh.hpp"
#include "physics/collision/pair_list.hpp"

namespace cloth {
namespace {

// Pairs this little beyond their reach are solved too, as other contacts may push them together.
constexpr float kNearlyTouchingInThicknesses = 0.05F;
// Of a point's touches whose normals agree this well, the nearest is enough.
constexpr float kSameSideCosine = 0.8F;
constexpr float kRecoveriesPerSecond = 60;
// Touches are used again until their parts have moved this far.
constexpr float kRestInThicknesses = 0.1F;
// Parts nearer than this fraction of the last gap lie on each other, and have no sides to keep.
constexpr float kCoincident = 1e-3F;

/// Parts a point from a triangle that it lies on. All of a sheet that lies on another goes the same way.
glm::dvec3 chosenSide(const PairIndices& points, const PairPoints& at) {
  const glm::dvec3 area = glm::cross(at[2] - at[1], at[3] - at[1]);
  const double size = glm::length(area);
  return size > 0 ? area / (points[0] > points[1] ? size : -size) : glm::dvec3(0, 1, 0);
}

class TouchMaker {
 public:
  TouchMaker(const ClothMotion& cloth, PairList& list, std::vector<Touch>& touches)
      : cloth_(cloth),
        list_(list),
        touches_(touches),
        lastGap_(list.spacings.lastGap()),
        nearly_(kNearlyTouchingInThicknesses * list.spacings.thickness) {}

  void keepApart(const PairSet& pairs) {
    pairs.forEachNear(cloth_, list_.collider, nearly_, [&](int pair, const PairMeasures& measures, int at) {
      list_.clear = std::min(list_.clear, measures.least[at]);
      if (list_.collider != nullptr || measures.least[at] < lastGap_) {
        keepApartExactly(pairs.kind, pairs.points[pair], pairs.reaches[pair]);
      } else if (measures.distance[at] < pairs.reaches[pair] + nearly_) {
        addMeasured(pairs.kind, pairs.points[pair], pairs.reaches[pair], measures, at);
      }
    });
  }

  void stopCrossings(const PairSet& pairs) {
    pairs.forEachNear(cloth_, list_.collider, 0, [&](int pair, const PairMeasures& measures, int at) {
      if (measures.least[at] <= list_.lastGap())
        stopCrossing(pairs.kind, pairs.points[pair], pairs.reaches[pair]);
    });
  }

  void addEscape(const Escape& escape) {
    const Collider& collider = *list_.collider;
    const auto [from, to] = escape.particles;
    const glm::dvec3 position = glm::mix(cloth_.position[from], cloth_.position[to], escape.along);
    const double height = glm::dot(escape.direction, collider.start().toLocal(position) - escape.exit);
    Touch& touch = touches_.emplace_back();
    touch.particles = {from, to, to, to};
    touch.weights = Float4{1 - escape.along, escape.along, 0, 0};
    touch.shareOut(cloth_.paths.data());

    touch.normal = toFloat4(collider.end().rotation * escape.direction);
    touch.surfaceMotion = toFloat4(collider.carry(position));
    touch.needed = std::min(list_.spacings.skin() - static_cast<float>(height),
                            list_.spacings.escapeSpeed * cloth_.seconds);
  }

  /// Makes the last substep's touches serve for this one.
  void renew() {
    for (Touch& touch : touches_) {
      const float distance =
          dot3(touch.normal, touch.weightedSum(cloth_.paths.data(), &ParticlePath::start)) + touch.offset;
      touch.needed = widening(touch.reach - distance, touch.reach);
      touch.push = 0;
      touch.drag = splat(0);
    }
  }

 private:
  /// How much farther apart a pair must end than it starts. One that starts too near is eased apart: slowly,
  /// which adds no jitter, but firmly where it is crushed.
  float widening(float depth, float reach) const {
    const float crush = depth / std::min(reach, list_.spacings.thickness);
    const float share = std::min(cloth_.seconds * kRecoveriesPerSecond + crush * crush / 2, 0.5F);
    return std::min(std::min(depth, depth * share), list_.spacings.escapeSpeed * cloth_.seconds);
  }
  double wantedFrom(double distance, float reach) const {
    return distance + widening(static_cast<float>(reach - distance), reach);
  }

  // The parts keep their sides. Judging by the end alone lets surfaces slide without catching on edges.
  void addMeasured(PairKind kind, const PairIndices& points, float reach, const PairMeasures& measures,
                   int at) {
    const Float4 normal{measures.normal[0][at], measures.normal[1][at], measures.normal[2][at], 0};
    const float needed = widening(reach - measures.separationAtStart[at], reach);
    Touch* touch =
        kind == PairKind::PointFace ? placeForPoint(points[0], normal, needed) : &touches_.emplace_back();
    if (touch == nullptr) return;
    touch->particles = points;
    touch->weights = Float4{measures.weights[0][at], measures.weights[1][at], measures.weights[2][at],
                            measures.weights[3][at]};
    touch->normal = normal;
    touch->needed = needed;
    touch->reach = reach;
    touch->friction = list_.friction;
    touch->shareOut(cloth_.paths.data());
  }

  /// A point is near several triangles of the layer it lies on. Returns null if it has a better touch
  /// already.
  Touch* placeForPoint(int point, Float4 normal, float needed) {
    std::uint32_t& last = lastOfPoint_[static_cast<std::uint32_t>(point) * 2654435761U >> 24U];
    if (last < touches_.size() && touches_[last].particles[0] == point &&
        dot3(touches_[last].normal, normal) > kSameSideCosine) {
      return needed > touches_[last].needed ? &touches_[last] : nullptr;
    }
    last = static_cast<std::uint32_t>(touches_.size());
    return &touches_.emplace_back();
  }

  PairPath pathOf(PairKind kind, const PairIndices& points) const {
    PairPath path;
    path.kind = kind;
    for (int k = 0; k < 4; ++k) {
      if (points[k] >= 0) {
        path.start[k] = cloth_.position[points[k]];
        path.end[k] = path.start[k] + glm::dvec3(cloth_.displacement[points[k]]);
      } else {
        const glm::dvec3 vertex = list_.collider->hull()->vertex(~points[k]);
        path.start[k] = list_.collider->start().toWorld(vertex);
        path.end[k] = list_.collider->end().toWorld(vertex);
      }
    }
    return path;
  }

  void add(const PairIndices& points, float reach, const PairPath& path, const Closest& closest,
           double wanted) {
    Touch& touch = touches_.emplace_back();
    touch.particles.fill(std::ranges::max(points));
    glm::dvec3 relative(0);
    glm::dvec3 place(0);
    double side = 0;  // 1 or -1 against an obstacle
    for (int k = 0; k < 4; ++k) {
      if (points[k] < 0) continue;
      touch.particles[k] = points[k];
      touch.weights[k] = static_cast<float>(closest.weights[k]);
      relative += closest.weights[k] * (path.end[k] - path.start[k]);
      place += closest.weights[k] * path.start[k];
      side += closest.weights[k];
    }
    if (list_.collider != nullptr) {
      const glm::dvec3 carried = side * list_.collider->carry(side * place);
      touch.surfaceMotion = toFloat4(carried);
      touch.collider = list_.collider;
      relative -= carried;
    }
    touch.normal = toFloat4(closest.normal);
    touch.needed =
        static_cast<float>(wanted - closest.separation(path.end) + glm::dot(closest.normal, relative));
    touch.friction = list_.friction;
    touch.shareOut(cloth_.paths.data());
    touch.reach = reach;
    touch.offset = static_cast<float>(closest.separation(path.start) - glm::dot(closest.normal, place));
  }

  void keepApartExactly(PairKind kind, const PairIndices& points, float reach) {
    const PairPath path = pathOf(kind, points);
    const Closest atEnd = closestOf(kind, path.end);
    if (path.leastDistance(atEnd) > kCoincident * lastGap_) {
      if (atEnd.distance < reach + nearly_)
        add(points, reach, path, atEnd, wantedFrom(atEnd.separation(path.start), reach));
      return;
    }
    Closest atStart = closestOf(kind, path.start);
    const double wanted = wantedFrom(atStart.distance, reach);
    if (atStart.distance <= kCoincident * lastGap_) {
      atStart.normal = chosenSide(points, path.start);
      if (kind == PairKind::PointFace) add(points, reach, path, atStart, wanted);
    } else if (const auto met = path.firstWithin(std::min<double>(atStart.distance, reach) / 2)) {
      add(points, reach, path, *met, wanted);
    } else if (atEnd.distance < reach) {
      add(points, reach, path, atEnd, wanted);
    }
  }

  void stopCrossing(PairKind kind, const PairIndices& points, float reach) {
    const PairPath path = pathOf(kind, points);
    const double distance = closestOf(kind, path.start).distance;
    const double core = distance > list_.coreRadius() + kCoincident * lastGap_ ? list_.coreRadius() : 0;
    const double gap = distance - core;
    if (!(gap > kCoincident * lastGap_)) return;
    // A gap that is nearly used up may not shrink, or it would wear away substep by substep.
    const double limit = gap > lastGap_ / 4 ? std::min<double>(0.8 * gap, lastGap_) : 0.999 * gap;
    if (const auto met = path.firstWithin(limit, core))
      add(points, reach, path, *met, wantedFrom(std::min(distance, (core + reach) / 2), reach));
  }

  const ClothMotion& cloth_;
  PairList& list_;
  std::vector<Touch>& touches_;
  float lastGap_;
  float nearly_;
  /// A guess at the place of a point's last touch, by a hash of the point.
  std::array<std::uint32_t, 256> lastOfPoint_{};
};

bool isAtRest(const PairList& list) {
  const bool isStill = list.collider == nullptr || (list.collider->isStill() && list.escapes.empty());

  return list.hasTouches && isStill &&
         list.sinceMeasured.settled() < kRestInThicknesses * list.spacings.thickness &&
         list.sinceMeasured.total() < list.spacings.thickness / 2;
}

}  // namespace

void findTouches(const ClothMotion& cloth, PairList& list) {
  TouchMaker maker(cloth, list, list.touches);
  if (isAtRest(list)) return maker.renew();
  list.touches.clear();
  list.hasTouches = true;
  list.sinceMeasured = {};
  for (const Escape& escape : list.escapes) maker.addEscape(escape);
  list.clear = list.coreRadius() + list.spacings.faceToObstacle();  // the least reach
  maker.keepApart(list.pointsAndFaces);
  maker.keepApart(list.edges);
}

void findCrossings(const ClothMotion& cloth, PairList& list) {
  list.crossings.clear();
  TouchMaker maker(cloth, list, list.crossings);
  maker.stopCrossings(list.pointsAndFaces);
  maker.stopCrossings(list.edges);
}

}  // namespace cloth
