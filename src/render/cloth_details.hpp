// What is worked out on the processor for the cloth's shader, beyond the surface itself.
#pragma once

#include <vector>

#include "surface.hpp"

namespace cloth {

/// The inputs of cloth.vert.
struct ThreadVertex {
  glm::vec3 position;
  glm::vec3 normal;
  glm::vec2 uv;
  float detail;
};

/// By particle: how deep it lies in a fold, from about 1 in one seen from the front to -1 in one seen from
/// the back. Less light from the sky gets in there.
void computeFolds(const Frame& frame, std::span<const glm::vec3> normals, std::vector<float>& folds);

/// Appends short threads, as pairs of vertices, that stand out from a sheet's torn edges.
void appendFraying(const Surface& surface, int sheet, float length, std::span<const float> details,
                   std::vector<ThreadVertex>& lines);

/// Whether a sheet is blowing up, so that its triangles would only fill the picture hundreds of times over.
bool hasBurst(const Frame& frame, std::size_t sheet);

/// Consecutive triangles of one sheet.
struct TriangleRun {
  int sheet = 0;
  std::size_t count = 0;
};

/// Orders all triangles from the farthest to the nearest along `back`, for blending.
std::vector<TriangleRun> sortByDepth(const Surface& surface, glm::vec3 back, std::vector<Triangle>& sorted);

}  // namespace cloth
