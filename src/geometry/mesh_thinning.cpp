#include "geometry/mesh_thinning.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <limits>
#include <numeric>
#include <span>
#include <utility>

#include "geometry/proximity.hpp"

namespace cloth {
namespace {

constexpr int kThinningStages = 8;

constexpr std::uint32_t kNoWitness = ~0U;
constexpr std::size_t kLargestFan = 24;
constexpr std::size_t kCollapseAttempts = 3;
constexpr double kLeastFacetAgreement = 0.5;  // the cosine by which a face may turn

bool isCollapsed(const Triangle& t) { return t[0] == t[1] || t[1] == t[2] || t[2] == t[0]; }

/// Collapses vertices onto a neighbour, in passes. Each face keeps the removed vertices that it stands for as
/// witnesses, and none may end farther than the tolerance from it.
class MeshThinner {
 public:
  MeshThinner(TriangleMesh& mesh, const Detail& detail)
      : mesh_(mesh),
        detail_(detail),
        firstWitness_(mesh.triangles.size(), kNoWitness),
        nextWitness_(mesh.vertices.size()) {}

  /// Short edges go first, which keeps the faces plump, and what they stray small.
  void run() {
    for (int stage = kThinningStages; stage >= 0; --stage) {
      longestEdge_ = detail_.longestEdge * std::exp2(-0.5 * stage);
      worthTrying_.assign(mesh_.vertices.size(), true);
      while (pass()) {
      }
    }
  }

 private:
  /// Returns whether it removed a vertex.
  bool pass() {
    listFans();
    std::vector<bool> changed(mesh_.vertices.size());
    bool removed = false;
    for (std::uint32_t vertex = 0; vertex < changed.size(); ++vertex) {
      if (changed[vertex] || !worthTrying_[vertex]) continue;
      worthTrying_[vertex] = false;
      if (!remove(vertex)) continue;
      removed = true;
      for (const Spoke& spoke : spokes_) changed[spoke.end] = worthTrying_[spoke.end] = true;
    }
    dropCollapsed();
    return removed;
  }

  struct NewFace {
    std::uint32_t face;
    Triangle corners;
  };
  struct Spoke {
    std::uint32_t end;
    int faces;
    double length;
  };

  glm::dvec3 at(std::uint32_t vertex) const { return mesh_.vertices[vertex]; }
  glm::dvec3 areaOf(const Triangle& t) const { return glm::cross(at(t[1]) - at(t[0]), at(t[2]) - at(t[0])); }
  std::span<const std::uint32_t> fanOf(std::uint32_t vertex) const {
    return std::span(fans_).subspan(fanStart_[vertex], fanStart_[vertex + 1] - fanStart_[vertex]);
  }

  void listFans() {
    fanStart_.assign(mesh_.vertices.size() + 1, 0);
    for (const Triangle& triangle : mesh_.triangles) {
      for (const std::uint32_t vertex : triangle) ++fanStart_[vertex];
    }
    std::partial_sum(fanStart_.begin(), fanStart_.end(), fanStart_.begin());
    fans_.resize(fanStart_.back());
    for (std::uint32_t face = 0; face < mesh_.triangles.size(); ++face) {
      for (const std::uint32_t vertex : mesh_.triangles[face]) fans_[--fanStart_[vertex]] = face;
    }
  }

  void dropCollapsed() {
    std::size_t kept = 0;
    for (std::size_t face = 0; face < firstWitness_.size(); ++face) {
      if (isCollapsed(mesh_.triangles[face])) continue;
      mesh_.triangles[kept] = mesh_.triangles[face];
      firstWitness_[kept++] = firstWitness_[face];
    }
    mesh_.triangles.resize(kept);
    firstWitness_.resize(kept);
  }

  void listSpokes(std::uint32_t vertex) {
    spokes_.clear();
    for (const std::uint32_t face : fanOf(vertex)) {
      for (const std::uint32_t end : mesh_.triangles[face]) {
        if (end == vertex) continue;
        const auto known = std::ranges::find(spokes_, end, &Spoke::end);
        if (known == spokes_.end()) {
          spokes_.push_back({end, 1, glm::distance(at(end), at(vertex))});
        } else {
          ++known->faces;
        }
      }
    }
    std::ranges::sort(spokes_, {}, [](const Spoke& spoke) { return std::pair(spoke.length, spoke.end); });
  }

  bool remove(std::uint32_t vertex) {
    if (fanOf(vertex).size() > kLargestFan) return false;
    listSpokes(vertex);
    if (std::ranges::any_of(spokes_, [](const Spoke& spoke) { return spoke.faces > 2; })) return false;
    const auto targets = std::span(spokes_).first(std::min(spokes_.size(), kCollapseAttempts));
    return std::ranges::any_of(targets, [&](const Spoke& spoke) { return collapse(vertex, spoke.end); });
  }

  /// The distance, and the face.
  std::pair<double, std::uint32_t> nearestInNewFan(glm::dvec3 point) const {
    std::pair<double, std::uint32_t> best(std::numeric_limits<double>::infinity(), 0);
    for (const auto& [face, t] : newFan_)
      best = std::min(best,
                      {closestOf(PairKind::PointFace, {point, at(t[0]), at(t[1]), at(t[2])}).distance, face});
    return best;
  }

  /// Finds each witness in a vertex's fan its new face. Returns false if one would lie too far from it.
  bool placeWitnesses(std::uint32_t vertex) {
    placed_.clear();
    for (const std::uint32_t face : fanOf(vertex)) {
      for (std::uint32_t witness = firstWitness_[face]; witness != kNoWitness;
           witness = nextWitness_[witness]) {
        const auto [distance, home] = nearestInNewFan(at(witness));
        if (distance > detail_.tolerance) return false;
        placed_.emplace_back(witness, home);
      }
    }
    return true;
  }

  bool collapse(std::uint32_t vertex, std::uint32_t target) {
    const auto tooLong = [&](const Spoke& spoke) {
      return glm::distance(at(spoke.end), at(target)) > longestEdge_;
    };
    if (std::ranges::any_of(spokes_, tooLong)) return false;

    newFan_.clear();

    for (const std::uint32_t face : fanOf(vertex)) {
      Triangle moved = mesh_.triangles[face];
      std::ranges::replace(moved, vertex, target);
      if (isCollapsed(moved)) continue;
      const glm::dvec3 was = areaOf(mesh_.triangles[face]);
      const glm::dvec3 now = areaOf(moved);
      if (glm::dot(was, now) <= kLeastFacetAgreement * glm::length(was) * glm::length(now)) return false;
      newFan_.push_back({face, moved});
    }

    const auto [distance, home] = nearestInNewFan(at(vertex));
    const auto strays = [&](const Spoke& spoke) {
      return nearestInNewFan((at(vertex) + at(spoke.end)) / 2.0).first > detail_.tolerance;
    };
    if (distance > detail_.tolerance || std::ranges::any_of(spokes_, strays) || !placeWitnesses(vertex))
      return false;
    placed_.emplace_back(vertex, home);

    for (const std::uint32_t face : fanOf(vertex)) {
      std::ranges::replace(mesh_.triangles[face], vertex, target);
      firstWitness_[face] = kNoWitness;
    }
    for (const auto& [witness, face] : placed_)
      nextWitness_[witness] = std::exchange(firstWitness_[face], witness);
    return true;
  }

  TriangleMesh& mesh_;
  const Detail& detail_;
  double longestEdge_ = 0;                   ///< in this stage
  std::vector<std::uint32_t> firstWitness_;  ///< by face
  std::vector<std::uint32_t> nextWitness_;   ///< by vertex: the next of the same face
  std::vector<bool> worthTrying_;            ///< its fan has changed since it was last tried
  std::vector<std::uint32_t> fanStart_;
  std::vector<std::uint32_t> fans_;
  std::vector<Spoke> spokes_;
  std::vector<NewFace> newFan_;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> placed_;  ///< witnesses and their new faces
};

}  // namespace

TriangleMesh thinned(TriangleMesh mesh, const Detail& detail) {
  MeshThinner(mesh, detail).run();
  return mesh;
}

}  // namespace cloth
