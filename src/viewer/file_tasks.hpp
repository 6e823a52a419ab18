#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <future>
#include <optional>
#include <string>

namespace cloth {

/// Reads and writes files on threads of their own, so that a large one stalls neither the window nor the
/// cloth. Its destructor waits for them: a save that was asked for just before quitting is still made.
class FileTasks {
 public:
  /// What is left to do on the window's thread.
  using Outcome = std::function<void()>;

  /// `wake` is called from the other thread when a task is over.
  explicit FileTasks(std::function<void()> wake) : wake_(std::move(wake)) {}

  /// `doing` is such as "Reading flag.cloth".
  void start(std::string doing, std::function<Outcome()> work);
  /// Runs the outcome of the oldest task if that is over, and returns whether it was. Throws what it threw.
  bool finishOldest();
  void waitForOldest() const { tasks_.front().outcome.wait(); }

  bool busy() const { return !tasks_.empty(); }
  /// What is being done, once it has taken long enough to need a word.
  std::optional<std::string> slowOne() const;

 private:
  struct Task {
    std::string doing;
    std::chrono::steady_clock::time_point start;
    std::future<Outcome> outcome;
    std::future<void> thread;
  };

  std::function<void()> wake_;
  std::deque<Task> tasks_;
};

}  // namespace cloth
