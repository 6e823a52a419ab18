#include "video/video_exporter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cloth/error.hpp>
#include <cmath>
#include <utility>

#include "core/numbered_path.hpp"
#include "core/output_file.hpp"
#include "core/source_text.hpp"
#include "formats/export/png_bytes.hpp"
#include "video/offline_renderer.hpp"
#include "video/video_file.hpp"

namespace cloth {
namespace {

constexpr double kGifFps = 25;
/// A GIF counts hundredths of a second, and players slow down one that is any faster.
constexpr double kFastestGif = 50;
constexpr double kFastestVideo = 60;

/// Shows each picture of a video at the step nearest to its time.
class VideoClock {
 public:
  /// How many more pictures this frame is the nearest for.
  std::int64_t picturesDue(const Frame& frame, double fps) {
    if (!start_) start_ = frame.time;
    const double until = frame.time - *start_ + frame.scene->world.timeStep / 2;
    const auto total = static_cast<std::int64_t>(std::min(std::ceil(until * fps), 1e15));
    return total - std::exchange(shown_, total);
  }

 private:
  std::optional<double> start_;
  std::int64_t shown_ = 0;
};

class StillExporter : public Exporter {
 public:
  StillExporter(const std::filesystem::path& path, const Frame& start, VideoOptions options)
      : path_(path), renderer_(start, std::move(options)) {}
  void add(const Sample& sample) override { last_ = sample.frame; }
  void finish() override { writeFile(path_, pngBytes(renderer_.shootStill(last_))); }

 private:
  std::filesystem::path path_;
  OfflineRenderer renderer_;
  Frame last_;
};

/// Numbered by step, as other sequences are; at a given rate, from 0.
class SequenceExporter : public Exporter {
 public:
  SequenceExporter(std::filesystem::path pattern, const Frame& start, VideoOptions options)
      : pattern_(std::move(pattern)),
        fps_(options.fps),
        note_(options.note),
        renderer_(start, std::move(options)) {}
  void add(const Sample& sample) override {
    renderer_.follow(sample.frame);
    const std::int64_t due = fps_ ? clock_.picturesDue(sample.frame, *fps_) : 1;
    if (due <= 0) return;
    const std::string png = pngBytes(renderer_.shoot(sample.frame, Backdrop::AsGiven));
    for (std::int64_t i = 0; i < due; ++i) {
      const std::int64_t number = fps_ ? pictures_++ : sample.frame.step;
      writeFile(numberedPath(pattern_, number).value_or(pattern_), png);
      written_.add(number);
    }
  }
  void finish() override {
    const std::optional<std::string> note = noteOnLeftovers(pattern_, written_);
    if (note && note_) note_(*note);
  }

 private:
  std::filesystem::path pattern_;
  std::optional<double> fps_;
  std::function<void(const std::string&)> note_;
  OfflineRenderer renderer_;
  VideoClock clock_;
  std::int64_t pictures_ = 0;
  NumberRange written_ = NumberRange::none();
};

double rateOf(VideoFormat format, std::optional<double> wanted, const World& world) {
  if (format == VideoFormat::Gif) return std::min(wanted.value_or(kGifFps), kFastestGif);
  return wanted.value_or(std::clamp(std::round(1 / world.timeStep), 1.0, kFastestVideo));
}

class VideoExporter : public Exporter {
 public:
  VideoExporter(const std::filesystem::path& path, VideoFormat format, const Frame& start,
                VideoOptions options)
      : fps_(rateOf(format, options.fps, start.scene->world)),
        video_(path, format, options.size, fps_),
        renderer_(start, std::move(options)) {}
  void add(const Sample& sample) override {
    renderer_.follow(sample.frame);
    const std::int64_t due = clock_.picturesDue(sample.frame, fps_);
    if (due <= 0) return;
    const Image picture = renderer_.shoot(sample.frame, Backdrop::Opaque);
    for (std::int64_t i = 0; i < due; ++i) video_.add(picture);
  }
  void finish() override { video_.finish(); }

 private:
  double fps_;
  VideoFile video_;
  OfflineRenderer renderer_;
  VideoClock clock_;
};

}  // namespace

bool isPicturePath(const std::filesystem::path& path) {
  const std::string extension = lowerCase(path.extension().string());
  return extension == ".png" || extension == ".mp4" || extension == ".gif";
}

void checkPicturePath(const std::filesystem::path& path) {
  if (isPicturePath(path)) return;
  throw InputError(
      fmt::format("cannot render to '{}': the name must end in .png, .mp4 or .gif", path.string()));
}

std::unique_ptr<Exporter> makeVideoExporter(const std::filesystem::path& path, const Frame& start,
                                            VideoOptions options) {
  checkPicturePath(path);
  const std::string extension = lowerCase(path.extension().string());
  if (extension != ".png") {
    return std::make_unique<VideoExporter>(path, extension == ".gif" ? VideoFormat::Gif : VideoFormat::Mp4,
                                           start, std::move(options));
  }
  // A folder that cannot be written is reported before the run, not after it.
  const OutputFile trial(numberedPath(path, 0).value_or(path));
  if (numberedPath(path, 0)) return std::make_unique<SequenceExporter>(path, start, std::move(options));
  return std::make_unique<StillExporter>(path, start, std::move(options));
}

}  // namespace cloth
