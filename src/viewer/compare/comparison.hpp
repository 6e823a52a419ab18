// One scene under several methods, in step with each other and with a fine reference.
#pragma once

#include "engine/engine.hpp"
#include "viewer/compare/method.hpp"

namespace cloth {

struct RunReading {
  double time = 0;
  double energy = 0;  ///< kinetic, gravitational and elastic
  double error = 0;   ///< RMS distance of the free particles from the reference; NaN once that has blown up
  double evaluations = 0;  ///< of the forces, since the start
};

struct ComparedRun {
  std::string name;
  Frame frame;                       ///< the last good one
  std::vector<RunReading> readings;  ///< up to that frame; ever sparser in a long run
  std::optional<double> blewUpAt;    ///< the time that its failed step would have reached
};

/// A copy, which any thread may keep.
struct ComparisonState {
  std::vector<ComparedRun> runs;
  ComparedRun reference;
  std::int64_t step = 0;
  double time = 0;
  double plannedTime = 0;
};

class Comparison {
 public:
  Comparison(const Scene& scene, std::span<const Method> methods, const std::shared_ptr<ThreadPool>& threads);

  /// The plots' time axis reaches this far from the start. It is the scene's `Frames` at first.
  void plan(std::int64_t frames) {
    state_.plannedTime = static_cast<double>(frames) * reference().parameters().world.timeStep;
  }
  /// Advances each run that has not blown up.
  void step();
  const ComparisonState& state() const { return state_; }
  const Engine& reference() const { return engines_.back(); }

 private:
  ComparedRun& runOf(std::size_t engine) {
    return engine < state_.runs.size() ? state_.runs[engine] : state_.reference;
  }
  void read(std::size_t engine, int evaluations);

  std::vector<Engine> engines_;  ///< the reference's is the last
  ComparisonState state_;
  std::int64_t spacing_ = 1;  ///< in steps, of the readings that are kept
};

}  // namespace cloth
