#pragma once

#include "render/camera/view.hpp"
#include "render/gl/programs.hpp"
#include "render/passes/cloth_buffers.hpp"
#include "render/passes/textures.hpp"

namespace cloth {

/// Draws the sheets: their surface, and the dots, lines and normals that show their particles.
class ClothPainter {
 public:
  explicit ClothPainter(Programs& programs) : programs_(programs) {}

  void update(const Frame& frame);
  /// With the program in use, which takes positions and a model matrix.
  void drawShape(const Uniforms& uniforms) const;
  void drawMarks(const Display& display);
  /// Comes last, since with blending it lets what is behind show through.
  void drawSurface(const Camera& camera);

 private:
  const SheetLayout& layoutOf(std::size_t sheet) const { return buffers_.surface().layout().sheets[sheet]; }
  Uniforms useSheet(std::size_t sheet);
  void drawSorted(const Camera& camera);
  void useMarks(GLenum mode, glm::vec3 ink, double size);
  void drawNormals();

  Programs& programs_;
  std::shared_ptr<const Scene> scene_;
  std::vector<bool> burst_;  ///< by sheet; such a one is drawn as dots
  ClothBuffers buffers_;
  Textures textures_;
  std::vector<Triangle> sorted_;
  GlBuffer sortedBuffer_;
  GlVertexArray normalArray_;
  GlBuffer normalBuffer_;
};

/// A colour that stands out against the scene's background.
glm::vec3 inkOn(const World& world);

}  // namespace cloth
