// Ears are clipped off the outline, the inner points split the triangles that they fall in, and Lawson's
// flips make the whole Delaunay.
#include "geometry/planar_triangulation.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <numeric>

namespace cloth {
namespace {

/// 1 if c lies left of the line from a to b, -1 if right, and 0 if on it as far as rounding can tell.
int turnOf(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c) {
  const double area = crossOf(b - a, c - a);
  const double noise = 1e-10 * (glm::dot(b - a, b - a) + glm::dot(c - a, c - a));
  return int{area > noise} - int{area < -noise};
}

bool isInCircle(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c, glm::dvec2 point) {
  a -= point;
  b -= point;
  c -= point;
  const glm::dvec3 terms(glm::dot(a, a) * crossOf(b, c), glm::dot(b, b) * crossOf(c, a),
                         glm::dot(c, c) * crossOf(a, b));
  return terms.x + terms.y + terms.z > 1e-9 * glm::length(terms);
}

bool segmentsMeet(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c, glm::dvec2 d) {
  if (glm::any(glm::lessThan(glm::max(a, b), glm::min(c, d))) ||
      glm::any(glm::lessThan(glm::max(c, d), glm::min(a, b))))
    return false;
  return turnOf(a, b, c) * turnOf(a, b, d) <= 0 && turnOf(c, d, a) * turnOf(c, d, b) <= 0;
}

/// Side k of triangle t runs from its corner k to the next, and has the number 3 t + k.
class PlanarTriangulation {
 public:
  explicit PlanarTriangulation(std::span<const glm::dvec2> points) : points_(points) {}

  /// False if it finds no ear to clip.
  bool fillOutline(int corners) {
    std::vector<Corner> ring(corners);
    for (int index = 0; index < corners; ++index) ring[index] = {static_cast<std::uint32_t>(index), kNone};
    for (std::size_t at = 0, misses = 0; ring.size() > 2; at = (at + 1) % ring.size()) {
      Corner& before = ring[(at + ring.size() - 1) % ring.size()];
      const Corner& after = ring[(at + 1) % ring.size()];
      if (!isEar({before.point, ring[at].point, after.point}, ring)) {
        if (++misses > ring.size()) return false;
        continue;
      }
      const int side = addTriangle();
      set(side, {before, ring[at], {after.point, ring.size() == 3 ? after.twin : kNone}});
      before.twin = side + 2;
      ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(at));
      misses = 0;
    }
    suspects_.resize(sides_.size());
    std::iota(suspects_.begin(), suspects_.end(), 0);
    flipSuspects();
    return true;
  }

  void insert(std::uint32_t point) {
    const int first = locate(points_[point]);
    if (first == kNone) return;
    const std::array old{sides_[first], sides_[first + 1], sides_[first + 2]};
    const std::array fan{first, addTriangle(), addTriangle()};
    for (int k = 0; k < 3; ++k) {
      set(fan[k], {old[k], {old[(k + 1) % 3].point, fan[(k + 1) % 3] + 2}, {point, fan[(k + 2) % 3] + 1}});
      suspects_.push_back(fan[k]);
    }
    flipSuspects();
    latest_ = first;
  }

  std::vector<Triangle> triangles() const {
    std::vector<Triangle> all;
    for (std::size_t side = 0; side < sides_.size(); side += 3)
      all.push_back({sides_[side].point, sides_[side + 1].point, sides_[side + 2].point});
    return all;
  }

 private:
  static constexpr int kNone = -1;

  /// With the side that starts at it.
  struct Corner {
    std::uint32_t point;
    int twin;
  };

  glm::dvec2 startOf(int side) const { return points_[sides_[side].point]; }

  int addTriangle() {
    sides_.resize(sides_.size() + 3);
    return static_cast<int>(sides_.size()) - 3;
  }

  void set(int first, const std::array<Corner, 3>& corners) {
    for (int k = 0; k < 3; ++k) {
      sides_[first + k] = corners[k];
      if (corners[k].twin != kNone) sides_[corners[k].twin].twin = first + k;
    }
  }

  bool isEar(const Triangle& ear, std::span<const Corner> ring) const {
    const glm::dvec2 a = points_[ear[0]];
    const glm::dvec2 b = points_[ear[1]];
    const glm::dvec2 c = points_[ear[2]];
    return turnOf(a, b, c) > 0 && std::ranges::none_of(ring, [&](const Corner& other) {
             const glm::dvec2 point = points_[other.point];
             return turnOf(c, a, point) >= 0 && turnOf(a, b, point) >= 0 && turnOf(b, c, point) >= 0 &&
                    std::ranges::count(ear, other.point) == 0;
           });
  }

  /// A side of the triangle that the point lies beyond, or kNone.
  int exitOf(int first, glm::dvec2 point) const {
    for (int side = first; side < first + 3; ++side) {
      if (turnOf(startOf(side), startOf(sideAfter(side)), point) < 0) return side;
    }
    return kNone;
  }

  /// It walks from the latest triangle, and searches them all if a bay of the outline is in the way.
  int locate(glm::dvec2 point) const {
    int first = latest_;
    for (std::size_t steps = 0; steps < sides_.size(); steps += 3) {
      const int exit = exitOf(first, point);
      if (exit == kNone) return first;
      if (sides_[exit].twin == kNone) break;
      first = sides_[exit].twin / 3 * 3;
    }
    for (first = static_cast<int>(sides_.size()) - 3; first >= 0; first -= 3) {
      if (exitOf(first, point) == kNone) return first;
    }
    return kNone;
  }

  void flipSuspects() {
    while (!suspects_.empty()) {
      const int side = suspects_.back();
      suspects_.pop_back();
      const int twin = sides_[side].twin;
      if (twin == kNone) continue;
      // The quadrilateral around the side, anticlockwise from the side's end.
      const std::array around{sides_[sideAfter(side)], sides_[sideAfter(side, 2)], sides_[sideAfter(twin)],
                              sides_[sideAfter(twin, 2)]};
      const auto at = [&](int k) { return points_[around[k].point]; };
      if (!isInCircle(at(0), at(2), at(3), at(1))) continue;
      const int own = side / 3 * 3;
      const int other = twin / 3 * 3;
      set(own, {around[1], around[2], {around[3].point, kNone}});
      set(other, {around[3], around[0], {around[1].point, own + 2}});
      suspects_.insert(suspects_.end(), {own, own + 1, other, other + 1});
    }
  }

  std::span<const glm::dvec2> points_;
  std::vector<Corner> sides_;
  std::vector<int> suspects_;
  int latest_ = 0;
};

}  // namespace

double areaOfPolygon(std::span<const glm::dvec2> outline) {
  double doubled = 0;
  for (std::size_t corner = 2; corner < outline.size(); ++corner)
    doubled += crossOf(outline[corner - 1] - outline[0], outline[corner] - outline[0]);
  return doubled / 2;
}

std::optional<std::array<int, 2>> findCrossedSides(std::span<const glm::dvec2> outline) {
  const auto count = static_cast<int>(outline.size());
  for (int one = 0; one < count; ++one) {
    for (int other = one + 2; other < count - int{one == 0}; ++other) {
      if (segmentsMeet(outline[one], outline[one + 1], outline[other], outline[(other + 1) % count]))
        return std::array{one, other};
    }
  }
  return std::nullopt;
}

std::vector<Triangle> triangulatePolygon(std::span<const glm::dvec2> points, std::size_t corners) {
  PlanarTriangulation triangulation(points);
  if (corners < 3 || !triangulation.fillOutline(static_cast<int>(corners))) return {};
  for (std::size_t point = corners; point < points.size(); ++point)
    triangulation.insert(static_cast<std::uint32_t>(point));
  return triangulation.triangles();
}

}  // namespace cloth
