#pragma once

#include <map>
#include <memory>

#include "render/gl/gl_objects.hpp"
#include "scene/sheet.hpp"

namespace cloth {

/// The scene's images and the fabrics' weaves in the graphics card's memory, each uploaded once.
class Textures {
 public:
  /// With its alpha multiplied in. No image is a transparent one. `wrap` is OpenGL's, for UVs beyond 0 to 1.
  GLuint image(const std::shared_ptr<const LazyImage>& image, GLint wrap);
  GLuint weave(Fabric fabric);
  /// Frees the images that no scene holds any more.
  void dropUnused();

 private:
  std::shared_ptr<const LazyImage> transparent_ = std::make_shared<const LazyImage>([] {
    return Image{1, 1, {0, 0, 0, 0}};
  });
  std::map<std::weak_ptr<const LazyImage>, GlTexture, std::owner_less<>> images_;
  std::map<Fabric, GlTexture> weaves_;
};

}  // namespace cloth
