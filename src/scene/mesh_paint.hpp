#pragma once

#include <glm/vec2.hpp>
#include <memory>
#include <vector>

#include "core/image.hpp"
#include "geometry/triangle_mesh.hpp"

namespace cloth {

/// The colours that a mesh's file gives it. They go by the file's vertices, which are not welded.
struct MeshPaint {
  /// The triangles of one material, which start where the last coat's end.
  struct Coat {
    std::size_t end = 0;
    bool isBare = false;  ///< the file says nothing of their colour
    std::shared_ptr<const LazyImage> texture;
  };

  std::vector<Triangle> triangles;  ///< in the order of the surface's
  std::vector<glm::vec3> colors;    ///< linear; a texture is multiplied by them
  std::vector<glm::vec2> uvs;       ///< from (0, 0) at an image's bottom left
  std::vector<Coat> coats;
};

}  // namespace cloth
