#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "viewer/compare/comparison.hpp"

namespace cloth {

/// Steps a comparison on a thread of its own, at the scene's pace, so that the window never waits for it.
class ComparisonRunner {
 public:
  struct News {
    std::shared_ptr<const ComparisonState> state;  ///< null until the first has been built
    std::string error;                             ///< why it has stopped, if it has
    bool operator==(const News&) const = default;
  };

  /// `wake` is called from the other thread when there is news.
  ComparisonRunner(std::shared_ptr<ThreadPool> threads, std::function<void()> wake);
  ~ComparisonRunner();
  ComparisonRunner(const ComparisonRunner&) = delete;
  ComparisonRunner& operator=(const ComparisonRunner&) = delete;

  void start(std::shared_ptr<const Scene> scene, std::vector<Method> methods);
  /// Ends the comparison, and frees its memory.
  void clear();
  void setPaused(bool paused);
  /// Pauses, and takes one step.
  void singleStep();
  bool paused() const;
  News latest() const;

 private:
  using Clock = std::chrono::steady_clock;

  void loop();
  void change(const std::function<void()>& changes);

  std::shared_ptr<ThreadPool> threads_;
  std::function<void()> wake_;

  mutable std::mutex mutex_;
  std::condition_variable signal_;
  std::shared_ptr<const Scene> sceneToStart_;
  std::vector<Method> methodsToStart_;
  bool paused_ = true;
  int singleSteps_ = 0;
  bool clearing_ = false;
  bool stopping_ = false;
  News latest_;

  std::thread thread_;
};

}  // namespace cloth
