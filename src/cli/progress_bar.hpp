#pragma once

#include <chrono>
#include <cstdint>

namespace cloth {

/// One line on stderr with the time left, if that is a terminal. It is wiped when the bar goes.
class ProgressBar {
 public:
  explicit ProgressBar(std::int64_t total);
  ~ProgressBar() { wipe(); }
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  void show(std::int64_t done);
  /// Makes room for a message.
  void wipe();

 private:
  using Clock = std::chrono::steady_clock;

  std::int64_t total_;
  bool onTerminal_;
  bool visible_ = false;
  Clock::time_point start_ = Clock::now();
  Clock::time_point lastShown_;
};

}  // namespace cloth
