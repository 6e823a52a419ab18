#include "video/video_file.hpp"

#include <fmt/format.h>

namespace cloth {
namespace {

/// The prefix keeps ffmpeg from reading a colon in the name as a protocol.
std::string ffmpegName(const OutputFile& file) { return "file:" + file.temporaryPath().string(); }

}  // namespace

VideoFile::VideoFile(const std::filesystem::path& path, VideoFormat format, glm::ivec2 size, double fps)
    : name_(path.string()), target_(path) {
  std::vector<std::string> words{"-f",
                                 "rawvideo",
                                 "-pixel_format",
                                 "rgba",
                                 "-video_size",
                                 fmt::format("{}x{}", size.x, size.y),
                                 "-framerate",
                                 fmt::format("{}", fps),
                                 "-i",
                                 "pipe:0"};
  if (format == VideoFormat::Gif) {
    lossless_.emplace(path);
    words.insert(words.end(), {"-c:v", "ffv1", "-pix_fmt", "bgr0", "-f", "nut", ffmpegName(*lossless_)});
  } else {
    // Players want H.264 in 4:2:0, which needs even sides, and guess at the colours unless they are named:
    // ours are sRGB, with its primaries and its curve. "h264" is whichever encoder of it this ffmpeg has.
    words.insert(words.end(),
                 {"-vf",
                  "scale=ceil(iw/2)*2:ceil(ih/2)*2:out_color_matrix=bt709:out_range=tv,"
                  // A newer ffmpeg takes these from the pictures, and an older one from the flags below.
                  "setparams=color_primaries=bt709:color_trc=iec61966-2-1"});
    words.insert(words.end(), {"-c:v", "h264", "-crf", "18", "-pix_fmt", "yuv420p"});
    words.insert(words.end(), {"-colorspace", "bt709", "-color_range", "tv"});
    words.insert(words.end(), {"-color_primaries", "bt709", "-color_trc", "iec61966-2-1"});
    words.insert(words.end(), {"-movflags", "+faststart+write_colr", "-f", "mp4", ffmpegName(target_)});
  }
  encoder_.emplace(name_, words);
}

void VideoFile::finish() {
  encoder_->finish();
  if (lossless_) {
    const OutputFile palette(lossless_->temporaryPath());
    Ffmpeg(name_, {"-f", "nut", "-i", ffmpegName(*lossless_), "-vf", "palettegen", "-f", "nut", "-c:v",
                   "rawvideo", ffmpegName(palette)})
        .finish();
    Ffmpeg(name_,
           {"-f", "nut", "-i", ffmpegName(*lossless_), "-f", "nut", "-i", ffmpegName(palette), "-lavfi",
            "paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle", "-f", "gif", ffmpegName(target_)})
        .finish();
  }
  target_.commit();
}

}  // namespace cloth
