#include "formats/export/exported_points.hpp"

namespace cloth {
namespace {

/// A turn, not a swap, so that the front stays the front.
glm::vec3 upright(glm::vec3 vector, const ExportOptions& options) {
  return options.zUp ? glm::vec3(vector.x, 0 - vector.z, vector.y) : vector;
}

}  // namespace

std::vector<glm::vec3> exportedPositions(const Frame& frame, const ExportOptions& options) {
  std::vector<glm::vec3> positions;
  positions.reserve(frame.positions.size());
  for (std::size_t i = 0; i < frame.positions.size(); ++i) {
    if (!frame.topology->links[i].exists()) continue;
    positions.emplace_back(options.scale * glm::dvec3(upright(frame.positions[i], options)));
  }
  return positions;
}

std::vector<glm::vec3> exportedNormals(const Surface& surface, const ExportOptions& options) {
  std::vector<glm::vec3> normals;
  normals.reserve(surface.normals().size());
  for (const std::uint32_t particle : surface.tessellation().existing) {
    const glm::vec3 normal = surface.normals()[particle];
    normals.push_back(upright(glm::dot(normal, normal) > 0.5F ? normal : glm::vec3(0, 1, 0), options));
  }
  return normals;
}

}  // namespace cloth
