#pragma once

#include "formats/export/exporter.hpp"
#include "surface/surface.hpp"

namespace cloth {

/// In the units and axes that `options` ask for.
glm::vec3 exportedPosition(glm::vec3 position, const ExportOptions& options);
/// Of the particles that exist, as they are drawn: with the hem on its outline.
std::vector<glm::vec3> exportedPositions(const Surface& surface, const ExportOptions& options);
/// Likewise, and all of unit length, which importers insist on.
std::vector<glm::vec3> exportedNormals(const Surface& surface, const ExportOptions& options);

}  // namespace cloth
