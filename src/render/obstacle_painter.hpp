#pragma once

#include <map>
#include <memory>
#include <vector>

#include "programs.hpp"
#include "shape_meshes.hpp"
#include "view.hpp"

namespace cloth {

/// A ShapeMesh in the graphics card's memory.
class ShapeBuffers {
 public:
  explicit ShapeBuffers(const ShapeMesh& mesh);
  void drawSolid() const;
  void drawWires() const;

 private:
  GlVertexArray array_;
  GlBuffer positions_;
  GlBuffer normals_;
  GlBuffer triangles_;
  GlBuffer wires_;
  std::size_t triangleCount_;
  std::size_t wireCount_;
};

/// Draws the obstacles, and the studio's ground.
class ObstaclePainter {
 public:
  explicit ObstaclePainter(Programs& programs) : programs_(programs) {}

  void update(const Frame& frame);
  /// With the program in use, which takes positions and a model matrix.
  void drawShapes(const Uniforms& uniforms) const;
  void drawSolids() const;
  /// Planes fade into the background, so they come straight after it.
  void drawPlanes(const Camera& camera, bool studio);
  void drawWires(const Camera& camera, glm::vec3 ink);
  /// Draws only the shadow that falls on the ground.
  void drawShadowCatcher(const Camera& camera, const Plane& ground);

  const std::vector<Plane>& planes() const { return planes_; }

 private:
  struct Piece {
    const ShapeBuffers* shape;
    glm::mat4 model;
    bool showsSpin = false;
  };
  struct Collector;

  const ShapeBuffers& shape(Primitive primitive);
  const ShapeBuffers& shape(const std::shared_ptr<const TriangleMesh>& mesh);
  /// The part of the plane around the camera's target.
  Piece visiblePart(const Plane& plane, const Camera& camera, float radius);
  void drawFading(const Uniforms& uniforms, const Piece& piece) const;

  Programs& programs_;
  std::map<Primitive, ShapeBuffers> primitives_;
  std::map<std::shared_ptr<const TriangleMesh>, ShapeBuffers> meshes_;
  std::vector<Piece> pieces_;
  std::vector<Plane> planes_;
};

}  // namespace cloth
