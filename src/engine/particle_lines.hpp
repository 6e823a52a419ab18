// Between a frame's vertices and the lines of text that name them. Lines address a grid by `U V` and a mesh
// by `vertex`, and after the solver only this class knows that.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "engine/frame.hpp"

namespace cloth {

/// A weighted mean of the corners of a triangle.
struct SurfacePoint {
  Triangle corners{};
  glm::vec3 weights{1, 0, 0};

  static SurfacePoint at(std::uint32_t vertex) { return {{vertex, vertex, vertex}}; }
};

struct SheetSelection {
  int sheet = 0;
  ParticleSet particles;
};

class ParticleLines {
 public:
  explicit ParticleLines(const Frame& frame) : scene_(frame.scene), topology_(frame.topology) {}

  /// Whether the frame has such a particle.
  bool has(int particle) const;
  /// The words that select it within its sheet, such as "3 4" or "vertex 7".
  std::string nameOf(int particle) const;
  SheetSelection select(int particle) const;
  /// Neighbours in the list share a selection where they can.
  std::vector<SheetSelection> select(std::span<const int> particles) const;
  /// The first vertex that the selection names.
  int firstOf(const SheetSelection& selection) const;
  /// The particles at a grid's corners, if it has any there, or those of a mesh that lie furthest out.
  std::vector<int> cornersOf(int sheet) const;

  /// Breaks that edge and no other.
  Edit cutThrough(const ClothEdge& edge) const;
  /// These two are of a size that suits the sheet. The angle is from its u axis, in radians.
  Edit holeAt(const SurfacePoint& point) const;
  Edit gashAt(int particle, double angle) const;
  /// Appends the lines that break all of a sheet's links that are broken in the frame.
  void appendDamage(int sheet, std::vector<ParticleEdit>& lines) const;

 private:
  bool isMesh(int sheet) const { return scene_->sheets[sheet].isMesh(); }
  /// Its number within its sheet.
  int indexOf(std::uint32_t vertex) const {
    return static_cast<int>(vertex) - vertexAt(sheetOf(vertex), {0, 0});
  }
  glm::ivec2 sizeOf(int sheet) const { return scene_->sheets[sheet].size; }
  int sheetOf(std::uint32_t vertex) const { return topology_->layout->sheetOf(static_cast<int>(vertex)); }
  int vertexAt(int sheet, glm::ivec2 at) const;
  glm::ivec2 coordinatesOf(std::uint32_t vertex) const;

  std::shared_ptr<const Scene> scene_;
  std::shared_ptr<const Topology> topology_;
};

}  // namespace cloth
