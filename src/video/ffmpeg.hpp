#pragma once

#include <cstdint>
#include <cstdio>
#include <span>
#include <string>
#include <vector>

namespace cloth {

/// One run of ffmpeg, with its input fed from here. No shell sees the arguments. Failures throw SystemError.
class Ffmpeg {
 public:
  /// `video` is the file that messages name.
  Ffmpeg(std::string video, const std::vector<std::string>& arguments);
  ~Ffmpeg();
  Ffmpeg(const Ffmpeg&) = delete;
  Ffmpeg& operator=(const Ffmpeg&) = delete;

  void feed(std::span<const std::uint8_t> bytes);
  /// Ends the input and waits for the file to be complete.
  void finish();

 private:
  bool closeAndWait();
  [[noreturn]] void fail() const;

  std::string video_;
  std::FILE* input_ = nullptr;
  std::intptr_t process_ = 0;
};

}  // namespace cloth
