#pragma once

#include <filesystem>
#include <optional>

namespace cloth {

/// Of the path, not of an open file, so that a save by renaming counts too. None if there is no such file.
using FileStamp = std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;
FileStamp stampOf(const std::filesystem::path& file);

/// Tells when a file has been saved since the watch began.
class FileWatch {
 public:
  explicit FileWatch(std::filesystem::path file = {})
      : file_(std::move(file)), read_(stampOf(file_)), seen_(read_) {}

  /// True once for each save, when the file has stopped changing. Call it a few times a second.
  bool wasSaved();

 private:
  std::filesystem::path file_;
  FileStamp read_;
  FileStamp seen_;
};

}  // namespace cloth
