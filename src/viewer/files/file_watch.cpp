#include "viewer/files/file_watch.hpp"

#include <utility>

namespace cloth {

FileStamp stampOf(const std::filesystem::path& file) {
  std::error_code noTime;
  std::error_code noSize;
  const std::pair stamp{last_write_time(file, noTime), file_size(file, noSize)};
  return noTime || noSize ? FileStamp() : stamp;
}

bool FileWatch::wasSaved() {
  const FileStamp now = stampOf(file_);
  const bool settled = std::exchange(seen_, now) == now;
  return now && settled && std::exchange(read_, now) != now;
}

}  // namespace cloth
