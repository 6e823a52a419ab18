#include "film.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cloth/error.hpp>
#include <cmath>

#include "framing.hpp"
#include "numbered_path.hpp"
#include "output_file.hpp"
#include "png_file.hpp"
#include "renderer.hpp"
#include "video_file.hpp"

namespace cloth {
namespace {

/// A GIF counts hundredths of a second, and browsers slow down one that is faster than 50 a second.
constexpr double kGifFps = 25;
constexpr double kFastestVideo = 60;
/// Seconds in which the camera covers most of the way after a cloth that leaves the picture.
constexpr double kCameraLag = 0.12;

std::string filmExtension(const std::filesystem::path& path) {
  std::string extension = path.extension().string();
  for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return extension;
}

/// Works the camera, and takes the pictures.
class Photographer {
 public:
  explicit Photographer(FilmOptions options) : options_(std::move(options)) {}

  /// Sees every frame, photographed or not.
  void watch(const Frame& frame) {
    const World& world = frame.scene->world;
    if (!started_ || world.camera != world_.camera || world.light != world_.light) setUp(frame);
    if (options_.view || world.camera) return;
    goal_ = keepClothInside(goal_, frame, aspect(), farthest_);
    view_.camera =
        easeTowards(view_.camera, goal_, static_cast<float>(-std::expm1(-world.timeStep / kCameraLag)));
  }
  Image shoot(const Frame& frame) { return picture(frame, view_); }
  Image shootStill(const Frame& frame) {
    return picture(frame, options_.view ? view_ : stillView(view_, frame, aspect()));
  }
  const FilmOptions& options() const { return options_; }

 private:
  /// At the start, and when the timeline moves the camera or the light.
  void setUp(const Frame& frame) {
    const View opening = options_.view.value_or(openingView(frame, options_.timeline, aspect()));
    view_.toLight = opening.toLight;
    if (!started_) view_ = opening;
    if (!started_ || frame.scene->world.camera != world_.camera) {
      goal_ = view_.camera = opening.camera;
      farthest_ = 1.6F * opening.camera.distance;
    }
    world_ = frame.scene->world;
    started_ = true;
  }
  Image picture(const Frame& frame, const View& view) {
    renderer_.setFrame(frame);
    renderer_.draw(view, options_.size);
    return renderer_.canvas().read();
  }
  float aspect() const { return static_cast<float>(options_.size.x) / static_cast<float>(options_.size.y); }

  FilmOptions options_;
  Renderer renderer_;
  bool started_ = false;
  World world_;
  View view_;
  Camera goal_;
  float farthest_ = 0;
};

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
  StillFilm(const std::filesystem::path& path, FilmOptions options)
      : path_(path), photographer_(std::move(options)) {
    const OutputFile trial(path);  // a folder that cannot be written is reported before the run, not after it
  }
  void add(const Sample& sample) override {
    if (!last_.scene) photographer_.watch(sample.frame);
    last_ = sample.frame;
  }
  void finish() override {
    photographer_.watch(last_);
    writePng(photographer_.shootStill(last_), path_);
  }

 private:
  std::filesystem::path path_;
  Photographer photographer_;
  Frame last_;
};

class SequenceFilm : public Exporter {
 public:
  SequenceFilm(std::filesystem::path pattern, FilmOptions options)
      : pattern_(std::move(pattern)), photographer_(std::move(options)) {}
  void add(const Sample& sample) override {
    photographer_.watch(sample.frame);
    const std::optional<double> fps = photographer_.options().fps;
    const std::int64_t due = fps ? clock_.picturesDue(sample.frame, *fps) : 1;
    if (due <= 0) return;
    const Image picture = photographer_.shoot(sample.frame);
    for (std::int64_t i = 0; i < due; ++i) writePng(picture, *numberedPath(pattern_, number_++));
  }
  void finish() override {}

 private:
  std::filesystem::path pattern_;
  Photographer photographer_;
  FilmClock clock_;
  std::int64_t number_ = 0;
};

class VideoFilm : public Exporter {
 public:
  VideoFilm(std::filesystem::path path, VideoFormat format, FilmOptions options)
      : path_(std::move(path)), format_(format), photographer_(std::move(options)) {}
  void add(const Sample& sample) override {
    if (!video_) open(sample.frame.scene->world);
    photographer_.watch(sample.frame);
    const std::int64_t due = clock_.picturesDue(sample.frame, fps_);
    if (due <= 0) return;
    const Image picture = photographer_.shoot(sample.frame);
    for (std::int64_t i = 0; i < due; ++i) video_->add(picture);
  }
  void finish() override { video_->finish(); }

 private:
  void open(const World& world) {
    const double onePerStep = std::clamp(std::round(1 / world.timeStep), 1.0, kFastestVideo);
    fps_ = photographer_.options().fps.value_or(format_ == VideoFormat::Gif ? kGifFps : onePerStep);
    video_.emplace(path_, format_, photographer_.options().size, fps_);
  }

  std::filesystem::path path_;
  VideoFormat format_;
  Photographer photographer_;
  FilmClock clock_;
  double fps_ = 0;
  std::optional<VideoFile> video_;
};

}  // namespace

bool isFilmPath(const std::filesystem::path& path) {
  const std::string extension = filmExtension(path);
  return extension == ".png" || extension == ".mp4" || extension == ".gif";
}

void checkFilmPath(const std::filesystem::path& path) {
  if (isFilmPath(path)) return;
  throw InputError(
      fmt::format("cannot render to '{}': the name must end in .png, .mp4 or .gif", path.string()));
}

std::unique_ptr<Exporter> makeFilm(const std::filesystem::path& path, FilmOptions options) {
  checkFilmPath(path);
  const std::string extension = filmExtension(path);
  if (extension != ".png") {
    return std::make_unique<VideoFilm>(path, extension == ".gif" ? VideoFormat::Gif : VideoFormat::Mp4,
                                       std::move(options));
  }
  if (numberedPath(path, 0)) return std::make_unique<SequenceFilm>(path, std::move(options));
  return std::make_unique<StillFilm>(path, std::move(options));
}

}  // namespace cloth
