// A pattern that has been cut out: its panels as one mesh, and which of their vertices are sewn together.
#pragma once

#include <memory>

#include "geometry/polygon_mesh.hpp"
#include "scene/pattern/pattern.hpp"

namespace cloth {

/// Vertices are those of the mesh. Each belongs to one panel, and has a UV of the same number.
struct Garment {
  /// The vertices that meet, in order along the stitch.
  using SeamLine = std::vector<std::array<std::uint32_t, 2>>;

  std::shared_ptr<const Pattern> pattern;
  std::vector<int> panelOfVertex;
  std::vector<glm::dvec2> flatPlaces;  ///< by vertex: in its panel, as seen from the front
  std::vector<SeamLine> seams;         ///< by stitch
  std::vector<std::uint32_t> held;     ///< on waistbands and strapless tops
  std::vector<std::uint32_t> neckline;
};

struct CutPattern {
  PolygonMesh polygons;  ///< the flat panels, where the pattern places them
  Garment garment;
};

/// `spacing` is in the pattern's own metres. Throws an InputError that gives the cause alone.
CutPattern cutOut(std::shared_ptr<const Pattern> pattern, double spacing);

/// By vertex, the first of those that it is sewn to.
std::vector<std::uint32_t> sewnPoints(const Garment& garment);

}  // namespace cloth
