#include "geometry/welding.hpp"

#include <bit>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numeric>

#include "core/random.hpp"

namespace cloth {
namespace {

/// Vertices by the cube of space that they lie in.
class WeldingHash {
 public:
  static constexpr int kNone = -1;

  WeldingHash(std::span<const glm::dvec3> places, double tolerance)
      : places_(places),
        tolerance_(tolerance),
        cubeSide_(tolerance > 0 ? kTolerancesPerCube * tolerance : 0),
        latest_(std::bit_ceil(places.size()), kNone),
        earlier_(places.size(), kNone) {}

  void add(int vertex) {
    int& latest = latest_[bucketOf(cubeOf(places_[vertex]))];
    earlier_[vertex] = latest;
    latest = vertex;
  }

  int findNear(glm::dvec3 place) const {
    const glm::dvec3 low = cubeOf(place - tolerance_);
    const glm::dvec3 high = cubeOf(place + tolerance_);
    for (int corner = 0; corner < (low == high ? 1 : 8); ++corner) {
      const glm::dvec3 cube = glm::mix(low, high, glm::bvec3(corner & 1, corner & 2, corner & 4));
      for (int other = latest_[bucketOf(cube)]; other != kNone; other = earlier_[other]) {
        if (glm::distance(places_[other], place) <= tolerance_) return other;
      }
    }
    return kNone;
  }

 private:
  /// So wide that a search seldom has to look beyond one cube.
  static constexpr double kTolerancesPerCube = 257.3;

  /// Shifted, so that the planes through the origin lie within cubes. With no tolerance, each place is a
  /// cube.
  glm::dvec3 cubeOf(glm::dvec3 place) const {
    return cubeSide_ > 0 ? glm::floor(place / cubeSide_ + 0.37) : place + 0.0;
  }

  std::size_t bucketOf(glm::dvec3 cube) const {
    std::uint64_t hash = 0;
    for (int axis = 0; axis < 3; ++axis) hash = mixBits(hash + std::bit_cast<std::uint64_t>(cube[axis]));
    return hash & (latest_.size() - 1);
  }

  std::span<const glm::dvec3> places_;
  double tolerance_;
  double cubeSide_;
  std::vector<int> latest_;
  std::vector<int> earlier_;
};

}  // namespace

std::vector<std::uint32_t> weldVertices(std::span<const glm::dvec3> places,
                                        const std::vector<bool>& takesPart, double tolerance) {
  std::vector<std::uint32_t> standsFor(places.size());
  std::iota(standsFor.begin(), standsFor.end(), 0U);
  WeldingHash hash(places, tolerance);
  for (int vertex = 0; vertex < std::ssize(places); ++vertex) {
    if (!takesPart[vertex]) continue;
    if (const int other = hash.findNear(places[vertex]); other != WeldingHash::kNone) {
      standsFor[vertex] = other;
    } else {
      hash.add(vertex);
    }
  }
  return standsFor;
}

}  // namespace cloth
