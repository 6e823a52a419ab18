// Frames to pictures and videos, as one more kind of export.
#pragma once

#include <optional>
#include <span>

#include "formats/export/exporter.hpp"
#include "render/camera/view.hpp"

namespace cloth {

inline constexpr int kLargestPictureSide = 16'384;

struct VideoOptions {
  glm::ivec2 size{1280, 720};
  /// Pictures per simulated second. Without it a sequence has one a step, and a video what suits it.
  std::optional<double> fps;
  /// Without it the scene's camera is used, or one that keeps the cloth in the picture.
  std::optional<View> view;
  /// The scene's, which tells that camera where the cloth is going. It is read when the exporter is made.
  std::span<const Event> timeline;
  std::function<void(const std::string&)> note = {};  ///< told of anything that the user should know
  /// Takes the pictures instead, given the view, which is then framed for `cameraAspect`.
  std::function<Image(const View&)> shoot = {};
  std::optional<float> cameraAspect = {};
};

/// Whether the extension is .png, .mp4 or .gif.
bool isPicturePath(const std::filesystem::path& path);

/// Throws InputError unless the path is that of a picture, a numbered sequence of them, or a video.
void checkPicturePath(const std::filesystem::path& path);

/// `start` is the scene's first frame, which the camera is set up on even if the video begins later. An
/// OpenGL context must be current for as long as the result lives.
std::unique_ptr<Exporter> makeVideoExporter(const std::filesystem::path& path, const Frame& start,
                                            VideoOptions options);

}  // namespace cloth
