// A sheet's colours, stripes and textures, as the one colour or image that other programs' materials have.
#pragma once

#include "scene/scene.hpp"

namespace cloth {

enum class FabricSide { Front, Back };

class SideLook {
 public:
  SideLook(const Scene& scene, std::size_t sheet, FabricSide side);
  /// For a material that is the same on both sides: the front, or the back if only that has a texture.
  SideLook(const Scene& scene, std::size_t sheet);

  /// In sRGB. It is opaque unless the scene has `Blending`.
  glm::dvec4 color() const { return color_; }
  glm::dvec4 linearColor() const;
  bool needsImage() const { return texture_.content || stripes_ > 0; }
  /// Other programs multiply a texture by the colour, where ours lies over it and over the stripes. So this
  /// has all three.
  Image image() const;
  /// As a PNG.
  void writeImage(const std::filesystem::path& path) const;

 private:
  bool textureIsTheImage() const;

  FabricSide side_;
  glm::dvec4 color_;
  ImageAsset texture_;
  bool isMirrored_ = false;
  int stripes_ = 0;
  glm::dvec3 stripeColor_{1};
};

/// "cloth" for an only sheet, and otherwise "cloth_0", "cloth_1" and so on.
std::string nameOfSheet(const Scene& scene, std::size_t sheet);

}  // namespace cloth
