#pragma once

#include "formats/export/exporter.hpp"
#include "surface/surface.hpp"

namespace cloth {

/// Of the particles that exist, in the units and axes that `options` ask for.
std::vector<glm::vec3> exportedPositions(const Frame& frame, const ExportOptions& options);
/// Likewise, and all of unit length, which importers insist on.
std::vector<glm::vec3> exportedNormals(const Surface& surface, const ExportOptions& options);

}  // namespace cloth
