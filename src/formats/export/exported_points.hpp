#pragma once

#include "formats/export/exporter.hpp"
#include "surface/surface.hpp"

namespace cloth {

/// In the units and axes that `options` ask for.
glm::vec3 exportedPosition(glm::vec3 position, const ExportOptions& options);
/// Of these vertices, as they are drawn: with the hem on its outline.
std::vector<glm::vec3> exportedPositions(const Surface& surface, std::span<const std::uint32_t> vertices,
                                         const ExportOptions& options);
/// Likewise, and all of unit length, which importers insist on.
std::vector<glm::vec3> exportedNormals(const Surface& surface, std::span<const std::uint32_t> vertices,
                                       const ExportOptions& options);

}  // namespace cloth
