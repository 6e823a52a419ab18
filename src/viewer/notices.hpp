#pragma once

#include <chrono>
#include <string>

namespace cloth {

/// What the window tells the user: a line that shows for a moment, and a problem that stays until it is
/// mended or dismissed.
class Notices {
 public:
  /// For a line that is more than a word or two.
  static constexpr std::chrono::milliseconds kTimeToRead{5000};

  void flash(std::string text, std::chrono::milliseconds duration = std::chrono::milliseconds(2000)) {
    flash_ = std::move(text);
    until_ = Clock::now() + duration;
  }
  /// Returns whether a line has just gone.
  bool expire() {
    if (flash_.empty() || Clock::now() < until_) return false;
    flash_.clear();
    return true;
  }
  const std::string& flashed() const { return flash_; }

  std::string problem;

 private:
  using Clock = std::chrono::steady_clock;

  std::string flash_;
  Clock::time_point until_;
};

}  // namespace cloth
