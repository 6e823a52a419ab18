#include "formats/export/exported_points.hpp"

namespace cloth {
namespace {

/// A turn, not a swap, so that the front stays the front.
glm::vec3 upright(glm::vec3 vector, const ExportOptions& options) {
  return options.zUp ? glm::vec3(vector.x, 0 - vector.z, vector.y) : vector;
}

}  // namespace

glm::vec3 exportedPosition(glm::vec3 position, const ExportOptions& options) {
  return options.scale * glm::dvec3(upright(position, options));
}

std::vector<glm::vec3> exportedPositions(const Surface& surface, std::span<const std::uint32_t> vertices,
                                         const ExportOptions& options) {
  std::vector<glm::vec3> positions;
  positions.reserve(vertices.size());
  for (const std::uint32_t vertex : vertices)
    positions.push_back(exportedPosition(surface.positions()[vertex], options));
  return positions;
}

std::vector<glm::vec3> exportedNormals(const Surface& surface, std::span<const std::uint32_t> vertices,
                                       const ExportOptions& options) {
  std::vector<glm::vec3> normals;
  normals.reserve(vertices.size());
  for (const std::uint32_t vertex : vertices) {
    const glm::vec3 normal = surface.normals()[vertex];
    normals.push_back(upright(glm::dot(normal, normal) > 0.5F ? normal : glm::vec3(0, 1, 0), options));
  }
  return normals;
}

}  // namespace cloth
