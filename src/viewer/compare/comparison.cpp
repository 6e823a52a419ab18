#include "viewer/compare/comparison.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <limits>

namespace cloth {
namespace {

constexpr std::int64_t kMostReadings = 2048;

double rootMeanSquareDistance(const Frame& frame, const Frame& reference) {
  double squares = 0;
  double particles = 0;
  for (std::size_t vertex = 0; vertex < frame.positions.size(); ++vertex) {
    if (!isParticle(frame.topology->roles[vertex]) || findPin(frame, static_cast<int>(vertex))) continue;
    const glm::dvec3 apart = glm::dvec3(frame.positions[vertex]) - glm::dvec3(reference.positions[vertex]);
    squares += glm::dot(apart, apart);
    ++particles;
  }
  return std::sqrt(squares / std::max(particles, 1.0));
}

/// Keeps the first and the last.
void dropEveryOtherReading(std::vector<RunReading>& readings) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < readings.size(); ++i) {
    if (i % 2 == 0 || i + 1 == readings.size()) readings[kept++] = readings[i];
  }
  readings.resize(kept);
}

}  // namespace

Comparison::Comparison(const Scene& scene, std::span<const Method> methods,
                       const std::shared_ptr<ThreadPool>& threads) {
  std::vector<Method> all(methods.begin(), methods.end());
  all.push_back(referenceFor(scene, methods));
  state_.runs.resize(methods.size());
  for (std::size_t i = 0; i < all.size(); ++i) {
    engines_.emplace_back(withMethod(scene, all[i]), threads);
    runOf(i).name = nameOf(all[i], scene.world.timeStep);
  }
  for (std::size_t i = all.size(); i-- > 0;) read(i, 0);
  plan(scene.world.frames);
}

void Comparison::step() {
  ++state_.step;
  const double before = state_.time;
  state_.time += reference().parameters().world.timeStep;
  // The reference goes first, since the others are measured against it.
  for (std::size_t i = engines_.size(); i-- > 0;) {
    if (runOf(i).blewUpAt) continue;
    const StepReport report = engines_[i].step();
    if (report.blewUp) {
      runOf(i).blewUpAt = before + engines_[i].parameters().world.timeStep;
    } else {
      state_.time = engines_[i].time();
      read(i, report.evaluations);
    }
  }
  if (state_.step < kMostReadings * spacing_) return;
  spacing_ *= 2;
  for (std::size_t i = 0; i < engines_.size(); ++i) {
    if (!runOf(i).blewUpAt) dropEveryOtherReading(runOf(i).readings);
  }
}

void Comparison::read(std::size_t engine, int evaluations) {
  ComparedRun& run = runOf(engine);
  run.frame = engines_[engine].frame();
  const Measures measures = engines_[engine].measure();
  const RunReading reading{run.frame.time, measures.kinetic + measures.gravitational + measures.elastic,
                           state_.reference.blewUpAt
                               ? std::numeric_limits<double>::quiet_NaN()
                               : rootMeanSquareDistance(run.frame, state_.reference.frame),
                           run.readings.empty() ? 0 : run.readings.back().evaluations + evaluations};
  // The latest reading is always there, but stays only if it falls on the spacing.
  if (state_.step > 0 && (state_.step - 1) % spacing_ != 0) run.readings.pop_back();
  run.readings.push_back(reading);
}

}  // namespace cloth
