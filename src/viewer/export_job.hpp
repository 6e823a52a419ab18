#pragma once

#include <atomic>
#include <chrono>
#include <thread>

#include "video/video_exporter.hpp"
#include "viewer/run/runner.hpp"
#include "viewer/window.hpp"

namespace cloth {

struct ExportOrder {
  std::filesystem::path path;
  int frames = 0;        ///< the last
  ExportOptions meshes;  ///< its rate and loop are those of a video too
  VideoOptions video;
  int first = 0;

  /// Those that its files may have, which at a rate of its own are not the frames'.
  NumberRange numbers() const { return meshes.fps ? NumberRange{} : NumberRange{first, frames}; }
};

/// Replays the present take into a file, on a thread of its own, while the cloth in the window runs on.
class ExportJob {
 public:
  ExportJob(Runner& runner, ExportOrder order);
  /// Stops it; the frames so far are kept as a valid file.
  ~ExportJob();
  ExportJob(const ExportJob&) = delete;
  ExportJob& operator=(const ExportJob&) = delete;

  void stop() { stopping_ = true; }
  bool finished() const { return finished_; }
  float progress() const {
    return static_cast<float>(done_) / static_cast<float>(std::max(order_.frames, 1));
  }
  std::optional<double> secondsLeft() const;

 private:
  void write(Scene take);

  Runner& runner_;
  ExportOrder order_;
  std::optional<HiddenContext> context_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::atomic<int> done_ = 0;
  std::atomic<bool> stopping_ = false;
  std::atomic<bool> finished_ = false;
  std::thread thread_;
};

}  // namespace cloth
