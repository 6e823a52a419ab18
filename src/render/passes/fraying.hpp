#pragma once

#include <vector>

#include "surface/surface.hpp"

namespace cloth {

/// The inputs of cloth.vert.
struct ThreadVertex {
  glm::vec3 position;
  glm::vec3 normal;
  glm::vec2 uv;
  float detail;
};

/// Appends short threads, as pairs of vertices, that stand out from the torn edges of the index-th sheet.
void appendFraying(const Surface& surface, std::size_t index, std::span<const float> details,
                   std::vector<ThreadVertex>& lines);

}  // namespace cloth
