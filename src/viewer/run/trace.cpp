#include "viewer/run/trace.hpp"

#include <cmath>
#include <utility>

namespace cloth {
namespace {

constexpr std::size_t kTracePoints = 600;
/// Measuring takes at most one part in this many of the time.
constexpr int kMeasureShare = 25;
constexpr double kNewestWeight = 0.1;

}  // namespace

void Trace::add(const Engine& engine, const StepReport& report) {
  const double weight = points_.empty() ? 1 : kNewestWeight;
  const StepReport before = std::exchange(report_, report);
  if (report.warnings.empty()) report_.warnings = before.warnings;
  report_.milliseconds = std::lerp(before.milliseconds, report.milliseconds, weight);
  for (std::size_t i = 0; i < report.stageMilliseconds.size(); ++i) {
    report_.stageMilliseconds[i] =
        std::lerp(before.stageMilliseconds[i], report.stageMilliseconds[i], weight);
  }

  const auto start = std::chrono::steady_clock::now();
  if (start < nextMeasure_) return;
  points_.push_back({engine.stepCount(), engine.time(), engine.measure(), report.substeps});
  if (points_.size() > kTracePoints) points_.pop_front();
  nextMeasure_ = start + kMeasureShare * (std::chrono::steady_clock::now() - start);
}

void Trace::dropAfter(std::int64_t step) {
  while (!points_.empty() && points_.back().step > step) points_.pop_back();
}

}  // namespace cloth
