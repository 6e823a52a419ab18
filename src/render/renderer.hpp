// Draws frames with OpenGL 3.3, in whatever context is current: the window's, or one with no display.
#pragma once

#include "render/gl/canvas.hpp"
#include "render/passes/cloth_painter.hpp"
#include "render/passes/ground_shade.hpp"
#include "render/passes/obstacle_painter.hpp"
#include "render/passes/shadow_map.hpp"

namespace cloth {

class Renderer {
 public:
  explicit Renderer(LargeMeshes large = LargeMeshes::WaitFor) : obstacles_(programs_, large) {}

  /// Uploads a frame, which may then be drawn any number of times.
  void setFrame(const Frame& frame);
  /// Whether a large mesh has become ready, so that setFrame would now show more.
  bool hasNewMesh() const { return obstacles_.shapes().hasNews(); }
  void draw(const View& view, glm::ivec2 size);
  /// Holds what was drawn last.
  const Canvas& canvas() const { return canvas_; }

 private:
  void uploadStage(const View& view, glm::ivec2 size);
  /// The scene's first plane, or the studio's own.
  std::optional<Plane> groundOf(const View& view) const;
  void drawShadows(const View& view, glm::ivec2 size);
  void drawBackground(const View& view);
  void drawGrid(const Camera& camera);
  void drawLegend(glm::ivec2 size);
  void fillViewport(std::string_view shader);

  World world_;
  Bounds casters_;
  Programs programs_;
  ClothPainter cloth_{programs_};
  ObstaclePainter obstacles_;
  ShadowMap shadows_;
  GroundShade groundShade_;
  Canvas canvas_;
  GlBuffer stage_;
  GlVertexArray noVertices_;
};

}  // namespace cloth
