#pragma once

#include "film.hpp"
#include "renderer.hpp"

namespace cloth {

/// Works the camera of a film, and takes its pictures.
class Photographer {
 public:
  Photographer(const Frame& start, FilmOptions options);

  /// Takes every frame in turn, photographed or not, so that the camera moves smoothly.
  void follow(const Frame& frame);
  Image shoot(const Frame& frame) { return picture(frame, view_); }
  /// For a picture that stands alone.
  Image shootStill(const Frame& frame);

 private:
  void obeyScene(const World& world);
  Image picture(const Frame& frame, const View& view);
  float aspect() const { return static_cast<float>(options_.size.x) / static_cast<float>(options_.size.y); }

  FilmOptions options_;
  Renderer renderer_;
  World world_;
  View view_;
  std::optional<Camera> goal_;
  float farthest_;
};

}  // namespace cloth
