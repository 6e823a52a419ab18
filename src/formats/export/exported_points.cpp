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

std::vector<glm::vec3> exportedPositions(const Surface& surface, const ExportOptions& options) {
  std::vector<glm::vec3> positions;
  positions.reserve(surface.positions().size());
  for (const std::uint32_t particle : surface.layout().exported)
    positions.push_back(exportedPosition(surface.positions()[particle], options));
  return positions;
}

std::vector<glm::vec3> exportedNormals(const Surface& surface, const ExportOptions& options) {
  std::vector<glm::vec3> normals;
  normals.reserve(surface.normals().size());
  for (const std::uint32_t particle : surface.layout().exported) {
    const glm::vec3 normal = surface.normals()[particle];
    normals.push_back(upright(glm::dot(normal, normal) > 0.5F ? normal : glm::vec3(0, 1, 0), options));
  }
  return normals;
}

}  // namespace cloth
