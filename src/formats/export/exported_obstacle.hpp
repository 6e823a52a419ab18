#pragma once

#include "formats/export/exporter.hpp"
#include "geometry/bounds.hpp"
#include "surface/shape_meshes.hpp"

namespace cloth {

/// An obstacle as triangles about its own centre, and a pose for them, in the units and axes of an export.
class ExportedObstacle {
 public:
  /// A plane has no end, so it becomes a square that reaches well beyond `cloth`.
  ExportedObstacle(const Frame& frame, std::size_t number, const Bounds& cloth, const ExportOptions& options);

  /// Such as "sphere_0".
  const std::string& name() const { return name_; }
  /// In sRGB: its line's, the mean of its file's, or grey.
  glm::dvec3 color() const;
  bool isIn(const Frame& frame) const;
  bool deforms() const;

  /// Only the positions and normals differ between samples.
  const ShapeMesh& shapeIn(const Sample& sample);
  /// Before it comes into the scene, the pose that it comes in with.
  ObstaclePose poseIn(const Frame& frame) const;

 private:
  void toExportedUnits(std::span<glm::vec3> places) const;

  Obstacle obstacle_;
  std::size_t number_;
  const ExportOptions* options_;
  std::string name_;
  ShapeMesh shape_;
};

/// Extends the list by those of the frame that it lacks, if the options ask for obstacles. `start` is the
/// export's first frame.
void addNewObstacles(std::vector<ExportedObstacle>& obstacles, const Frame& frame, const Frame& start,
                     const ExportOptions& options);

}  // namespace cloth
