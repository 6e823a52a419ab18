#include "film.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cloth/error.hpp>
#include <cmath>
#include <utility>

#include "numbered_path.hpp"
#include "output_file.hpp"
#include "photographer.hpp"
#include "png_file.hpp"
#include "source_text.hpp"
#include "video_file.hpp"

namespace cloth {
namespace {

/// A GIF counts hundredths of a second, and browsers slow down one that is faster than 50 a second.
constexpr double kGifFps = 25;
constexpr double kFastestVideo = 60;

/// Shows each picture of a film at the step nearest to its time.
class FilmClock {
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

class StillFilm : public Exporter {
 public:
  StillFilm(const std::filesystem::path& path, const Frame& start, FilmOptions options)
      : path_(path), photographer_(start, std::move(options)) {
    const OutputFile trial(path);  // a folder that cannot be written is reported before the run, not after it
  }
  void add(const Sample& sample) override { last_ = sample.frame; }
  void finish() override { writePng(photographer_.shootStill(last_), path_); }

 private:
  std::filesystem::path path_;
  Photographer photographer_;
  Frame last_;
};

/// Numbered by step, as other sequences are; at a given rate, from 0.
class SequenceFilm : public Exporter {
 public:
  SequenceFilm(std::filesystem::path pattern, const Frame& start, FilmOptions options)
      : pattern_(std::move(pattern)), fps_(options.fps), photographer_(start, std::move(options)) {}
  void add(const Sample& sample) override {
    photographer_.follow(sample.frame);
    const std::int64_t due = fps_ ? clock_.picturesDue(sample.frame, *fps_) : 1;
    if (due <= 0) return;
    const Image picture = photographer_.shoot(sample.frame);
    for (std::int64_t i = 0; i < due; ++i) {
      writePng(picture, *numberedPath(pattern_, fps_ ? written_++ : sample.frame.step));
    }
  }
  void finish() override {}

 private:
  std::filesystem::path pattern_;
  std::optional<double> fps_;
  Photographer photographer_;
  FilmClock clock_;
  std::int64_t written_ = 0;
};

double usualFps(VideoFormat format, const World& world) {
  return format == VideoFormat::Gif ? kGifFps
                                    : std::clamp(std::round(1 / world.timeStep), 1.0, kFastestVideo);
}

class VideoFilm : public Exporter {
 public:
  VideoFilm(const std::filesystem::path& path, VideoFormat format, const Frame& start, FilmOptions options)
      : fps_(options.fps.value_or(usualFps(format, start.scene->world))),
        video_(path, format, options.size, fps_),
        photographer_(start, std::move(options)) {}
  void add(const Sample& sample) override {
    photographer_.follow(sample.frame);
    const std::int64_t due = clock_.picturesDue(sample.frame, fps_);
    if (due <= 0) return;
    const Image picture = photographer_.shoot(sample.frame);
    for (std::int64_t i = 0; i < due; ++i) video_.add(picture);
  }
  void finish() override { video_.finish(); }

 private:
  double fps_;
  VideoFile video_;
  Photographer photographer_;
  FilmClock clock_;
};

}  // namespace

bool isFilmPath(const std::filesystem::path& path) {
  const std::string extension = lowerCase(path.extension().string());
  return extension == ".png" || extension == ".mp4" || extension == ".gif";
}

void checkFilmPath(const std::filesystem::path& path) {
  if (isFilmPath(path)) return;
  throw InputError(
      fmt::format("cannot render to '{}': the name must end in .png, .mp4 or .gif", path.string()));
}

std::unique_ptr<Exporter> makeFilm(const std::filesystem::path& path, const Frame& start,
                                   FilmOptions options) {
  checkFilmPath(path);
  const std::string extension = lowerCase(path.extension().string());
  if (extension != ".png") {
    return std::make_unique<VideoFilm>(path, extension == ".gif" ? VideoFormat::Gif : VideoFormat::Mp4, start,
                                       std::move(options));
  }
  if (numberedPath(path, 0)) return std::make_unique<SequenceFilm>(path, start, std::move(options));
  return std::make_unique<StillFilm>(path, start, std::move(options));
}

}  // namespace cloth
