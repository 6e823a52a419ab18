#include "physics/dressing/layering.hpp"

#include <unordered_map>

#include "core/random.hpp"

namespace cloth {

std::vector<LayerPair> layerPairsOf(const Toile& toile, const Figure& figure,
                                    std::span<const Figure::Part> parts, std::span<const Float4> places) {
  std::vector<LayerPair> pairs;
  const std::span<const Toile::Point> points = toile.points();
  if (figure.isEmpty() || !toile.isLayered()) return pairs;

  const float reach = toile.spacing();
  const auto keyOf = [](glm::ivec3 cell) { return mixBits(mixBits(mixBits(cell.x) + cell.y) + cell.z); };
  std::vector<Figure::Sample> samples;
  std::vector<Float4> spots;
  std::unordered_map<std::uint64_t, std::vector<int>> inCells;
  for (int point = 0; point < std::ssize(points); ++point) {
    const Figure::Sample own = samples.emplace_back(figure.at(places[point], parts[point]));
    spots.push_back(places[point] - own.normal * own.distance);
    inCells[keyOf(glm::floor(toVec3(spots.back()) / (2 * reach)))].push_back(point);
  }
  const auto pairUp = [&](int inner, int outer) {
    if (points[inner].layer >= points[outer].layer || points[inner].slot == points[outer].slot) return;
    const Float4 aside = spots[inner] - spots[outer];
    const Float4 normal = samples[outer].normal;
    const float room = samples[outer].distance - samples[inner].distance;
    if (dot3(aside, aside) > reach * reach || room > 2 * reach || dot3(normal, samples[inner].normal) < 0.9F)
      return;
    pairs.push_back(
        {inner, outer, kLayerGap * reach + dot3(places[outer] - places[inner], normal) - room, normal});
  };
  for (int outer = 0; outer < std::ssize(points); ++outer) {
    const glm::ivec3 low = glm::floor(toVec3(spots[outer]) / (2 * reach) - 0.5F);
    for (int corner = 0; corner < 8 && points[outer].layer > 0; ++corner) {
      const auto found = inCells.find(keyOf(low + (glm::ivec3(corner, corner >> 1, corner >> 2) & 1)));
      if (found == inCells.end()) continue;
      for (const int inner : found->second) pairUp(inner, outer);
    }
  }
  return pairs;
}

}  // namespace cloth
