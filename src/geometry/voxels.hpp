// Solids as voxels, and the signed distance to them. Coordinates count voxels, whose centres are whole
// numbers.
#pragma once

#include <cstdint>
#include <vector>

#include "geometry/triangle_mesh.hpp"

namespace cloth {

template <typename Value>
struct Voxels {
  glm::ivec3 size{0};
  std::vector<Value> values;

  explicit Voxels(glm::ivec3 count = glm::ivec3(0))
      : size(count), values(static_cast<std::size_t>(count.x) * count.y * count.z) {}
  int indexOf(glm::ivec3 at) const { return (at.z * size.y + at.y) * size.x + at.x; }
  Value& operator[](glm::ivec3 at) { return values[indexOf(at)]; }
  const Value& operator[](glm::ivec3 at) const { return values[indexOf(at)]; }
};

using SolidVoxels = Voxels<std::uint8_t>;

/// Fills what the mesh encloses, whichever way it is wound. It may overlap itself, and have holes that do not
/// face along x.
void fillMesh(const TriangleMesh& mesh, SolidVoxels& solid);

/// Negative inside, and smoothed so that it shows no steps.
Voxels<float> signedDistances(const SolidVoxels& solid);

}  // namespace cloth
