#pragma once

#include <cstdio>
#include <filesystem>
#include <string_view>

namespace cloth {

/// A file that is written beside its target and renamed over it, so that a failure never damages an existing
/// one. Without commit() nothing is left behind. Failures throw a SystemError that names the target.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path target);
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  void write(std::string_view bytes);
  /// Replaces bytes that are already written, such as a count in a header.
  void overwrite(long offset, std::string_view bytes);
  /// Makes what is written readable at temporaryPath().
  void flush();
  void commit();

  /// Where the bytes lie until commit(): absolute, and with the target's extension, so that another program
  /// can write them instead.
  const std::filesystem::path& temporaryPath() const { return temporary_; }

 private:
  [[noreturn]] void fail(std::error_code error) const;

  std::filesystem::path target_;
  std::filesystem::path destination_;  ///< the target, with links followed
  std::filesystem::path temporary_;
  std::FILE* stream_ = nullptr;
};

/// The file that writing to `target` replaces: absolute, and with links followed. Empty if it cannot be told.
std::filesystem::path destinationOf(const std::filesystem::path& target);

/// Writes a whole OutputFile.
void writeFile(const std::filesystem::path& target, std::string_view bytes);

}  // namespace cloth
