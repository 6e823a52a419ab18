#include <cmath>

#include "formats/export/timing/mixed_frame.hpp"
#include "formats/export/timing/retiming.hpp"

namespace cloth {
namespace {

/// It has the later one's tears, so that no face is drawn out across one.
Frame frameBetween(const Frame& earlier, const Frame& later, double time) {
  const double back = (later.time - time) / (later.time - earlier.time);
  Frame frame = mixedFrame(later, earlier, back);
  frame.time = time;
  for (std::size_t k = 0; k < std::min(frame.obstacles.size(), earlier.obstacles.size()); ++k)
    frame.obstacles[k].age = std::lerp(later.obstacles[k].age, earlier.obstacles[k].age, back);
  return frame;
}

class Resampler final : public Exporter {
 public:
  Resampler(std::unique_ptr<Exporter> file, double fps) : file_(std::move(file)), fps_(fps) {}

  void add(const Sample& sample) override {
    const Frame& frame = sample.frame;
    if (count_ == 0) start_ = frame.time;
    // A sample that falls on a step but for rounding is that step, to the bit.
    const double slack = 1e-4 * frame.scene->world.timeStep;
    while (nextTime() <= frame.time + slack) {
      Sample next{nextTime() < frame.time - slack ? frameBetween(previous_, frame, nextTime()) : frame};
      next.frame.step = count_++;
      file_->add(next);
    }
    previous_ = frame;
  }

  void finish() override { file_->finish(); }

 private:
  double nextTime() const { return start_ + static_cast<double>(count_) / fps_; }

  std::unique_ptr<Exporter> file_;
  double fps_;
  double start_ = 0;
  std::int64_t count_ = 0;
  Frame previous_;
};

}  // namespace

std::unique_ptr<Exporter> resampled(std::unique_ptr<Exporter> file, double fps) {
  return std::make_unique<Resampler>(std::move(file), fps);
}

}  // namespace cloth
