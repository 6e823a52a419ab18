#pragma once

#include <chrono>
#include <deque>

#include "engine/engine.hpp"

namespace cloth {

struct TracePoint {
  std::int64_t step = 0;
  double time = 0;
  Measures measures;
  int substeps = 0;
};

/// What the panel plots.
class Trace {
 public:
  /// Takes note of the step just made. Steps are left out where measuring would slow the cloth.
  void add(const Engine& engine, const StepReport& report);
  void dropAfter(std::int64_t step);

  const std::deque<TracePoint>& points() const { return points_; }
  /// The last step's, with its times averaged over the recent ones, and the latest warnings.
  const StepReport& report() const { return report_; }

 private:
  std::deque<TracePoint> points_;
  StepReport report_;
  std::chrono::steady_clock::time_point nextMeasure_;
};

}  // namespace cloth
