#pragma once

#include <thread>

#include "child_process.hpp"

namespace cloth {

/// A screen of the test's own.
class XServer {
 public:
  XServer() {
    while (!process_.out().ends_with('\n')) {
      if (!process_.running()) throw std::runtime_error("Xvfb did not start: " + process_.err());
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
  }

  /// The value for DISPLAY.
  std::string display() const { return ':' + std::to_string(std::stoi(process_.out())); }

  /// All of the screen, as red, green and blue bytes.
  /// The ffmpeg of conda-forge cannot grab a screen.
  std::string pixels() const {
    return outputOf({"/usr/bin/ffmpeg", "-v", "error", "-f", "x11grab", "-i", display(), "-frames:v", "1",
                     "-pix_fmt", "rgb24", "-f", "rawvideo", "-"});
  }

 private:
  ChildProcess process_{
      {"Xvfb", "-displayfd", "1", "-screen", "0", "1000x700x24", "-nolisten", "tcp", "-noreset"}};
};

}  // namespace cloth
