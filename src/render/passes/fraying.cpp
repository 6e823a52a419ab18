#include "render/passes/fraying.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "core/random.hpp"

namespace cloth {
namespace {

constexpr int kThreadsPerEdge = 3;

/// About an edge, but no longer on a coarse sheet than on a fine one.
double frayLength(const SheetLayout& sheet) {
  return sheet.shortEdge() * std::min(0.9, sheet.verticesAcross() / 60);
}

}  // namespace

void appendFraying(const Surface& surface, std::size_t index, std::span<const float> details,
                   std::vector<ThreadVertex>& lines) {
  const auto length = static_cast<float>(frayLength(surface.layout().sheets[index]));
  const std::span<const glm::vec3> at = surface.positions();
  const std::span<const glm::vec2> uvs = surface.tessellation().uvs;
  for (const auto& [from, to, inner] : surface.tessellation().sheets[index].tornEdges) {
    const glm::vec3 normal = surface.normals()[from];
    const glm::vec3 along = glm::normalize(at[to] - at[from]);
    const glm::vec3 away = at[from] - at[inner];
    const glm::vec3 out = glm::normalize(away - along * glm::dot(away, along));
    if (!std::isfinite(out.x)) continue;  // the triangle has no area
    const RandomStream random(from, to);  // of the edge alone, so that its threads do not flicker
    for (int thread = 0; thread < kThreadsPerEdge; ++thread) {
      const glm::vec3 chance = (random(2 * thread) + 1.0F) / 2.0F;
      const glm::vec3 twist = random(2 * thread + 1) / 2.0F;
      const float place = (static_cast<float>(thread) + chance.x) / kThreadsPerEdge;
      const float half = length * (0.1F + 0.45F * chance.y * chance.y);
      const glm::vec3 curl = twist.x * along + twist.y * normal;
      ThreadVertex vertex{glm::mix(at[from], at[to], place), normal, glm::mix(uvs[from], uvs[to], place),
                          details[from]};
      for (const float bend : {0.5F, 1.6F}) {
        lines.push_back(vertex);
        vertex.position += half * (out + bend * curl);
        lines.push_back(vertex);
      }
    }
  }
}

}  // namespace cloth
