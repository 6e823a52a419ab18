#pragma once

#include "render/renderer.hpp"
#include "video/video_exporter.hpp"

namespace cloth {

/// Works the camera of a video, and takes its pictures.
class OfflineRenderer {
 public:
  OfflineRenderer(const Frame& start, VideoOptions options);

  /// Takes every frame in turn, photographed or not, so that the camera moves smoothly.
  void follow(const Frame& frame);
  Image shoot(const Frame& frame, Backdrop backdrop) { return picture(frame, view_, backdrop); }
  /// For a picture that stands alone.
  Image shootStill(const Frame& frame);

 private:
  void obeyScene(const World& world);
  Image picture(const Frame& frame, const View& view, Backdrop backdrop);
  float aspect() const {
    return options_.cameraAspect.value_or(static_cast<float>(options_.size.x) /
                                          static_cast<float>(options_.size.y));
  }

  VideoOptions options_;
  Renderer renderer_;
  World world_;
  View view_;
  std::optional<Camera> goal_;
  float farthest_;
};

}  // namespace cloth
