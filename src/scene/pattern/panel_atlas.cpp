#include "scene/pattern/panel_atlas.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <numeric>
#include "core/box_around.hpp"

namespace cloth {

// Shelves are filled from the tallest panel down, and are so wide that the whole is about square.
std::vector<glm::vec2> atlasOfPanels(std::span<const PanelMesh> panels, double gap) {
  std::vector<glm::dvec2> shifts;
  std::vector<glm::dvec2> sizes;
  double area = 0;
  for (const PanelMesh& panel : panels) {
    const auto [low, high] = boxAround(panel.points);
    shifts.push_back(gap / 2 - low);
    sizes.push_back(high - low + gap);
    area += sizes.back().x * sizes.back().y;
  }
  std::vector<int> order(panels.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int panel) { return -sizes[panel].y; });

  const double shelfWidth = 1.15 * std::sqrt(area);
  glm::dvec2 corner(0);
  glm::dvec2 extent(0);
  for (const int panel : order) {
    if (corner.x + sizes[panel].x > shelfWidth) corner = {0, extent.y};
    shifts[panel] += corner;
    extent = glm::max(extent, corner + sizes[panel]);
    corner.x += sizes[panel].x;
  }
  std::vector<glm::vec2> uvs;
  for (std::size_t panel = 0; panel < panels.size(); ++panel) {
    for (const glm::dvec2 point : panels[panel].points)
      uvs.emplace_back((point + shifts[panel]) / std::max(extent.x, extent.y));
  }
  return uvs;
}

}  // namespace cloth
