// A frame as triangles with normals and UVs, for the renderer and the exporters.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "engine/frame.hpp"
#include "surface/point_array.hpp"

namespace cloth {

/// The parts of a Topology and its Layout that go with a Surface's points.
struct Tessellation {
  std::span<const SheetTessellation> sheets;
  std::span<const glm::vec2> uvs;
};

/// Keep one and update it with each frame: it reuses its memory.
class Surface {
 public:
  Surface() = default;
  explicit Surface(const Frame& frame) { update(frame); }

  /// What differs from the last frame besides the points: nothing, the Topology, or its Layout too.
  enum class Changed { Nothing, Topology, Layout };
  Changed update(const Frame& frame);

  const Topology& topology() const { return *topology_; }
  const Layout& layout() const { return *topology_->layout; }
  const Tessellation& tessellation() const { return tessellation_; }
  /// As Frame::positions, but with an outline's outermost particles moved out onto it. The UVs go with these.
  std::span<const glm::vec3> positions() const { return positions_.span(); }
  /// By vertex, out of the front, and smooth across seams. Of unit length, or zero where there is no area.
  std::span<const glm::vec3> normals() const { return normals_.span(); }
  /// The same two, for loops that need vector loads.
  const PointArray& positionArray() const { return positions_; }
  const PointArray& normalArray() const { return normals_; }

 private:
  void updateNormals(std::span<const Weld> welds);

  std::shared_ptr<const Topology> topology_;
  Tessellation tessellation_;
  PointArray positions_;
  PointArray normals_;
  std::vector<Float4> areas_;  ///< by vertex, the sum of its faces' vector areas; zero between updates
};

}  // namespace cloth
