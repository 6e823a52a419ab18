#include "scene/selection/disc_cut.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "scene/shape/shaped_mesh.hpp"

namespace cloth {

std::vector<std::array<int, 2>> linksThrough(const DiscCut& disc, ParticleFinder& finder) {
  const Sheet& sheet = finder.sheet();
  const glm::dvec3 normal = glm::normalize(disc.normal);
  const double rounding = 1e-4 * sheet.finestSpacing();
  std::vector<std::array<int, 2>> links;
  const auto offer = [&](int from, int to) {
    const glm::dvec3 start = finder.placeOf(from) - disc.centre;
    const glm::dvec3 end = finder.placeOf(to) - disc.centre;
    const double before = glm::dot(start, normal) - rounding;
    const double after = glm::dot(end, normal) - rounding;
    if ((before > 0) != (after > 0) &&
        glm::length(glm::mix(start, end, before / (before - after))) <= disc.radius)
      links.push_back({from, to});
  };
  if (sheet.isMesh()) {
    for (const auto& [from, to] : sheet.mesh->cloth.edges) offer(from, to);
    return links;
  }
  Selection{}.forEach(sheet.size, [&](int u, int v) {
    if (!sheet.contains(u, v)) return;
    const int particle = v * sheet.size.x + u;
    if (u + 1 < sheet.size.x && sheet.contains(u + 1, v)) offer(particle, particle + 1);
    if (v + 1 < sheet.size.y && sheet.contains(u, v + 1)) offer(particle, particle + sheet.size.x);
  });
  return links;
}

}  // namespace cloth
