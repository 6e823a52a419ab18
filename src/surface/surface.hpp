// A frame as triangles with normals and UVs, for the renderer and the exporters.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "surface/tessellation.hpp"

namespace cloth {

/// Keep one and update it with each frame: it reuses its memory, and its triangles while no link breaks.
class Surface {
 public:
  Surface() = default;
  explicit Surface(const Frame& frame) { update(frame); }

  /// How much of the tessellation is new. Other links leave the UVs and the list of particles as they were.
  enum class Rebuilt { Nothing, Pieces, Everything };
  Rebuilt update(const Frame& frame);

  const Tessellation& tessellation() const { return tessellation_; }
  /// As Frame::positions, but with an outline's outermost particles moved out onto it. The UVs go with these.
  std::span<const glm::vec3> positions() const { return positions_; }
  /// By particle, out of the front. Of unit length, or zero where the links span no area.
  std::span<const glm::vec3> normals() const { return normals_; }

 private:
  Rebuilt updateTessellation(const Frame& frame);

  std::shared_ptr<const Scene> scene_;
  std::shared_ptr<const Topology> topology_;
  Tessellation tessellation_;
  std::vector<glm::vec3> positions_;
  std::vector<glm::vec3> normals_;
};

/// By particle: the greatest stretch of its links, as a fraction of their rest length, and not below 0.
void computeStrain(const Frame& frame, std::vector<float>& strain);

}  // namespace cloth
