#pragma once

#include <set>
#include <vector>

#include "engine/frame.hpp"
#include "render/camera/view.hpp"
#include "render/gl/programs.hpp"
#include "render/passes/shape_store.hpp"
#include "render/passes/textures.hpp"

namespace cloth {

/// Draws the obstacles, and the studio's ground.
class ObstaclePainter {
 public:
  ObstaclePainter(Programs& programs, LargeMeshes large) : programs_(programs), shapes_(large) {}

  void update(const Frame& frame);
  /// With the program in use, which takes positions and a model matrix.
  void drawShapes(const Uniforms& uniforms) const;
  void drawSolids();
  /// Planes fade into the background, so they come straight after it.
  void drawPlanes(const Camera& camera, bool studio);
  void drawWires(const Camera& camera, glm::vec3 ink);
  /// Draws only the shadow that falls on the ground.
  void drawShadowCatcher(const Camera& camera, const Plane& ground);

  const ShapeStore& shapes() const { return shapes_; }
  const std::vector<Plane>& planes() const { return planes_; }

 private:
  struct Piece {
    const ShapeBuffers* shape;
    glm::mat4 model;
    bool showsSpin = false;
    std::optional<glm::vec3> color = {};  ///< linear
    std::shared_ptr<const MeshPaint> paint = {};
  };
  struct Collector;

  /// The part of the plane around the camera's target.
  Piece visiblePart(const Plane& plane, const Camera& camera, float radius);
  void drawFading(const Uniforms& uniforms, const Piece& piece) const;

  void drawPainted(const Piece& piece);
  /// Returns false if the image turns out to be damaged. The mesh is then drawn without it.
  bool bindCoatTexture(const std::shared_ptr<const LazyImage>& image);

  Programs& programs_;
  Textures textures_;
  std::set<std::weak_ptr<const LazyImage>, std::owner_less<>> damaged_;
  ShapeStore shapes_;
  std::vector<Piece> pieces_;
  std::vector<Plane> planes_;
  std::vector<std::optional<glm::vec3>> planeColors_;
};

}  // namespace cloth
