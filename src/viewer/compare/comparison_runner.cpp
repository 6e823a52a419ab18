#include "viewer/compare/comparison_runner.hpp"

#include <utility>

namespace cloth {

ComparisonRunner::ComparisonRunner(std::shared_ptr<ThreadPool> threads, std::function<void()> wake)
    : threads_(std::move(threads)), wake_(std::move(wake)), thread_([this] { loop(); }) {}

ComparisonRunner::~ComparisonRunner() {
  change([&] { stopping_ = true; });
  thread_.join();
}

void ComparisonRunner::change(const std::function<void()>& changes) {
  const std::scoped_lock lock(mutex_);
  changes();
  signal_.notify_one();
}

void ComparisonRunner::start(std::shared_ptr<const Scene> scene, std::vector<Method> methods) {
  change([&] {
    sceneToStart_ = std::move(scene);
    methodsToStart_ = std::move(methods);
    singleSteps_ = 0;
  });
}

void ComparisonRunner::clear() {
  change([&] {
    clearing_ = true;
    sceneToStart_ = nullptr;
  });
}

void ComparisonRunner::setPaused(bool paused) {
  change([&] { paused_ = paused; });
}

void ComparisonRunner::singleStep() {
  change([&] {
    paused_ = true;
    ++singleSteps_;
  });
}

bool ComparisonRunner::paused() const {
  const std::scoped_lock lock(mutex_);
  return paused_;
}

ComparisonRunner::News ComparisonRunner::latest() const {
  const std::scoped_lock lock(mutex_);
  return latest_;
}

void ComparisonRunner::loop() {
  constexpr double kLongestPaceMilliseconds = 60'000;
  std::optional<Comparison> comparison;
  Clock::time_point due;
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    if (std::exchange(clearing_, false)) {
      comparison.reset();
      latest_ = {};
    }
    const bool running = comparison && !paused_;
    if (!sceneToStart_ && !(comparison && singleSteps_ > 0) && !(running && Clock::now() >= due)) {
      if (running) {
        signal_.wait_until(lock, due);
      } else {
        signal_.wait(lock);
      }
      continue;
    }
    const std::shared_ptr<const Scene> scene = std::exchange(sceneToStart_, nullptr);
    const std::vector<Method> methods = methodsToStart_;
    if (!scene && singleSteps_ > 0) --singleSteps_;
    News news{latest_.state, {}};
    lock.unlock();
    try {
      const Clock::time_point begun = Clock::now();
      if (scene) {
        comparison.emplace(*scene, methods, threads_);
      } else if (comparison) {
        comparison->step();
      }
      const World& world = comparison.value().reference().parameters().world;
      const std::chrono::duration<double, std::milli> pace(
          std::min(world.stepMilliseconds.value_or(1000 * world.timeStep), kLongestPaceMilliseconds));
      due = begun + std::chrono::duration_cast<Clock::duration>(pace);
      news.state = std::make_shared<const ComparisonState>(comparison.value().state());
    } catch (const std::exception& error) {
      comparison.reset();
      news.error = error.what();
    }
    lock.lock();
    latest_ = std::move(news);
    wake_();
  }
}

}  // namespace cloth
