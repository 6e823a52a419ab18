#include "physics/dressing/layering.hpp"

#include <unordered_map>

#include "core/random.hpp"

namespace cloth {

void Layering::find(const Toile& toile, const Figure& figure, std::span<const Figure::Part> parts, std::span<const Float4> places) {
  pairs_.clear();
  const std::span<const Toile::Point> points = toile.points();
  if (figure.isEmpty() || points.front().sheet == points.back().sheet) return;

  const float reach = toile.spacing();
  const auto keyOf = [](glm::ivec3 cell) { return mixBits(mixBits(mixBits(cell.x) + cell.y) + cell.z); };
  std::vector<Figure::Sample> samples;
  std::vector<Float4> spots;
  std::unordered_map<std::uint64_t, std::vector<int>> inCells;
  for (int outer = 0; outer < std::ssize(points); ++outer) {
    const Figure::Sample own = samples.emplace_back(figure.at(places[outer], parts[outer]));
    const Float4 spot = spots.emplace_back(places[outer] - own.normal * own.distance);
    const glm::vec3 inCell = toVec3(spot) / (2 * reach);
    for (int corner = 0; corner < 8 && points[outer].sheet != points.front().sheet; ++corner) {
      const glm::ivec3 cell = glm::ivec3(glm::floor(inCell - 0.5F)) + (glm::ivec3(corner, corner >> 1, corner >> 2) & 1);
      const auto found = inCells.find(keyOf(cell));
      if (found == inCells.end()) continue;
      for (const int inner : found->second) {
        if (points[inner].sheet == points[outer].sheet) break;
        const Float4 aside = spots[inner] - spot;
        const float room = own.distance - samples[inner].distance;
        if (dot3(aside, aside) > reach * reach || room > 2 * reach || dot3(own.normal, samples[inner].normal) < 0.9F) continue;
        const float apart = dot3(places[outer] - places[inner], own.normal);
        pairs_.push_back({inner, outer, kLayerGap * reach + apart - room, own.normal});
      }
    }
    inCells[keyOf(glm::floor(inCell))].push_back(outer);
  }
}

void Layering::keepOrder(std::span<Float4> places) const {
  // Each point is in several pairs, and a layer that starts far on the wrong side must not be flung.
  constexpr float kShareOfPair = 0.1F;
  for (const auto& [inner, outer, gap, normal] : pairs_) {
    const Float4 push = normal * (kShareOfPair * std::max(gap - dot3(places[outer] - places[inner], normal), 0.0F));
    places[outer] += push;
    places[inner] -= push;
  }
}

}  // namespace cloth
