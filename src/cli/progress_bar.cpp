#include "cli/progress_bar.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace cloth {
namespace {

constexpr int kBarWidth = 30;
constexpr int kLineWidth = 78;
constexpr std::chrono::milliseconds kRedrawInterval(100);

}  // namespace

ProgressBar::ProgressBar(std::int64_t total) : total_(total), onTerminal_(isatty(fileno(stderr)) != 0) {}

void ProgressBar::show(std::int64_t done) {
  const Clock::time_point now = Clock::now();
  if (!onTerminal_ || done == 0 || (visible_ && now - lastShown_ < kRedrawInterval)) return;
  const double fraction = static_cast<double>(done) / static_cast<double>(total_);
  const long long left =
      std::llround(std::chrono::duration<double>(now - start_).count() * (1 / fraction - 1));
  const std::string bar(static_cast<std::size_t>(fraction * kBarWidth), '#');
  const std::string line =
      fmt::format("[{:<{}}] {}/{} frames, {}:{:02} left", bar, kBarWidth, done, total_, left / 60, left % 60);
  fmt::print(stderr, "\r{:<{}}", line, kLineWidth);
  lastShown_ = now;
  visible_ = true;
}

void ProgressBar::wipe() {
  if (visible_) std::fprintf(stderr, "\r%*s\r", kLineWidth, "");
  visible_ = false;
}

}  // namespace cloth
