#pragma once

#include <glm/vec2.hpp>
#include <optional>

#include "core/image.hpp"
#include "core/output_file.hpp"
#include "video/ffmpeg.hpp"

namespace cloth {

enum class VideoFormat { Mp4, Gif };

/// Streams pictures to ffmpeg. The target is replaced only by a complete video.
class VideoFile {
 public:
  VideoFile(const std::filesystem::path& path, VideoFormat format, glm::ivec2 size, double fps);

  void add(const Image& picture) { encoder_->feed(picture.pixels); }
  void finish();

 private:
  std::string name_;
  OutputFile target_;
  /// A GIF's palette needs all of its frames. They wait on disk, so that memory does not grow.
  std::optional<OutputFile> lossless_;
  std::optional<Ffmpeg> encoder_;
};

}  // namespace cloth
