#include "render/passes/depth_sort.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <tuple>

namespace cloth {
namespace {

/// Within a slice of depth, triangles go sheet by sheet, which bounds the number of draw calls.
constexpr float kDepthSlices = 1024;

}  // namespace

std::vector<TriangleRun> sortByDepth(const Surface& surface, glm::vec3 back, std::vector<Triangle>& sorted) {
  struct Entry {
    int slice;
    int sheet;
    double depth;
    const Triangle* triangle;
  };
  std::vector<Entry> entries;
  const std::span<const SheetTessellation> sheets = surface.tessellation().sheets;
  for (std::size_t sheet = 0; sheet < sheets.size(); ++sheet) {
    for (const Triangle& corners : sheets[sheet].triangles) {
      double depth = 0;
      for (const std::uint32_t corner : corners) {
        depth += glm::dot(glm::dvec3(surface.positions()[corner]), glm::dvec3(back));
      }
      entries.push_back({0, static_cast<int>(sheet), std::isfinite(depth) ? depth : 0, &corners});
    }
  }
  sorted.clear();
  if (entries.empty()) return {};
  const auto [farthest, nearest] = std::ranges::minmax(entries, {}, &Entry::depth);
  const double range = nearest.depth - farthest.depth;
  for (Entry& entry : entries) {
    entry.slice = range > 0 ? static_cast<int>((entry.depth - farthest.depth) / range * kDepthSlices) : 0;
  }
  std::ranges::sort(entries, {}, [](const Entry& e) { return std::tuple(e.slice, e.sheet, e.depth); });

  std::vector<TriangleRun> runs;
  for (const Entry& entry : entries) {
    if (runs.empty() || runs.back().sheet != entry.sheet) runs.push_back({entry.sheet, 0});
    ++runs.back().count;
    sorted.push_back(*entry.triangle);
  }
  return runs;
}

}  // namespace cloth
