#include "physics/collision/colliders/seam_zones.hpp"

#include <algorithm>
#include <map>

namespace cloth {

/// Pairs of slots with a length between them, which can be listed by the first.
class SeamZones::SlotGraph {
 public:
  struct Arc {
    int from;
    int to;
    float length;
  };

  void join(int a, int b, float length) { arcs_.insert(arcs_.end(), {{a, b, length}, {b, a, length}}); }
  /// After the last join.
  void sort() {
    const auto ends = [](const Arc& arc) { return std::pair(arc.from, arc.to); };
    std::ranges::sort(arcs_, {}, [&](const Arc& arc) { return std::pair(ends(arc), arc.length); });
    const auto isSame = [&](const Arc& a, const Arc& b) { return ends(a) == ends(b); };
    arcs_.erase(std::unique(arcs_.begin(), arcs_.end(), isSame), arcs_.end());
  }
  std::span<const Arc> from(int slot) const {
    return {std::ranges::lower_bound(arcs_, slot, {}, &Arc::from),
            std::ranges::upper_bound(arcs_, slot, {}, &Arc::from)};
  }

 private:
  std::vector<Arc> arcs_;
};

class SeamZones::Survey {
 public:
  Survey(std::span<const Stitch> stitches, std::span<const Cell> cells, std::span<const glm::vec3> rest,
         std::span<const Extent> extents)
      : rest_(rest), extents_(extents), isSewn_(rest.size()) {
    for (const Stitch& stitch : stitches) {
      const float length = glm::distance(rest[stitch.from], rest[stitch.to]);
      seams_.join(stitch.particle, stitch.from, stitch.share * length);
      seams_.join(stitch.particle, stitch.to, (1 - stitch.share) * length);
      isSewn_[stitch.particle] = isSewn_[stitch.from] = isSewn_[stitch.to] = true;
    }
    for (const Cell& cell : cells) {
      for (const auto [first, second] : Cell::kEdges) {
        const int a = cell.corners[first];
        const int b = cell.corners[second];
        if (a == b) continue;
        cloth_.join(a, b, glm::distance(rest[a], rest[b]));
        if (isSewn_[a] && isSewn_[b]) seams_.join(a, b, glm::distance(rest[a], rest[b]));
      }
    }
    cloth_.sort();
    seams_.sort();
  }

  void run(SeamZones& zones) const {
    zones.nearest_.resize(rest_.size());
    for (int slot = 0; slot < std::ssize(rest_); ++slot) {
      if (!isSewn_[slot]) continue;
      zones.nearest_[slot] = {slot, 0};
      listStretch(slot, zones.together_);
      spreadFrom(slot, slot, zones.nearest_);
      for (const SlotGraph::Arc& edge : cloth_.from(slot)) {
        if (isSewn_[edge.to]) spreadFrom(slot, edge.to, zones.nearest_);
      }
    }
    std::ranges::sort(zones.together_);
    zones.together_.erase(std::unique(zones.together_.begin(), zones.together_.end()), zones.together_.end());
  }

 private:
  const Extent& extentAt(int slot) const {
    return *std::ranges::upper_bound(extents_, slot, {}, &Extent::endSlot);
  }

  /// Pairs a particle with its neighbours on the seams, and with all that they lead to within the zone's
  /// length.
  void listStretch(int start, std::vector<std::pair<int, int>>& together) const {
    const float length = extentAt(start).length;
    std::map<int, float> distances{{start, 0.0F}};
    std::vector<int> waiting{start};
    for (std::size_t next = 0; next < waiting.size(); ++next) {
      const int slot = waiting[next];
      for (const SlotGraph::Arc& arc : seams_.from(slot)) {
        const float distance = distances[slot] + arc.length;
        if (slot != start && distance > length) continue;
        float& known = distances.try_emplace(arc.to, Bounds::kFar).first->second;
        if (distance < known) waiting.push_back(arc.to);
        known = std::min(known, distance);
      }
    }
    for (const auto& [slot, distance] : distances) together.emplace_back(std::minmax(start, slot));
  }

  /// Claims the particles around `from` that are nearer to the edge between the two than to any so far.
  void spreadFrom(int from, int to, std::vector<NearestSeam>& nearest) const {
    const glm::vec3 edge = rest_[to] - rest_[from];
    const float depth = extentAt(from).depth;
    std::vector<int> waiting{from};
    for (std::size_t next = 0; next < waiting.size(); ++next) {
      for (const SlotGraph::Arc& arc : cloth_.from(waiting[next])) {
        const glm::vec3 offset = rest_[arc.to] - rest_[from];
        const float squaredLength = glm::dot(edge, edge);
        const float along =
            squaredLength > 0 ? std::clamp(glm::dot(offset, edge) / squaredLength, 0.0F, 1.0F) : 0;
        const float distance = glm::distance(offset, along * edge);
        if (isSewn_[arc.to] || !(distance < std::min(depth, nearest[arc.to].depth))) continue;
        nearest[arc.to] = {along < 0.5F ? from : to, distance};
        waiting.push_back(arc.to);
      }
    }
  }

  std::span<const glm::vec3> rest_;
  std::span<const Extent> extents_;
  std::vector<bool> isSewn_;
  SlotGraph cloth_;
  SlotGraph seams_;  ///< the stitches, and the edges along them
};

SeamZones::SeamZones(std::span<const Stitch> stitches, std::span<const Cell> cells,
                     std::span<const glm::vec3> rest, std::span<const Extent> extents) {
  Survey(stitches, cells, rest, extents).run(*this);
}

float SeamZones::measureAcross(std::span<const int> one, std::span<const int> other) const {
  float least = Bounds::kFar;
  for (const int first : one) {
    const NearestSeam a = nearest_[first];
    if (a.particle < 0) continue;
    for (const int second : other) {
      const NearestSeam b = nearest_[second];
      if (b.particle >= 0 && a.depth + b.depth < least &&
          std::ranges::binary_search(together_, std::pair<int, int>(std::minmax(a.particle, b.particle))))
        least = a.depth + b.depth;
    }
  }
  return least;
}

}  // namespace cloth
